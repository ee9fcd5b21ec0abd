"""A person's deals of the day: starting one, their scores, and how the regulars played."""

from calendar import monthrange
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial
from itertools import chain

from game.club import daily_regulars, queries
from game.club.comparison import Comparison
from game.club.queries import Attempt, RegularsAttempt
from game.coach.accuracy import Accuracy, accuracy
from game.engine.setup import Setup
from game.judging.game_accuracy import GameAccuracy
from game.judging.own_hands import OwnHands
from game.people.people import People
from game.people.roster import Person
from game.play.replay import Replay
from game.play.series import Series
from game.play.work_queue import WorkQueue
from game.saves.open_game import OpenGame
from game.saves.saved_games import SavedGameEntry, SavedGames
from game.storage.database.transaction import Transaction
from game.storage.formats.series import DAILY_HANDS, DAILY_RULES, DailyGame
from game.storage.store import Store


@dataclass(frozen=True)
class DayResult:
    """What one person has made of one day's deal."""

    day: date
    attempt: Attempt | None = None  # None if they haven't begun it
    regulars: Sequence[RegularsAttempt] = ()  # empty until they have all played it
    save: SavedGameEntry | None = None  # of an unfinished attempt, unless it has gone

    @property
    def gains(self) -> list[int]:
        """For each finished hand, the points above the regulars' average."""
        margins = self.attempt.margins if self.attempt else ()
        pairs = zip(margins, daily_regulars.averages(self.regulars), strict=False)
        return [margin - average for margin, average in pairs]

    @property
    def points(self) -> int | None:
        """The result: the points above the regulars' average, over the four hands."""
        is_known = self.attempt and self.attempt.is_finished and self.regulars
        return sum(self.gains) if is_known else None

    @property
    def accuracy(self) -> Accuracy | None:
        costs = self.attempt.costs if self.attempt else None
        return accuracy(DAILY_RULES.game, chain(*costs)) if costs else None

    def accuracy_in(self, hand: int) -> Accuracy | None:
        costs = self.attempt.costs if self.attempt else None
        return accuracy(DAILY_RULES.game, costs[hand - 1]) if costs else None

    @property
    def is_by_result(self) -> bool:
        return self.attempt is not None and self.attempt.by_result

    @property
    def score(self) -> int | None:
        """The day's accuracy or, for a day from before there was any, its points."""
        if self.is_by_result:
            return self.points
        return self.accuracy.score if self.accuracy else None

    @property
    def awaits_scoring(self) -> bool:
        attempt = self.attempt
        return bool(attempt and attempt.is_finished and not (attempt.by_result or attempt.costs))

    @property
    def is_closed(self) -> bool:
        """Whether it has been begun and can't be played on, so that its tiles may be shown."""
        return self.attempt is not None and self.save is None


class Daily:
    """The deals of the day. `result`, `month` and the replays are for the disk's thread."""

    def __init__(
        self,
        store: Store,
        people: People,
        saved_games: SavedGames,
        hands: OwnHands,
        work: WorkQueue,
        now: Callable[[], datetime],
    ) -> None:
        self._store, self._people, self._saved_games = store, people, saved_games
        self._hands, self._work, self._now = hands, work, now
        self._comparisons: dict[date, Comparison] = {}

    def today(self) -> date:
        """Return the date by this computer's clock and time zone."""
        return self._now().date()

    def table(self, person: Person, day: date) -> Setup:
        return self._people.named(daily_regulars.table_of(day, person.seat))

    def play(self, person: Person, result: DayResult) -> OpenGame | None:
        """Deal the day's first hand, unless that day has ended since it was looked up."""
        assert result.attempt is None, "a day's deal is played once"
        if result.day != self.today():
            return None
        series = Series(self.table(person, result.day))
        return self._saved_games.start(series, DailyGame(queries.new_id(), result.day))

    def comparison(self, day: date) -> Comparison:
        """Return the regulars' turns at that day's deal, which go on while it is polled."""
        if day not in self._comparisons:
            self._comparisons[day] = Comparison(day, self._store, self._work)
        return self._comparisons[day]

    def result(self, person: Person, day: date) -> DayResult:
        found = self._store.read(partial(_results, person=person.id, first=day, last=day))
        result = found.get(day, DayResult(day))
        if result.attempt and not result.attempt.is_finished:
            return replace(result, save=self._saved_games.find(result.attempt.file))
        return result

    def month(self, person: Person, first: date) -> dict[date, DayResult]:
        """Return the days of a month that the person has begun, without their saves."""
        last = first.replace(day=monthrange(first.year, first.month)[1])
        return self._store.read(partial(_results, person=person.id, first=first, last=last))

    def own_replay(self, result: DayResult) -> Replay | None:
        """Return the person's own finished hands, from the database or else from their save."""
        assert result.attempt is not None, "the day hasn't been begun"
        found = self._hands.replay(result.attempt.file.removesuffix(".json"), 1)
        if found and len(found[0].hands) == len(result.attempt.margins):
            found[0].club = DailyGame("", result.day)  # the database keeps only the moves
            return found[0]
        entry = self._saved_games.find(result.attempt.file)
        return entry.replay() if entry and entry.replay else None

    def keep_score(self, result: DayResult, judged: GameAccuracy) -> None:
        assert result.attempt is not None, "the day hasn't been begun"
        hands = range(1, DAILY_HANDS + 1)
        costs = [[round(cost, 2) for cost in judged.costs(0, hand)] for hand in hands]
        keep = partial(queries.keep_costs, file=result.attempt.file, costs=costs)
        self._store.disk.run(partial(self._store.write, keep))

    def champions_replay(self, result: DayResult) -> Replay:
        """Return the same four hands as the club's strongest regular played them."""
        assert result.is_closed, "its tiles are still hidden"
        return Replay(
            daily_regulars.replayed(result.day, daily_regulars.strongest(result.regulars))
        )


def _results(sql: Transaction, person: str, first: date, last: date) -> dict[date, DayResult]:
    return {
        day: DayResult(day, attempt, queries.regulars_attempts(sql, day))
        for day, attempt in queries.attempts(sql, person, first, last).items()
    }
