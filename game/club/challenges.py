"""A person's place on a ladder, and starting, resuming and giving up its challenges."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.club import queries as club
from game.club.ladder import LADDERS, Ladder
from game.club.queries import Challenge
from game.engine.setup import Regular
from game.people.roster import person_key
from game.play.series import Series
from game.profile.club.records import ClubRecords, new_id
from game.profile.open_game import OpenGame
from game.profile.statistics import Totals
from game.saves.saved_games import SavedGameEntry
from game.storage.formats.series import ChallengeGame

if TYPE_CHECKING:
    from game.profile.profile import Profile

_FIRST_PARTNER = Regular.NENA


class Record(NamedTuple):
    """Games won, of those played."""

    won: int
    played: int


@dataclass(frozen=True)
class Standing:
    """Where one person is on one ladder."""

    name: str
    ladder: Ladder
    challenges: tuple[Challenge, ...]  # the earliest first
    totals: Totals  # of all their games of this kind, free play included
    unfinished: SavedGameEntry | None  # the game in progress, unless its save has gone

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
        return min(self.highest_won + 1, self.ladder.top)

    def may_challenge(self, table: int) -> bool:
        return self.in_progress is None and table <= self.highest_won + 1

    def partner_at(self, table: int, wanted: Regular | None = None) -> Regular | None:
        """The one in a challenge there, or else the `wanted` one or the latest who is free."""
        free, challenge = self.ladder.partners_at(table), self.in_progress
        if challenge and challenge.table == table:
            wanted = challenge.partner
        earlier = [each.partner for each in reversed(self.challenges)]
        choices = (wanted, *earlier, _FIRST_PARTNER, *free[len(free) // 2 :])
        return next((regular for regular in choices if regular in free), None)

    def against(self, regular: Regular) -> Record:
        return Record(self.totals.beat[regular], self.totals.met[regular])

    def with_partner(self, regular: Regular) -> Record:
        """On the ladder."""
        games: Counter[str] = Counter()
        for challenge in self.challenges:
            if challenge.partner == regular:
                games.update(won=challenge.wins, lost=challenge.losses)
        return Record(games["won"], games.total())


class Challenges:
    """All but `play` wait for the disk, so the window has the disk's thread call them."""

    def __init__(self, profile: "Profile", records: ClubRecords) -> None:
        self._profile, self._records = profile, records

    def standing(self, name: str, game: str) -> Standing | None:
        """None if the database can't be read."""
        ladder, people = LADDERS[game], self._profile.statistics.people()
        stored = self._records.read(partial(club.challenges, name=name, game=game))
        if stored is None:
            return None
        challenges = tuple(each for each in stored if each.table <= ladder.top)
        theirs = (each.totals[game] for each in people if person_key(each.name) == person_key(name))
        challenge, unfinished = ladder.in_progress(challenges), None
        if challenge and challenge.unfinished:
            unfinished = self._profile.saved_games.find(challenge.unfinished.file)
        return Standing(name, ladder, challenges, next(theirs, Totals()), unfinished)

    def standings(self, name: str) -> dict[str, Standing]:
        return {game: found for game in LADDERS if (found := self.standing(name, game))}

    def challenge(self, challenge_id: str) -> Challenge | None:
        return self._records.read(partial(club.challenge, challenge_id=challenge_id))

    def give_up(self, standing: Standing) -> None:
        """The challenge in progress is lost, and its unfinished game is deleted."""
        assert standing.in_progress is not None, "there is no challenge to give up"
        challenge_id = standing.in_progress.challenge_id
        if self._records.write(partial(club.give_up, challenge_id=challenge_id)):
            if standing.unfinished:
                self._profile.saved_games.delete(standing.unfinished)
            self._profile.indexer.refresh()  # which renews the backup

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
            assert standing.may_challenge(table), "the table below hasn't been beaten"
            game = ChallengeGame(new_id(), table, number=1)
        setup = ladder.setup_at(table, standing.name, standing.partner_at(table, partner))
        return self._profile.saved_games.start(Series(self._profile.named(setup), (), tally), game)
