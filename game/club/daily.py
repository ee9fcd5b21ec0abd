"""A person's deals of the day: starting one, their scores, and how the regulars played."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from game.club import daily_regulars
from game.club import queries as club
from game.club.comparison import Comparison
from game.club.queries import Attempt, RegularsAttempt
from game.engine.setup import HUMAN, Seat, Setup
from game.play.replay import Replay
from game.play.series import Series
from game.profile.club.records import ClubRecords, new_id
from game.profile.open_game import OpenGame
from game.saves.saved_games import SavedGameEntry
from game.storage.database.transaction import Transaction
from game.storage.formats.series import DailyGame

if TYPE_CHECKING:
    from game.profile.profile import Profile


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
    """`result`, `month` and `replay` are slow, so the window has the disk's thread call them."""

    def __init__(self, profile: "Profile", records: ClubRecords) -> None:
        self._profile, self._records = profile, records
        self._comparisons: dict[date, Comparison] = {}

    def today(self) -> date:
        """By this computer's clock and time zone."""
        return date.today()

    def table(self, name: str, day: date) -> Setup:
        return self._profile.named(daily_regulars.table_of(day, Seat(name, HUMAN)))

    def play(self, name: str, result: DayResult) -> OpenGame:
        assert result.attempt is None, "a day's deal is played once"
        series = Series(self.table(name, result.day))
        return self._profile.saved_games.start(series, DailyGame(new_id(), result.day))

    def comparison(self, day: date) -> Comparison:
        """The regulars' turns at that day's deal, which go on for as long as it is polled."""
        if day not in self._comparisons:
            profile = self._profile
            self._comparisons[day] = Comparison(
                day, self._records, profile.disk, profile.coach_executor
            )
        return self._comparisons[day]

    def result(self, name: str, day: date) -> DayResult | None:
        """None if the database can't be read."""
        found = self._records.read(partial(_results, name=name, first=day, last=day))
        if found is None:
            return None
        result = found.get(day, DayResult(day))
        if result.attempt and not result.attempt.is_finished:
            return replace(result, save=self._profile.saved_games.find(result.attempt.file))
        return result

    def month(self, name: str, first: date) -> dict[date, DayResult]:
        """The days that the person has begun, without their saves."""
        last = first.replace(day=monthrange(first.year, first.month)[1])
        return self._records.read(partial(_results, name=name, first=first, last=last)) or {}

    def replay(self, result: DayResult, hand: int) -> Replay:
        """The play of the regular who did best with that hand, up to its end."""
        assert result.is_closed, "its tiles are still hidden"
        best = daily_regulars.best_at(result.regulars, hand)
        return Replay(daily_regulars.replayed(result.day, best, hand))


def _results(sql: Transaction, name: str, first: date, last: date) -> dict[date, DayResult]:
    return {
        day: DayResult(day, attempt, club.regulars_attempts(sql, day))
        for day, attempt in club.attempts(sql, name, first, last).items()
    }
