"""The scene of a review: a finished hand played back, with one seat's choices judged beside it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.coach.reasons import Explanation
from game.engine.setup import Setup
from game.engine.view import View
from game.judging.reason_text import figures, lit_tiles
from game.judging.review import review_text
from game.judging.review.luck import Luck
from game.judging.review.review import Judged
from game.judging.review.review_cursor import ReviewCursor
from game.lessons.themes import lesson_about
from game.play.replay import HandReplay
from game.storage.formats.seating import EarlierSeats
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, INK
from game.ui.scenes.club.daily_titles import with_daily_titles
from game.ui.scenes.common.table_scene import TableScene
from game.ui.scenes.judging.show_me import ShowMe
from game.ui.table.panels.exercise import ExercisePanel
from game.ui.table.panels.luck import LuckPanel
from game.ui.table.panels.options import OptionsPanel
from game.ui.table.panels.review import ReviewPanel, graph, progress_rect
from game.ui.table.panels.scrubber import Scrubber, step_at, track
from game.ui.table.state import Arrow, Panel, TableState
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

_BUTTON, _GAP = 38, 5


class ReviewScene(TableScene):
    """Draws the place that a review cursor is at, and moves the cursor.

    Its panel has the verdict, or else every move, the deal's luck, or an imagined deal.
    """

    def __init__(self, app: App, cursor: ReviewCursor) -> None:
        self.cursor, self.show_me = cursor, ShowMe()
        self._luck: Luck | None = None  # while its panel is open
        super().__init__(app)
        self._scrubbing = self._listing_options = False
        self._built_for: object = None

    @property
    def setup(self) -> Setup:
        return self.cursor.setup

    @property
    def earlier_seats(self) -> tuple[EarlierSeats, ...]:
        return self.cursor.seating.changes_in(self.cursor.hand.number)

    @property
    def view(self) -> View:
        if self.show_me.showing:
            return self.show_me.showing.view
        if self._luck:
            return self.cursor.hand.view(0, self.cursor.seat, revealed=True)
        return self.cursor.view

    @property
    def home(self) -> int:
        return self.cursor.seat

    def table_state(self) -> TableState:
        cursor, hand, progress = self.cursor, self.cursor.hand, self.cursor.review.progress
        state = replace(self.plain_state(), side_panel=self._panel())
        if cursor.is_daily:
            state = with_daily_titles(state, self.words)
        if self.show_me.showing or self._luck:
            return self.show_me.marked(self, state)
        choices, mistakes = (
            tuple(each.step for each in some) for some in (progress.judged, progress.mistakes)
        )
        judged, told = None if self.table.busy else cursor.judged, self._told
        return replace(
            state,
            sleeping_face_up=hand.asleep if cursor.revealed else (),
            card=Scrubber(hand.turns, choices, mistakes),
            arrows=self._arrows(judged) if judged else (),
            rings=lit_tiles(state.view.position, [told.read]) if judged and told else (),
        )

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._built_for = self._buttons_depend_on()
        regions, words = self.regions, self.words
        heights = [32, 32, FILL, _BUTTON, _BUTTON]
        hand, seat, _, upper, lower = column(inset(regions.panel, 10), heights, gap=_GAP)
        if self.show_me.showing:
            controls.button(
                words(self.show_me.phrase), lower, self.show_me.press, ButtonStyle.MAIN, 16
            )
        elif self._luck:
            self._add_pickers(controls, hand, seat)
            controls.button(words("luck.play"), upper, self._play_these_tiles, size=16)
            controls.button(words("review.return"), lower, self._close_luck, ButtonStyle.MAIN, 16)
        else:
            if self._options_of:
                self._add_options_buttons(controls, lower)
            else:
                self._add_pickers(controls, hand, seat)
                self._add_review_buttons(controls, upper, lower)
            self._add_playback_buttons(
                controls, column(inset(regions.tall_card, 10), [FILL, 40])[-1]
            )
        options, close = row(regions.corner_buttons, 2, gap=8)
        is_at_a_choice = self.cursor.judged and not (self.show_me.showing or self._luck)
        style = ButtonStyle.CHOSEN if self._options_of else ButtonStyle.PLAIN
        toggle = self._toggle_options if is_at_a_choice else None
        controls.button(words("review.options"), options, toggle, style, 14)
        controls.button(words("help.close"), close, self._leave, size=14)

    def handle(self, action: Input) -> None:
        if self.show_me.showing or self._luck:
            if not self.show_me.skips(self, action):
                super().handle(action)
        else:
            self._move_the_cursor(action)
        self._follow_the_cursor()

    def _move_the_cursor(self, action: Input) -> None:
        cursor, bar, chart = self.cursor, track(self.regions), graph(self.regions)
        has_chart = cursor.judged is None
        match action:
            case PointerDown(at) if bar.inflate(24, 34).collidepoint(at):
                self._scrubbing = True
                cursor.go_to(step_at(bar, at[0], cursor.hand.turns))
            case PointerMove(at) if self._scrubbing:
                cursor.go_to(step_at(bar, at[0], cursor.hand.turns))
            case PointerUp() | Command.FOCUS_LOST:
                self._scrubbing = False
            case PointerDown(at) if has_chart and chart.inflate(20, 10).collidepoint(at):
                cursor.go_to_choice_near(step_at(chart, at[0], cursor.hand.turns))
            case Command.LEFT | Command.EARLIER:
                self._take_step(-1)
            case Command.RIGHT | Command.LATER:
                self._take_step(1)
            case Command.UP | Command.DOWN:
                cursor.go_to_next_choice(1 if action is Command.DOWN else -1)
            case _:
                super().handle(action)

    def update(self) -> None:
        self.cursor.review.update()
        if self._luck:
            self._luck.update()
        self._follow_the_cursor()
        self.show_me.play_on(self)
        super().update()

    def back(self) -> None:
        """Go back to the choice from an imagined deal or the luck, and only then leave."""
        if self.show_me.showing or self._luck:
            self.show_me.stop()
            self._close_luck()
        else:
            self._leave()

    def _leave(self) -> None:
        self.cursor.review.cancel()
        self.show_me.cancel()
        self._close_luck()
        super().back()

    @property
    def _told(self) -> Explanation | None:
        """The explanation of the choice that the cursor is at, once it is ready."""
        told, judged = self.show_me.told, self.cursor.judged
        return told if told and judged and told.advice == judged.advice else None

    @property
    def _options_of(self) -> Judged | None:
        """The choice whose moves are listed in place of the verdict."""
        return self.cursor.judged if self._listing_options else None

    def _toggle_options(self) -> None:
        self._listing_options = not self._listing_options

    def _panel(self) -> Panel:
        cursor, words, told = self.cursor, self.words, self._told
        if (showing := self.show_me.showing) and told:
            said = (showing.outcome(words), review_text.reason(words, told), words("show.note"))
            return ExercisePanel(showing.heading(words), said, INK, _BUTTON)
        if luck := self._luck:
            side = self.rules.side_of(cursor.seat)
            chance = luck.worth[side].chance if luck.worth else None
            split = luck.split(cursor.seat, cursor.review.progress)
            return LuckPanel(cursor.hand.end, chance, split, luck.failed)
        if judged := self._options_of:
            played = review_text.what_was_played(words, judged)
            return OptionsPanel(
                played, judged.advice, judged.played, figures(words, told) if told else ""
            )
        rack = cursor.hand.view(cursor.step, told.read.seat).rack if told and told.read else ()
        return ReviewPanel(
            cursor.hand.end, cursor.review.progress, told, rack, self.show_me.has_failed
        )

    def _arrows(self, judged: Judged) -> tuple[Arrow, ...]:
        played = Arrow(judged.played, CREAM, self.words("review.tag_played"))
        if judged.weighed.is_worse:
            return played, Arrow(judged.best, label=self.words("review.tag_better"))
        return (played,)

    def _add_review_buttons(self, controls: Controls, upper: FRect, lower: FRect) -> None:
        cursor, words, progress = self.cursor, self.words, self.cursor.review.progress
        if not progress.done and not progress.failed:
            controls.progress_bar(
                progress_rect(self.regions), len(progress.judged) / progress.choices
            )
        (onward, show), (again, luck) = (row(each, 2, gap=6) for each in (upper, lower))
        self._add_next_choice(controls, onward)
        can_show = self._told and self.show_me.can_show
        controls.button(words("show.me"), show, self.show_me.press if can_show else None, size=16)
        try_again = partial(self.app.navigator.try_again, cursor) if cursor.judged else None
        controls.button(words("review.again"), again, try_again, size=16)
        controls.button(words("luck.title"), luck, self._open_luck, size=16)

    def _add_options_buttons(self, controls: Controls, rect: FRect) -> None:
        onward, right = row(rect, 2, gap=6)
        self._add_next_choice(controls, onward)
        lesson = lesson_about(self._told) if self._told else None
        take = partial(self.app.navigator.take_lesson, lesson) if lesson else None
        controls.button(self.words("puzzle.lesson"), right, take, size=16)

    def _add_pickers(self, controls: Controls, hand_row: FRect, seat_row: FRect) -> None:
        """The arrows on each side of the two headings: which hand, and whose choices."""
        cursor = self.cursor
        for way, mark, end in ((-1, "‹", 0), (1, "›", -1)):
            hand_rect, seat_rect = (row(each, [40, FILL, 40])[end] for each in (hand_row, seat_row))
            hand = cursor.other_hand(way)
            controls.button(
                mark, hand_rect, partial(self._open_hand, hand) if hand else None, size=24
            )
            controls.button(mark, seat_rect, partial(cursor.follow_next_seat, way), size=24)

    def _add_next_choice(self, controls: Controls, rect: FRect) -> None:
        cursor = self.cursor
        next_choice = partial(cursor.go_to_next_choice, 1) if cursor.review.decisions else None
        controls.button(self.words("review.next"), rect, next_choice, ButtonStyle.MAIN, 16)

    def _add_playback_buttons(self, controls: Controls, rect: FRect) -> None:
        cursor, words = self.cursor, self.words
        if self.regions.large:  # the card is too narrow for words on all three
            labels, width = ("‹", "›"), 48
        else:
            labels, width = (words("review.back"), words("review.on")), 92
        *steps, reveal = row(rect, [width, width, FILL], gap=6)
        for label, way, place in zip(labels, (-1, 1), steps, strict=True):
            press = partial(self._take_step, way) if cursor.can_step(way) else None
            controls.button(label, place, press, size=24 if self.regions.large else 14)
        label = words("review.hide" if cursor.revealed else "review.reveal")
        controls.button(label, reveal, cursor.toggle_reveal, size=14)

    def _buttons_depend_on(self) -> object:
        return (
            self.cursor.step,
            self.cursor.review.progress,
            self._told is None,
            self.show_me.phrase,
        )

    def _follow_the_cursor(self) -> None:
        judged = self.cursor.judged
        self.show_me.explain(
            self, judged.advice if judged else None, judged.played if judged else None
        )
        if self._buttons_depend_on() != self._built_for:
            self.app.rebuild()

    def _take_step(self, way: int) -> None:
        self.refresh(self.cursor.take_step(way))

    def _open_hand(self, hand: HandReplay) -> None:
        self.cursor.open_hand(hand)
        if self._luck:
            self._open_luck()

    def _open_luck(self) -> None:
        self._close_luck()
        self._luck = Luck(self.app.profile.judging.judge, self.cursor.hand)

    def _close_luck(self) -> None:
        if self._luck:
            self._luck.cancel()
        self._luck = None
        self.app.rebuild()

    def _play_these_tiles(self) -> None:
        self.app.navigator.play_deal_again(self.cursor.hand, self.setup, self.cursor.seat)
