"""A person's deals of the day: starting one, their scores, and how the regulars played."""

from calendar import monthrange
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import partial

from game.club import daily_regulars, queries
from game.club.comparison import Comparison
from game.club.queries import Attempt, RegularsAttempt
from game.engine.setup import Setup
from game.people.people import People
from game.people.roster import Person
from game.play.replay import Replay
from game.play.series import Series
from game.play.work_queue import WorkQueue
from game.saves.open_game import OpenGame
from game.saves.saved_games import SavedGameEntry, SavedGames
from game.storage.database.transaction import Transaction
from game.storage.formats.series import DailyGame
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
    def score(self) -> int | None:
        is_known = self.attempt and self.attempt.is_finished and self.regulars
        return sum(self.gains) if is_known else None

    @property
    def is_closed(self) -> bool:
        """Whether it has been begun and can't be played on, so that its tiles may be shown."""
        return self.attempt is not None and self.save is None


class Daily:
    """The deals of the day. `result`, `month` and `replay` are for the disk's thread."""

    def __init__(
        self,
        store: Store,
        people: People,
        saved_games: SavedGames,
        work: WorkQueue,
        now: Callable[[], datetime],
    ) -> None:
        self._store, self._people, self._saved_games = store, people, saved_games
        self._work, self._now = work, now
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

    def replay(self, result: DayResult, hand: int) -> Replay:
        """Return the play of the regular who did best with that hand, up to its end."""
        assert result.is_closed, "its tiles are still hidden"
        best = daily_regulars.best_at(result.regulars, hand)
        return Replay(daily_regulars.replayed(result.day, best, hand))


def _results(sql: Transaction, person: str, first: date, last: date) -> dict[date, DayResult]:
    return {
        day: DayResult(day, attempt, queries.regulars_attempts(sql, day))
        for day, attempt in queries.attempts(sql, person, first, last).items()
    }
