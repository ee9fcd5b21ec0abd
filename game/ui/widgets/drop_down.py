"""A drop-down menu, opened and chosen from by pygame_gui."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Rect
from pygame_gui.elements import UIButton, UIDropDownMenu
from pygame_gui.elements.ui_drop_down_menu import UIExpandedDropDownState

from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, PAPER, RULED, veiled
from game.ui.paint.symbols import draw_arrow, draw_tick
from game.ui.widgets.boxes import FILL, inset, row
from game.ui.widgets.gui_widget import FRAME, GuiWidget, draw_frame
from game.ui.widgets.list_models import MenuOption, chosen_index
from game.ui.widgets.theme import CONTROL_HEIGHT, PAPER_LABEL, PAPER_NOTE

_ARROW_WIDTH = 20
_STEPS = {Command.DOWN: 1, Command.UP: -1}


class DropDown(GuiWidget):
    """Shows the chosen option, and opens a list of them all, which must fit above or below it."""

    def __init__(
        self,
        canvas: Canvas,
        pixels_per_point: float,
        rect: FRect,
        changed: Callable[[], None],
        count: int,
    ) -> None:
        super().__init__(canvas, pixels_per_point, rect, changed)
        self._ids = [("", f"#option_{index}") for index in range(count)]
        fits_below = rect.bottom + count * CONTROL_HEIGHT < canvas.rect.bottom
        self._menu = UIDropDownMenu(
            list(self._ids),
            self._ids[0],
            Rect(inset(rect, FRAME)),
            self._manager,
            object_id=None if fits_below else "#upward",
        )
        self.marked: int | None = None  # the row that the arrow keys have reached

    def show(self, options: Sequence[MenuOption]) -> None:
        self.options, self.chosen = options, chosen_index(options) or 0
        self._menu.selected_option = self._ids[self.chosen]

    @property
    def is_open(self) -> bool:
        return bool(self._buttons)

    @property
    def rows(self) -> list[FRect]:
        """Where each option is, while the list is open."""
        return [FRect(button.rect) for button in self._buttons]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.marked = None
            if self.rect.unionall(self.rows).collidepoint(self._position_of(event)):
                super().handle(event)
            else:
                self.focus_left()
        else:
            super().handle(event)

    def command(self, command: Command) -> bool:
        marked = self.chosen if self.marked is None else self.marked
        if command is Command.CONFIRM and not self.is_open:
            self.marked = self.chosen
            self._toggle()
        elif not self.is_open:
            return False
        elif command in _STEPS:
            self.marked = (marked + _STEPS[command]) % len(self.options)
        elif command is Command.CONFIRM:
            self._choose(marked)
        elif command is Command.CANCEL:
            self.focus_left()
        else:
            return False
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        for button in self._buttons:  # the tick marks it, and a selected row ignores the pointer
            if button.is_selected:
                button.unselect()

    def focus_left(self) -> None:
        if self.is_open:
            self._toggle()

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows
        whole = self.rect.unionall([inset(each, -FRAME) for each in rows])
        if rows:
            canvas.panel_shadow(whole, 10)
        draw_frame(canvas, whole, PAPER)
        super().draw(canvas)
        arrow = _write(canvas, inset(self.rect, FRAME), self.options[self.chosen])
        draw_arrow(canvas, arrow.center, INK, up=self.is_open)
        for index, rect in enumerate(rows):
            canvas.rule(rect.left, rect.top, rect.width, RULED)
            beside = _write(canvas, rect, self.options[index])
            if index == self.chosen:
                draw_tick(canvas, beside.center, INK)
            if index == self.marked:
                canvas.box(rect, veiled(INK, 0), FRAME, INK, 3)

    @property
    def _buttons(self) -> list[UIButton]:
        state = self._menu.current_state
        if isinstance(state, UIExpandedDropDownState) and state.options_selection_list:
            return [item["button_element"] for item in state.options_selection_list.item_list]
        return []

    def _relay(self, message: pygame.Event) -> None:
        # Left to itself, pygame_gui stays open when the option already chosen is clicked.
        if message.ui_element in self._buttons:
            self._choose(self._buttons.index(message.ui_element))
        else:
            super()._relay(message)

    def _choose(self, index: int) -> None:
        self._toggle()
        self.options[index].choose()
        self._changed()

    def _toggle(self) -> None:
        assert self._menu.current_state
        self._menu.current_state.should_transition = True
        self.update(0)


def _write(canvas: Canvas, rect: FRect, option: MenuOption) -> FRect:
    """Write an option in a row, and return the place left for an arrow or a tick."""
    line, arrow = row(inset(rect, 10, 0), [FILL, _ARROW_WIDTH])
    label = canvas.label(option.label, PAPER_LABEL, line)
    if option.note:
        _, beside = row(line, [label.width, FILL])
        canvas.label(option.note, PAPER_NOTE, beside, "midright")
    return arrow
