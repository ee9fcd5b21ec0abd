"""The tables that are remembered for playing alone, and who it is that plays alone here."""

from dataclasses import replace

from game.ai.levels import first_companions
from game.engine.rules import Rules
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.variants import GAMES
from game.lessons.course import Courses
from game.lessons.lessons import lessons_of
from game.people.people import People
from game.people.roster import Person
from game.people.seating import computer_seat, with_person
from game.storage.formats.person_ids import FIRST_PLAYER, listed_name
from game.storage.formats.settings import Settings
from game.storage.stored_value import FileValue


class Tables:
    """Each game's table as it was last set up, which is kept in the settings."""

    def __init__(self, settings: FileValue[Settings], people: People, courses: Courses) -> None:
        self._settings, self._people, self._courses = settings, people, courses

    def setup_for(self, game: str) -> Setup:
        """Return a game's table. A name that is left empty gets a default at the deal."""
        if setup := self._settings.value.setups.get(game):
            return self._people.at_table(setup)
        rules, player = GAMES[game](), self.solo_player.seat
        return Setup(rules, (player, *(Seat("", each) for each in first_companions(rules))))

    @property
    def game(self) -> str:
        """The game that was last chosen for playing alone."""
        known = (self._settings.value.game, *filter(self._courses.was_offered, GAMES), *GAMES)
        return next(game for game in known if game in GAMES)

    def choose_game(self, game: str) -> None:
        self._settings.change(lambda old: replace(old, game=game))

    def solo_setup_for(self, game: str) -> Setup:
        """Return that table for one. The computer takes the seats of people after the first."""
        return self._for_one(self.setup_for(game))

    @property
    def solo_player(self) -> Person:
        """Whoever plays alone here, and so whose puzzles, lessons and ladder are shown first."""
        setups = self._settings.value.setups
        for game in GAMES:
            if game in setups and (table := self._for_one(setups[game])).you is not None:
                seat = table.seats[table.you]
                return self._people.roster.person(seat.person, listed_name(seat.name))
        return self._people.roster.person(FIRST_PLAYER)

    def set_solo_player(self, person: Person) -> None:
        """Seat someone at every game's table, since whoever plays one alone plays the others."""
        for setup in [self.solo_setup_for(game) for game in GAMES]:
            self.remember(with_person(setup, setup.you or 0, person))

    def remember(self, setup: Setup) -> None:
        setup = self._people.seat(setup)
        self._settings.change(
            lambda old: replace(old, setups={**old.setups, setup.rules.game: setup})
        )

    def should_offer_guided_hand(self, setup: Setup) -> bool:
        game = setup.rules.game
        is_new = not self._courses.was_offered(game)
        if setup.you is None or not is_new or not lessons_of(game):
            return False
        return lessons_of(game)[0].name not in self._courses.done_by(self.solo_player)

    def note_offer(self, game: str) -> None:
        """Note that a game's guided hand was offered. A newcomer keeps their first table."""
        self.remember(self.setup_for(game))
        self._courses.note_offer(game)

    def _for_one(self, setup: Setup) -> Setup:
        for seat in setup.humans[1:]:
            setup = setup.with_seat(seat, computer_seat(setup.rules))
        return self._people.at_table(setup)


def alone_at(rules: Rules, player: Seat | None = None) -> Setup:
    """Lay a table for one person, with the computer in the other seats."""
    return Setup(rules, (player or Seat("", HUMAN), *[computer_seat(rules)] * (rules.seats - 1)))
