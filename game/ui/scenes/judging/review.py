"""The scene of a review: a finished hand played back, with one seat's choices judged beside it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.setup import Setup
from game.engine.view import View
from game.judging.review import review_text
from game.judging.review.luck import Luck
from game.judging.review.review import Judged
from game.judging.review.review_cursor import ReviewCursor
from game.storage.formats.seating import EarlierSeats
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM
from game.ui.scenes.common.table_scene import TableScene
from game.ui.scenes.judging.luck import LuckScene
from game.ui.table.panels.options import OptionsPanel
from game.ui.table.panels.review import ReviewPanel, graph, progress_rect, shows_graph
from game.ui.table.panels.scrubber import Scrubber, step_at, track
from game.ui.table.state import Arrow, Panel, TableState
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class ReviewScene(TableScene):
    """Draws the place that a review cursor is at, and moves the cursor."""

    def __init__(self, app: App, cursor: ReviewCursor) -> None:
        self.cursor = cursor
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
        return self.cursor.view

    @property
    def home(self) -> int:
        return self.cursor.seat

    def table_state(self) -> TableState:
        cursor, hand = self.cursor, self.cursor.hand
        return replace(
            self.plain_state(),
            sleeping_face_up=hand.asleep if cursor.revealed else (),
            side_panel=self._panel(),
            card=Scrubber(hand.turns),
            arrows=self._arrows(cursor.judged) if cursor.judged and not self.table.busy else (),
        )

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._built_for = self._buttons_depend_on()
        regions, words = self.regions, self.words
        if self._options_of:
            self._add_choice_buttons(controls, column(inset(regions.panel, 10, 8), [FILL, 38])[-1])
        else:
            self._add_review_buttons(controls)
        self._add_playback_buttons(controls, column(inset(regions.tall_card, 10), [FILL, 40])[-1])
        options, close = row(regions.corner_buttons, 2, gap=8)
        toggle = self._toggle_options if self.cursor.judged else None
        style = ButtonStyle.CHOSEN if self._options_of else ButtonStyle.PLAIN
        controls.button(words("review.options"), options, toggle, style, 14)
        controls.button(words("help.close"), close, self.back, size=14)

    def handle(self, action: Input) -> None:
        cursor, bar, chart = self.cursor, track(self.regions), graph(self.regions)
        has_chart = not self._options_of and shows_graph(self.regions, cursor.judged)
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
        self._update_buttons()

    def update(self) -> None:
        self.cursor.review.update()
        self._update_buttons()
        super().update()

    def back(self) -> None:
        self.cursor.review.cancel()
        super().back()

    @property
    def _options_of(self) -> Judged | None:
        """The choice whose moves are listed in place of the verdict."""
        return self.cursor.judged if self._listing_options else None

    def _toggle_options(self) -> None:
        self._listing_options = not self._listing_options

    def _panel(self) -> Panel:
        if judged := self._options_of:
            played = review_text.what_was_played(self.words, judged)
            return OptionsPanel(played, judged.advice, judged.played)
        return ReviewPanel(self.cursor.hand.end, self.cursor.review.progress)

    def _arrows(self, judged: Judged) -> tuple[Arrow, ...]:
        played = Arrow(judged.played, CREAM, self.words("review.tag_played"))
        if judged.weighed.is_worse:
            return played, Arrow(judged.best, label=self.words("review.tag_better"))
        return (played,)

    def _add_review_buttons(self, controls: Controls) -> None:
        regions, progress = self.regions, self.cursor.review.progress
        if not progress.done and not progress.failed:
            controls.progress_bar(progress_rect(regions), len(progress.judged) / progress.choices)
        hand, seat, _, pair, luck = column(inset(regions.panel, 10), [32, 32, FILL, 38, 38], gap=5)
        self._add_pickers(controls, hand, seat)
        self._add_choice_buttons(controls, pair)
        controls.button(self.words("luck.title"), luck, self._open_luck, size=16)

    def _add_pickers(self, controls: Controls, hand_row: FRect, seat_row: FRect) -> None:
        """The arrows on each side of the two headings: which hand, and whose choices."""
        cursor = self.cursor
        for way, mark, end in ((-1, "‹", 0), (1, "›", -1)):
            hand_rect, seat_rect = (row(each, [40, FILL, 40])[end] for each in (hand_row, seat_row))
            hand = cursor.other_hand(way)
            controls.button(
                mark, hand_rect, partial(cursor.open_hand, hand) if hand else None, size=24
            )
            controls.button(mark, seat_rect, partial(cursor.follow_next_seat, way), size=24)

    def _add_choice_buttons(self, controls: Controls, rect: FRect) -> None:
        cursor, (left, right) = self.cursor, row(rect, 2, gap=6)
        next_choice = partial(cursor.go_to_next_choice, 1) if cursor.review.decisions else None
        controls.button(self.words("review.next"), left, next_choice, ButtonStyle.MAIN, 16)
        again = partial(self.app.navigator.try_again, cursor) if cursor.judged else None
        controls.button(self.words("review.again"), right, again, size=16)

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
        return self.cursor.step, self.cursor.review.progress

    def _update_buttons(self) -> None:
        if self._buttons_depend_on() != self._built_for:
            self.app.rebuild()

    def _take_step(self, way: int) -> None:
        self.refresh(self.cursor.take_step(way))

    def _open_luck(self) -> None:
        cursor = self.cursor
        luck = Luck(self.app.profile.judging.judge, cursor.hand)
        self.app.push(LuckScene(self.app, self.players, cursor, luck))
