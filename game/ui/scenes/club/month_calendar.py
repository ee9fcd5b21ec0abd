"""A month of the deal of the day, with the score of each day that was played."""

from calendar import SUNDAY, Calendar
from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.club.daily import DayResult
from game.storage.formats.series import DAILY_HANDS
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, FADED, GOLD, PAPER, WELL
from game.ui.paint.text_sprites import TextStyle
from game.ui.scenes.club.wording import score_of_day
from game.ui.widgets.boxes import FILL, column, grid, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import CONTROL_HEIGHT, HEADING, LINE, NOTE

_DAYS, _MOST_WEEKS, _GAP, _ARROW_WIDTH = 7, 6, 4, 60


class MonthCalendar:
    """Today and the days that were begun can be pressed. It keeps its month across rebuilds."""

    def __init__(self, day: date) -> None:
        self.day, self.month = day, day.replace(day=1)

    def add(
        self,
        controls: Controls,
        rect: FRect,
        words: Translator,
        results: Mapping[date, DayResult],
        today: date,
    ) -> None:
        heading, weekdays, days = column(rect, [CONTROL_HEIGHT, LINE, FILL], gap=6)
        self._add_heading(controls, heading, words)
        names = words("daily.weekdays").split()
        for name, place in zip(names, row(weekdays, _DAYS, _GAP), strict=True):
            controls.label(name, NOTE, place, "center")
        dates = Calendar(SUNDAY).itermonthdates(self.month.year, self.month.month)
        for day, cell in zip(dates, grid(days, _DAYS, _MOST_WEEKS, (_GAP, _GAP)), strict=False):
            if day.month != self.month.month:
                continue
            mark = _mark(results[day]) if day in results else ""
            if day == today:
                mark = mark or words("daily.today")
            controls.picture(_draw_day, cell, day.day, mark, chosen=day == self.day)
            if mark:
                controls.button(str(day.day), cell, partial(self.choose, day), ButtonStyle.UNSEEN)

    def choose(self, day: date) -> None:
        self.day, self.month = day, day.replace(day=1)

    def _add_heading(self, controls: Controls, rect: FRect, words: Translator) -> None:
        earlier, title, later = row(rect, [_ARROW_WIDTH, FILL, _ARROW_WIDTH])
        name = words("daily.months").split()[self.month.month - 1]
        controls.label(
            words("daily.month", name=name, year=self.month.year), HEADING, title, "center"
        )
        controls.button("‹", earlier, partial(self._turn, days=-1), size=24)
        controls.button("›", later, partial(self._turn, days=31), size=24)

    def _turn(self, days: int) -> None:
        self.month = (self.month + timedelta(days)).replace(day=1)


def _mark(result: DayResult) -> str:
    """The score, or until there is one how many of the hands have been played."""
    if result.score is not None:
        return score_of_day(result)
    return f"{len(result.attempt.margins) if result.attempt else 0}/{DAILY_HANDS}"


def _draw_day(canvas: Canvas, cell: FRect, number: int, mark: str, *, chosen: bool) -> None:
    upper, lower = column(inset(cell, 2, 6), 2, gap=0)
    if chosen:
        canvas.box(cell, PAPER, 8, GOLD, 2)
    elif mark:
        canvas.box(cell, COFFEE, 8, BRASS, 1)
    else:
        canvas.box(cell, WELL, 8)
    ink = COFFEE if chosen else CREAM if mark else FADED
    canvas.label(str(number), TextStyle(16, ink), upper, "center")
    canvas.label(mark, TextStyle(16, COFFEE if chosen else GOLD, "Bold"), lower, "center")
