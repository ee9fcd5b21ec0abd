"""The deal of the day: a calendar, and beside it the chosen day's table or its score."""

from dataclasses import replace
from datetime import date
from functools import partial

import pygame
from pygame import FRect

from game.ai.regulars.listing import name_of
from game.club.comparison import Comparison
from game.club.daily import DayResult
from game.club.daily_regulars import averages, strongest
from game.engine.setup import Regular
from game.judging.game_accuracy import GameAccuracy
from game.judging.review.review_text import accuracy_line
from game.people.roster import Person
from game.play.replay import Replay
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

_CALENDAR_WIDTH, _CARD_HEIGHT, _LINE_HEIGHT, _BAR = 484, 96, 44, (200, 16)
_COLUMNS, _WATCH_WIDTH = (64, FILL, FILL, FILL, 150), 460
_SCORE = HEADING._replace(size=28)


class DailyScene(IndexedPage):
    """Only today's deal can be begun. One that was begun can be finished on any later day."""

    def __init__(self, app: App, person: Person, day: date) -> None:
        super().__init__(app)
        self._person, self._daily, self._calendar = person, app.profile.daily, MonthCalendar(day)
        self._comparison: Comparison | None = None  # if the day shown is waiting for one
        self._lost_days: set[date] = set()  # whose moves can't be found, to be scored
        self._being_scored: DayResult | None = None
        self._scoring: GameAccuracy | None = None  # of that day, once its hands have been read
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
        if self._scoring and self._being_scored:
            self._scoring.update()
            if self._scoring.is_done:
                self._daily.keep_score(self._being_scored, self._scoring)
                self._scoring = None
        if self._depends_on() != self._built_for:
            self.app.rebuild()
        super().update()

    def covered(self) -> None:
        self._stop_scoring()
        super().covered()

    def back(self) -> None:
        self._stop_scoring()
        super().back()

    def _depends_on(self) -> object:
        work, scoring = self._comparison, self._scoring
        return (
            self._daily.today(),
            work and (work.progress, work.failed, bool(work.attempts)),
            scoring and (scoring.progress, scoring.failed),
        )

    def _result(self, today: date) -> DayResult | None:
        """Read the chosen day's result. A day that went by without being begun gives way."""
        day, self._comparison = self._calendar.day, None
        result = self.read(self._daily.result, self._person, day)
        if result is None or result.day != day:
            return None
        if result.attempt is None and day != today:
            self._calendar.choose(today)
            return self._result(today)
        if result.awaits_scoring and day not in self._lost_days:
            self._score(result)
        else:
            self._stop_scoring()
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
        heights = [FILL, LINE, *[_LINE_HEIGHT] * DAILY_HANDS, _LINE_HEIGHT]
        top, heading, *lines, foot = column(rect, heights, gap=6)
        self._add_score(controls, top, result)
        keys = ("daily.hand", "accuracy.title", "daily.you", "daily.average")
        for key, place in zip(keys, row(heading, _COLUMNS), strict=False):
            controls.label(words(key), NOTE, place, "center")
        for hand, line in enumerate(lines, 1):
            self._add_hand(controls, line, result, hand)
        if result.is_closed and result.regulars:
            label = words("daily.watch", name=name_of(strongest(result.regulars).regular))
            replay = partial(self._daily.champions_replay, result)
            watch = partial(self.app.profile.disk.ask, replay, partial(self._review, 1))
            controls.button(label, centred(foot, _WATCH_WIDTH), watch, size=16)

    def _add_score(self, controls: Controls, rect: FRect, result: DayResult) -> None:
        """Add the accuracy, the result under it, and a note or the progress of either."""
        words, work, scoring = self.words, self._comparison, self._scoring
        first, second, below = column(rect, [44, LINE, FILL], gap=2)
        if result.is_by_result and result.score is not None:
            score = words("daily.score", score=wording.signed(result.score))
            controls.label(score, _SCORE, first, "center")
        elif result.accuracy:
            controls.label(accuracy_line(words, result.accuracy), _SCORE, first, "center")
        if result.points is not None and not result.is_by_result:
            points = words("daily.points", points=wording.signed(result.points))
            controls.label(points, BODY, second, "center")
        text, bar = row(below, [FILL, _BAR[0]])
        if (work and work.failed) or (scoring and scoring.failed):
            controls.paragraph(words("daily.failed"), NOTE, text, "center")
            controls.button(words("daily.retry"), centred(bar, height=40), self._retry, size=16)
        elif scoring and result.awaits_scoring:
            controls.paragraph(words("daily.judging"), NOTE, text, "center")
            controls.progress_bar(centred(bar, *_BAR), scoring.progress)
        elif work and not work.attempts:
            controls.paragraph(words("daily.working"), NOTE, text, "center")
            controls.progress_bar(centred(bar, *_BAR), work.progress)
        elif result.is_closed and result.score is None and not self._being_scored:
            controls.paragraph(words("daily.save_gone"), NOTE, below, "center")
        else:
            key = "daily.explained" if result.is_by_result else "accuracy.note"
            controls.paragraph(words(key), NOTE, below, "center")

    def _add_hand(self, controls: Controls, line: FRect, result: DayResult, hand: int) -> None:
        """Add a hand's line, which says nothing of one that is still to be played."""
        assert result.attempt is not None, "the day hasn't been begun"
        number, *cells, review = row(line, _COLUMNS)
        controls.label(str(hand), BODY, number, "center")
        played, found = result.attempt.margins[hand - 1 : hand], result.accuracy_in(hand)
        theirs = averages(result.regulars)[hand - 1 : hand] if played else []
        figures = (
            [str(found.score)] if found else [],
            *(map(wording.signed, each) for each in (played, theirs)),
        )
        for figure, cell in zip(figures, cells, strict=True):
            controls.label(
                "".join(figure) or wording.NOTHING, LABEL._replace(size=20), cell, "center"
            )
        if played and result.is_closed:
            replay = partial(self._daily.own_replay, result)
            press = partial(self.app.profile.disk.ask, replay, partial(self._review, hand))
            controls.button(self.words("review.title"), review, press, size=16)

    def _review(self, hand: int, replay: Replay | None) -> None:
        if replay and hand <= len(replay.hands):
            self.app.navigator.review_from(replay, 0, hand, None)
        else:
            self.app.push(NoticeScene(self.app, self.words("daily.save_gone")))

    def _score(self, result: DayResult) -> None:
        """Start to judge a day that is finished and has no score, unless that has been started."""

        def begin(replay: Replay | None) -> None:
            if replay is None:
                self._lost_days.add(result.day)
                self._stop_scoring()
                self.app.rebuild()
            elif self._being_scored is result:
                self._scoring = GameAccuracy(self.app.profile.judging.judge, replay)

        if self._being_scored is None or self._being_scored.day != result.day:
            self._stop_scoring()
            self._being_scored = result
            self.app.profile.disk.ask(partial(self._daily.own_replay, result), begin)

    def _stop_scoring(self) -> None:
        if self._scoring:
            self._scoring.cancel()
        self._scoring = self._being_scored = None

    def _retry(self) -> None:
        self._stop_scoring()
        if self._comparison and self._comparison.failed:
            self._comparison.go_on()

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
