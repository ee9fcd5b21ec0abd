"""The night that is going on, as the window has it."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache, partial

from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.variants import GAMES
from game.night import night as nights
from game.night import standings
from game.night.moments import Moment, moments_of
from game.night.night import Night
from game.night.open_table import OpenTable
from game.night.queries import files_of, nights_played, read_night, write_night
from game.night.standings import Companion
from game.people.people import People
from game.people.roster import Person
from game.play.series import NightScore, Series, night_scores
from game.play.session import Session
from game.saves.saved_games import SavedGames
from game.storage.formats.series import NightGame, Participant, PastGame
from game.storage.store import Store
from game.storage.stored_value import DatabaseValue

_as_now = lru_cache(maxsize=1)(nights.as_now)  # pages ask for it many times a frame


class Tonight:
    """One night, across both games and any restarts, from its first deal until it is ended.

    `rules_for` gives the house rules that a game was last set up with.
    """

    def __init__(
        self,
        store: Store,
        people: People,
        saved_games: SavedGames,
        rules_for: Callable[[str], Rules],
        now: Callable[[], datetime],
    ) -> None:
        self._store, self._stored = store, DatabaseValue(store, Night(), read_night, write_night)
        self._people, self._saved_games = people, saved_games
        self._rules_for, self._now = rules_for, now
        self._session: Session | None = None

    @property
    def night(self) -> Night:
        return _as_now(self._stored.value, self._people.roster)

    @property
    def has_begun(self) -> bool:
        return bool(self.night.night_id)

    @property
    def night_id(self) -> str:
        return self.night.night_id

    @property
    def here(self) -> list[Person]:
        return self._look_up(self.night.people)

    @property
    def waiting(self) -> list[Person]:
        return self._look_up(self.night.waiting)

    @property
    def table(self) -> Setup:
        """The next game's table, with the house rules as they now are."""
        table = self.night.table or self._with_game_chosen(self.night, next(iter(GAMES))).table
        assert table is not None, "choosing a game lays the table"
        rules = replace(self._rules_for(table.rules.game), seats=len(table.seats))
        if self.night.short_games:
            rules = replace(rules, target=nights.SHORT_GAME)
        return self._people.roster.labelled(nights.without_stand_ins(replace(table, rules=rules)))

    def named(self, table: Setup) -> Setup:
        """Return a table as it would be dealt. The computer has nobody's name who has been here."""
        been_here = self._look_up((*self.night.people, *self.night.sat_down))
        return self._people.named(table, taken=[person.name for person in been_here])

    def scores(self, night: Night | None = None) -> list[NightScore]:
        """Return how a night, or else this one, went for everyone who sat down, the best first."""
        night, you = night or self.night, self._people.name_for_unnamed
        players = self._look_up(night.sat_down)
        known = [NightScore(Participant(person.name or you, person.id)) for person in players]
        return night_scores(night.games, known)

    def includes(self, series: Series) -> bool:
        return series.night is not None and series.night.night_id == self.night.night_id

    # Joining and leaving

    def follow(self, session: Session | None) -> None:
        """Note the game on the screen. If it is tonight's, those who have left meanwhile get up."""
        self._session = session
        if table := self._open_table:
            for person in table.setup.people:
                if not self.is_here(person):
                    table.get_up(person)

    def is_here(self, person: str) -> bool:
        return self._people.roster.id_now(person) in self.night.people

    def has_tiles(self, person: str) -> bool:
        """Return whether someone has a seat in tonight's unfinished game, open or not."""
        if table := self._open_table:
            return person in table.setup.people
        return self.night.game_in_play is not None and person in self.night.sat_down

    def has_a_seat_for(self, person: str) -> bool:
        """Return whether someone could take over from the computer in the game on the screen."""
        return (table := self._open_table) is not None and table.seat_for(person) is not None

    def arrive(self, person: Person) -> None:
        """Add someone to the night. During a game they wait, since its tiles have been dealt."""
        self._people.enrol(person)
        self._set_here(list(dict.fromkeys([*self.night.people, person.id])))

    def join(self, person: Person) -> None:
        """Add someone to the night, and give them a computer's seat even in mid-hand."""
        self.arrive(person)
        if table := self._open_table:
            table.sit_down(person)

    def leave(self, person: Person) -> None:
        """Take someone out of the night. The computer plays on for them until the game is over."""
        self._set_here([each for each in self.night.people if each != person.id])
        if table := self._open_table:
            table.get_up(person.id)

    def give_up_seat(self, person: Person) -> None:
        """Have someone leave, and give their seat to the first in the line who may take it."""
        had_a_seat = self.has_tiles(person.id)
        self.leave(person)
        if had_a_seat and (next_up := [p for p in self.here if self.has_a_seat_for(p.id)]):
            self.join(next_up[0])

    @property
    def _open_table(self) -> OpenTable | None:
        session, in_play = self._session, self.night.game_in_play
        if session and in_play and session.series_before.night == in_play and not session.is_over:
            return OpenTable(session)
        return None

    def _set_here(self, people: list[str]) -> None:
        if self._open_table:
            self._change(partial(nights.with_line, here=people))
        else:
            self.set_people(self._look_up(people))

    # Looking back, on the disk's thread

    def past_nights(self, person: Person | None = None) -> list[Night]:
        """Return the nights with a finished game, or those that someone sat at, latest first."""
        played = self._store.read(nights_played)
        return [night for night in played if person is None or person.id in night.sat_down]

    def best_partner(self, person: Person) -> Companion | None:
        return standings.best_partner(self._games_of(person), person.id)

    def rival(self, person: Person) -> Companion | None:
        return standings.rival(self._games_of(person), person.id)

    def moments(self, night_id: str) -> list[Moment]:
        """Return a night's moments, from those of its saves that are still there."""
        files = self._store.read(partial(files_of, night_id=night_id))
        entries = map(self._saved_games.find, files)
        replays = (entry.replay() for entry in entries if entry and entry.replay)
        return moments_of([replay for replay in replays if replay])

    def _games_of(self, person: Person) -> list[PastGame]:
        return [game for night in self.past_nights(person) for game in night.games]

    # The next game

    def set_people(self, people: Sequence[Person]) -> None:
        for person in people:
            self._people.enrol(person)
        self._change(partial(nights.with_people, here=[person.id for person in people]))
        self._change(partial(nights.with_table, table=self.table))

    def set_table(self, table: Setup) -> None:
        self._change(partial(nights.with_table, table=self._people.seat(table)))

    def choose_game(self, game: str) -> None:
        if game != self.table.rules.game:
            self._change(partial(self._with_game_chosen, game=game))

    def set_seat_count(self, count: int) -> None:
        self._change(partial(nights.with_rules, rules=replace(self.table.rules, seats=count)))

    def shorten_games(self, *, wanted: bool) -> None:
        self._change(lambda old: replace(old, short_games=wanted))

    def begin_game(self, table: Setup) -> Series:
        """Number the next game, and return its series."""
        new_id, today = secrets.token_hex(8), self._now().date()
        table = self._people.seat(self.named(self._people.seat(table)))

        def begun(old: Night) -> Night:
            night = replace(nights.with_table(old, table), seat_changes=0, dealt=old.dealt + 1)
            return night if old.night_id else replace(night, night_id=new_id, day=today)

        self._change(begun)
        night = self.night
        return Series.after(night.games, table, NightGame(night.night_id, night.dealt))

    def end(self) -> None:
        """End the night. The same people are ticked for the next."""
        self._change(lambda old: Night(people=old.people))

    def _with_game_chosen(self, night: Night, game: str) -> Night:
        """Lay that game's table, with the number of seats nearest to the number of people."""
        rules = self._rules_for(game)
        seats = min(rules.seat_counts, key=lambda count: abs(count - len(night.people)))
        return nights.with_rules(night, replace(rules, seats=seats))

    def _look_up(self, ids: Sequence[str]) -> list[Person]:
        return [self._people.roster.person(each) for each in ids]

    def _change(self, how: Callable[[Night], Night]) -> None:
        roster = self._people.roster
        self._stored.change(lambda stored: how(nights.as_now(stored, roster)))
