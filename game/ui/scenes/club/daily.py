"""The deal of the day: a calendar, and beside it the chosen day's table or its score."""

from dataclasses import replace
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from game.ai.regulars.listing import name_of
from game.club.comparison import Comparison
from game.club.daily import DayResult
from game.club.daily_regulars import averages, best_at
from game.engine.setup import Regular
from game.people.roster import Person
from game.storage.formats.series import DAILY_HANDS
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import WELL
from game.ui.scenes.club import wording
from game.ui.scenes.club.month_calendar import MonthCalendar
from game.ui.scenes.club.regular_card import draw_card
from game.ui.scenes.common.dialogs import NoticeScene
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.common.page import Footer
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BODY, HEADING, LABEL, LINE, MESSAGE, NOTE

_CALENDAR_WIDTH, _CARD_HEIGHT, _LINE_HEIGHT, _BAR = 484, 96, 48, (300, 16)
_COLUMNS = (56, 56, FILL, FILL, 210)


class DailyScene(IndexedPage):
    """Only today's deal can be begun. One that was begun can be finished on any later day."""

    def __init__(self, app: App, person: Person, day: date) -> None:
        super().__init__(app)
        self._person, self._daily, self._calendar = person, app.profile.daily, MonthCalendar(day)
        self._comparison: Comparison | None = None  # if the day shown is waiting for one
        self._built_for: object = None

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, calendar, today = self.words, self._calendar, self._daily.today()
        result = self._result(today)
        month = self.read(self._daily.month, self._person, calendar.month) or {}
        self._built_for = self._depends_on()
        body, footer = self.add_frame(controls, canvas, words("daily.of", date=calendar.day))
        days, sheet = row(body, [_CALENDAR_WIDTH, FILL], gap=20)
        calendar.add(controls, days, words, month, today)
        controls.picture(Canvas.panel, sheet, WELL, 12)
        if result and result.attempt:
            self._add_hands(controls, inset(sheet, 18, 14), result)
        elif result:
            self._add_table(controls, inset(sheet, 20, 16), result.day)
        # While the saves are being read, an attempt may be missing.
        if result and not self.add_progress(controls, footer.middle):
            self._add_action(footer, result)
        footer.add_left(words("setup.back"), self.back)

    def update(self) -> None:
        if self._comparison:
            self._comparison.poll()
        if self._depends_on() != self._built_for:
            self.app.rebuild()
        super().update()

    def _depends_on(self) -> object:
        work = self._comparison
        return self._daily.today(), work and (work.progress, work.failed, bool(work.attempts))

    def _result(self, today: date) -> DayResult | None:
        """Read the chosen day's result. A day that went by without being begun gives way."""
        day, self._comparison = self._calendar.day, None
        result = self.read(self._daily.result, self._person, day)
        if result is None or result.day != day:
            return None
        if result.attempt is None and day != today:
            self._calendar.choose(today)
            return self._result(today)
        if result.attempt is None or result.regulars:
            return result
        self._comparison = self._daily.comparison(day)
        return replace(result, regulars=self._comparison.attempts)

    def _add_table(self, controls: Controls, rect: FRect, day: date) -> None:
        words, table = self.words, self._daily.table(self._person, day)
        rules = table.rules
        seats = (*rules.team_of(0)[1:], *rules.opponents_of(0))
        about, *cards = column(rect, [FILL, *[_CARD_HEIGHT] * len(seats)], gap=4)
        controls.paragraph(words("daily.about"), MESSAGE, about)
        for seat, card in zip(seats, cards, strict=True):
            regular = Regular(table.seats[seat].player)
            role = words("ladder.your_partner" if seat in rules.team_of(0) else "daily.opponent")
            controls.picture(draw_card, regular, card, words(f"player.{regular}_note"), role)

    def _add_hands(self, controls: Controls, rect: FRect, result: DayResult) -> None:
        words = self.words
        heights = [LINE + 6, *[_LINE_HEIGHT] * DAILY_HANDS, _LINE_HEIGHT, FILL]
        heading, *lines, total, foot = column(rect, heights, gap=8)
        for key, place in zip(
            ("hand", "you", "average", "gain", "best"), row(heading, _COLUMNS), strict=True
        ):
            controls.label(words(f"daily.{key}"), NOTE, place, "center")
        for hand, line in enumerate(lines, 1):
            self._add_hand(controls, line, result, hand)
        if result.score is not None:
            score = words("daily.score", score=wording.signed(result.score))
            controls.label(score, HEADING._replace(size=28), total, "center")
        self._add_explanation(controls, foot, result)

    def _add_hand(self, controls: Controls, line: FRect, result: DayResult, hand: int) -> None:
        """Add a hand's line, which says nothing of one that is still to be played."""
        assert result.attempt is not None, "the day hasn't been begun"
        number, *cells, watch = row(line, _COLUMNS)
        controls.label(str(hand), BODY, number, "center")
        columns = (result.attempt.margins, averages(result.regulars), result.gains)
        for figures, cell in zip(columns, cells, strict=True):
            is_known = hand <= min(len(figures), len(result.attempt.margins))
            text = wording.signed(figures[hand - 1]) if is_known else wording.NOTHING
            controls.label(text, LABEL._replace(size=20), cell, "center")
        if result.is_closed and result.regulars:
            best = best_at(result.regulars, hand)
            name, points = name_of(best.regular), wording.signed(best.margins[hand - 1])
            profile, replay = self.app.profile, partial(self._daily.replay, result, hand)
            press = partial(profile.disk.ask, replay, self.app.navigator.review)
            label = self.words("daily.watch", name=name, points=points)
            controls.button(label, watch, press, size=16)

    def _add_explanation(self, controls: Controls, rect: FRect, result: DayResult) -> None:
        words, work = self.words, self._comparison
        text, below = column(rect, [FILL, _LINE_HEIGHT])
        if work and work.failed:
            controls.paragraph(words("daily.failed"), BODY, text, "center")
            controls.button(words("daily.retry"), centred(below, _BAR[0]), work.go_on)
        elif work and not work.attempts:
            controls.paragraph(words("daily.working"), BODY, text, "center")
            controls.progress_bar(centred(below, *_BAR), work.progress)
        elif result.is_closed and result.score is None:
            controls.paragraph(words("daily.save_gone"), BODY, rect, "center")
        else:
            controls.paragraph(words("daily.explained"), NOTE, rect, "center")

    def _add_action(self, footer: Footer, result: DayResult) -> None:
        words, navigator = self.words, self.app.navigator
        if result.attempt is None:
            play = partial(self._daily.play, self._person, result)
            footer.add_right(words("setup.deal"), lambda: navigator.open_game(play()))
        elif result.save:
            footer.add_right(words("menu.continue"), partial(navigator.resume, result.save))
        elif result.score is not None:
            footer.add_right(words("daily.copy"), partial(self._copy, result))

    def _copy(self, result: DayResult) -> None:
        line, key = wording.result_line(self.words, result), "daily.copied"
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            key = "daily.not_copied"
        self.app.push(NoticeScene(self.app, self.words(key, line=line)))
