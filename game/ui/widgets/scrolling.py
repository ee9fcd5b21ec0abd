"""A scroll bar, dragged by pygame_gui, and a list of rows that scrolls with one.

pygame_gui's own list needs all its rows at once, and has one line of text for each.
"""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import FRect, Rect
from pygame_gui.elements import UIVerticalScrollBar

from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, GOLD, RIM, WALL, WELL, mixed
from game.ui.paint.symbols import draw_arrow
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.gui_widget import FRAME, GuiWidget, draw_frame, draw_knob
from game.ui.widgets.list_models import ListPosition, ListRows
from game.ui.widgets.theme import SCROLL_BAR_WIDTH

_SHORTEST_KNOB = 0.12  # of the track, so that it can be grabbed however long the list is
_ROW_STEPS = {Command.DOWN: 1, Command.UP: -1}
_PAGE_STEPS = {Command.LATER: 1, Command.EARLIER: -1}
_LIT_ROW = mixed(WALL, RIM, 0.15)


class ScrollBar(GuiWidget):
    """A bar down the right side of its rectangle, which scrolls by whole rows."""

    def __init__(
        self, canvas: Canvas, pixels_per_point: float, rect: FRect, changed: Callable[[], None]
    ) -> None:
        super().__init__(canvas, pixels_per_point, rect, changed)
        self.bar = FRect(0, 0, SCROLL_BAR_WIDTH, rect.height).move_to(topright=rect.topright)
        ends = SCROLL_BAR_WIDTH
        self._up, track, self._down = column(inset(self.bar, FRAME, 0), [ends, FILL, ends], gap=0)
        self._element = UIVerticalScrollBar(Rect(track), 1, self._manager)
        assert self._element.sliding_button
        self._knob = self._element.sliding_button

    @property
    def knob(self) -> FRect:
        return FRect(self._knob.rect)

    def show(self, position: ListPosition, length: int) -> None:
        self.position, self.length = position, length
        position.clamp(length)
        share = max(_SHORTEST_KNOB, position.shown / max(length, position.shown))
        if share != self._element.visible_percentage:
            self._element.set_visible_percentage(share)
        self._knob.set_hold_range(Rect(self._canvas.rect).size)  # a drag may stray from the bar
        if not self._knob.held:
            self._place_knob()

    def scroll(self, rows: int) -> None:
        if rows:
            self.position.first = max(0, min(self.position.first + rows, self._hidden_rows))
            self._changed()

    def handle(self, event: pygame.Event) -> None:
        was_held = self._knob.held
        super().handle(event)
        if was_held and event.type == pygame.MOUSEMOTION:
            travel = max(1, self._element.scrollable_height - self._knob.rect.height)
            first = round(self._hidden_rows * self._element.scroll_position / travel)
            self.scroll(first - self.position.first)
        elif event.type == pygame.MOUSEBUTTONDOWN and not self._knob.held:
            self._click_beside_knob(self._position_of(event))
        elif was_held and not self._knob.held:
            self._place_knob()

    def command(self, command: Command) -> bool:
        """Scroll by a key. At either end, an arrow key goes on to the next control."""
        if command in _PAGE_STEPS:
            self.scroll(_PAGE_STEPS[command] * self.position.shown)
            return True
        step = _ROW_STEPS.get(command)
        if step is None or not 0 <= self.position.first + step <= self._hidden_rows:
            return False
        self.scroll(step)
        return True

    def draw(self, canvas: Canvas) -> None:
        if self._hidden_rows:
            draw_frame(canvas, self.bar, WELL)
            draw_knob(canvas, inset(self.knob, 4, 0), self._knob)
            first = self.position.first
            more_above, more_below = first > 0, first < self._hidden_rows
            draw_arrow(canvas, self._up.center, CREAM if more_above else RIM, up=True)
            draw_arrow(canvas, self._down.center, CREAM if more_below else RIM, up=False)

    @property
    def _hidden_rows(self) -> int:
        return max(0, self.length - self.position.shown)

    def _place_knob(self) -> None:
        travel = 1 - self._element.visible_percentage
        scrolled = self.position.first / max(1, self._hidden_rows)
        self._element.set_scroll_from_start_percentage(scrolled * travel)

    def _click_beside_knob(self, at: tuple[float, float]) -> None:
        """An arrow scrolls by a row, and the track by a page."""
        _, y = at
        if self.bar.collidepoint(at):
            rows = self.position.shown if self._up.bottom < y < self._down.top else 1
            self.scroll(-rows if y < self.knob.centery else rows)


class ScrollList(ScrollBar):
    """Rows of which one is selected. The bar shows only if there are more than fit."""

    focused_by_a_click = True
    _clicked: tuple[ListPosition, int] | None = None
    _keyed = False  # whether the keyboard has brought the focus here

    def show_rows(self, position: ListPosition, rows: ListRows[Any]) -> None:
        self.rows = rows
        self.show(position, len(rows.items))

    @property
    def places(self) -> dict[int, FRect]:
        """Where each row in sight is, by its index."""
        area = self.rect
        if self._hidden_rows:
            area, _ = row(area, [FILL, SCROLL_BAR_WIDTH], gap=FRAME)
        rects = column(area, self.position.shown, gap=FRAME)
        return dict(zip(self.position.visible(self.length), rects, strict=False))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            for index, rect in self.places.items():
                if rect.collidepoint(self._position_of(event)):
                    self._click(index, double=getattr(event, "clicks", 1) > 1)
                    return
        super().handle(event)

    def focus_came(self) -> None:
        self._keyed = True

    def focus_left(self) -> None:
        self._keyed = False

    def command(self, command: Command) -> bool:
        self._keyed, selected = True, self.position.selected
        if command is Command.CONFIRM and self.rows.open and self.length:
            self._open(selected)
            return True
        if command not in _ROW_STEPS:
            return super().command(command)
        if (wanted := selected + _ROW_STEPS[command]) not in range(self.length):
            return False
        self.position.select(wanted)
        self._changed()
        return True

    def draw(self, canvas: Canvas) -> None:
        # Where a click opens a row, only the keyboard has any use for a selection.
        selection_shows = self._keyed or not self.rows.open_on_click
        for index, rect in self.places.items():
            if index == self.position.selected and selection_shows:
                canvas.panel(rect, _LIT_ROW, 10, GOLD, 2)
            else:
                hovered = rect.collidepoint(self._manager.mouse_position)
                canvas.panel(rect, _LIT_ROW if hovered else WELL, 10)
            self.rows.draw(canvas, inset(rect, 18, 0), self.rows.items[index])
        super().draw(canvas)

    def _click(self, index: int, *, double: bool) -> None:
        if not double:
            self._clicked = (self.position, index)
            self.position.select(index)
            self._changed()
            if self.rows.open_on_click:
                self._open(index)
        elif self._clicked == (self.position, index) and not self.rows.open_on_click:
            self._open(index)

    def _open(self, index: int) -> None:
        if self.rows.open:
            self.rows.open(self.rows.items[index])
            self._changed()
