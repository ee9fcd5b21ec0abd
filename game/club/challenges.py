"""A person's place on a ladder, and starting, resuming and giving up its challenges."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.club import queries
from game.club.ladder import LADDERS, Ladder
from game.club.queries import Challenge
from game.engine.setup import Regular
from game.judging.own_hands import OwnHands
from game.judging.progress.report import progress_report
from game.people.people import People
from game.people.roster import Person
from game.people.totals import Totals
from game.play.series import Series
from game.saves.open_game import OpenGame
from game.saves.saved_games import SavedGameEntry, SavedGames
from game.storage.formats.series import ChallengeGame
from game.storage.store import Store

_FIRST_PARTNER = Regular.NENA


class Record(NamedTuple):
    """A count of games won, out of those played."""

    won: int
    played: int


@dataclass(frozen=True)
class Standing:
    """Where one person is on one ladder."""

    person: Person
    ladder: Ladder
    challenges: tuple[Challenge, ...]  # the earliest first
    totals: Totals  # of all their games of this kind, free play included
    unfinished: SavedGameEntry | None  # the game in progress, unless its save has gone
    earned: int  # the table of the regular whom their judged play resembles, or else the first

    @property
    def in_progress(self) -> Challenge | None:
        return self.ladder.in_progress(self.challenges)

    @property
    def highest_won(self) -> int:
        return self.ladder.highest_won(self.challenges)

    @property
    def next_table(self) -> int:
        """The table of the challenge in progress, or else the highest that is open."""
        if challenge := self.in_progress:
            return challenge.table
        return self.highest_open

    @property
    def highest_open(self) -> int:
        return min(max(self.highest_won + 1, self.earned), self.ladder.top)

    def has_beaten(self, table: int) -> bool:
        return any(each.table == table and self.ladder.is_won(each) for each in self.challenges)

    def may_challenge(self, table: int) -> bool:
        return self.in_progress is None and table <= self.highest_open

    def partner_at(self, table: int, wanted: Regular | None = None) -> Regular | None:
        """Return the partner in a challenge there, or else the `wanted` or latest who is free."""
        free, challenge = self.ladder.partners_at(table), self.in_progress
        if challenge and challenge.table == table:
            wanted = challenge.partner
        earlier = [each.partner for each in reversed(self.challenges)]
        choices = (wanted, *earlier, _FIRST_PARTNER, *free[len(free) // 2 :])
        return next((regular for regular in choices if regular in free), None)

    def against(self, regular: Regular) -> Record:
        return Record(self.totals.beat[regular], self.totals.met[regular])

    def with_partner(self, regular: Regular) -> Record:
        """Return how the person's ladder games with that partner have gone."""
        games: Counter[str] = Counter()
        for challenge in self.challenges:
            if challenge.partner == regular:
                games.update(won=challenge.wins, lost=challenge.losses)
        return Record(games["won"], games.total())


class Challenges:
    """The ladders, for anyone who plays here. All but `play` are for the disk's thread."""

    def __init__(
        self, store: Store, people: People, saved_games: SavedGames, hands: OwnHands
    ) -> None:
        self._hands = hands
        self._store, self._people, self._saved_games = store, people, saved_games

    def standing(self, person: Person, game: str) -> Standing:
        ladder = LADDERS[game]
        stored = self._store.read(partial(queries.challenges, person=person.id, game=game))
        challenges = tuple(each for each in stored if each.table <= ladder.top)
        challenge, unfinished = ladder.in_progress(challenges), None
        if challenge and challenge.unfinished:
            unfinished = self._saved_games.find(challenge.unfinished.file)
        place = progress_report(game, self._hands.judged(person, game), ()).place
        earned = ladder.table_of(place.regular) if place else 1
        totals = self._people.totals(person)[game]
        return Standing(person, ladder, challenges, totals, unfinished, earned)

    def standings(self, person: Person) -> dict[str, Standing]:
        return {game: self.standing(person, game) for game in LADDERS}

    def challenge(self, challenge_id: str) -> Challenge | None:
        return self._store.read(partial(queries.challenge, challenge_id=challenge_id))

    def give_up(self, standing: Standing) -> None:
        """Count the challenge in progress as lost, and delete its unfinished game."""
        assert standing.in_progress is not None, "there is no challenge to give up"
        self._store.write(partial(queries.give_up, challenge_id=standing.in_progress.challenge_id))
        if standing.unfinished:
            self._saved_games.delete(standing.unfinished)

    def play(self, standing: Standing, table: int, partner: Regular | None = None) -> OpenGame:
        """Deal the next game of the challenge in progress, or the first of a new one."""
        ladder, challenge = standing.ladder, standing.in_progress
        tally: tuple[int, ...] = ()
        if challenge:
            assert challenge.table == table, "a challenge at another table is in progress"
            assert not challenge.unfinished, "the challenge's last game isn't over"
            game = ChallengeGame(challenge.challenge_id, table, challenge.games[-1].number + 1)
            tally = (challenge.wins, challenge.losses) if ladder.rules.has_partners else ()
        else:
            assert standing.may_challenge(table), "that table isn't open to them"
            game = ChallengeGame(queries.new_id(), table, number=1)
        setup = ladder.setup_at(table, standing.person.seat, standing.partner_at(table, partner))
        return self._saved_games.start(Series(self._people.named(setup), (), tally), game)
