"""What a scene's `build` has laid out, and which part of it the pointer and the keyboard are on.

The widgets are imported when first used: pygame_gui is slow to load, and Home needs none.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVar, cast

import pygame
from pygame import FRect

from game.text.names import LONGEST_NAME
from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp
from game.ui.paint.canvas import Canvas
from game.ui.paint.dirty_rects import Blit
from game.ui.paint.text_sprites import TextStyle
from game.ui.widgets.button import Button, ButtonStyle, Picture, draw_button
from game.ui.widgets.focus import FOCUS_KEYS, draw_focus_ring, next_focus
from game.ui.widgets.list_models import ListPosition, ListRows, MenuOption

if TYPE_CHECKING:
    from game.ui.widgets.gui_widget import GuiWidget
    from game.ui.widgets.scrolling import ScrollBar
    from game.ui.widgets.text_field import TextField

P = ParamSpec("P")
T = TypeVar("T")
W = TypeVar("W", bound="GuiWidget")
Control: TypeAlias = "Button | GuiWidget"

NOWHERE = (-1.0, -1.0)

_KEYBOARD_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT, pygame.TEXTEDITING)


class ControlName(NamedTuple):
    """The name of a choice, and what its present value means."""

    rect: FRect
    name: str
    note: str


class Controls:
    """The buttons, widgets, labels and pictures of one scene."""

    def __init__(self, canvas: Canvas, pixels_per_point: float, changed: Callable[[], None]):
        """Start with nothing laid out. `changed` is called after any control has done its work."""
        self.canvas, self._pixels_per_point, self._changed = canvas, pixels_per_point, changed
        self.items: list[Control] = []  # in the order that Tab visits them
        self.names: list[ControlName] = []
        self.focus: int | None = None
        self.pointer = NOWHERE
        self._focus_shows = False  # only once the keyboard has been used
        self._held: FRect | None = None  # a place, so that a press outlasts a rebuild
        self._pictures: list[Callable[[], object]] = []
        self._button_blits: dict[object, list[Blit]] = {}  # the table draws them on every frame
        self._fields: list[TextField] = []
        self._scrolling: ScrollBar | None = None
        self._widgets: dict[object, GuiWidget] = {}  # kept across rebuilds: they are slow to make
        self._widget_pointed_at: GuiWidget | None = None

    # Laying out

    def clear(self) -> None:
        self.items, self._pictures, self._fields, self._scrolling = [], [], [], None
        self.names = []
        self._button_blits.clear()

    def button(
        self,
        label: str,
        rect: FRect,
        press: Callable[[], object] | None,
        look: ButtonStyle = ButtonStyle.PLAIN,
        size: float = 18,
        note: str = "",
        picture: Picture | None = None,
    ) -> None:
        """Add a button. With no `press`, it is shown but disabled."""
        self.items.append(Button(rect, label, press, look, size, note, picture))

    def name(self, rect: FRect, name: str, note: str = "") -> None:
        """Say what the controls in `rect` are for, to someone who can't see the label by them."""
        self.names.append(ControlName(rect, name, note))

    def label(self, text: str, style: TextStyle, rect: FRect, anchor: str = "midleft") -> None:
        self.picture(Canvas.label, text, style, rect, anchor)

    def paragraph(self, text: str, style: TextStyle, rect: FRect, anchor: str = "topleft") -> None:
        self.picture(lambda canvas: canvas.paragraph(text, style, rect, anchor))

    def picture(
        self, draw: Callable[Concatenate[Canvas, P], object], *args: P.args, **options: P.kwargs
    ) -> None:
        """Have `draw` called with the canvas and these arguments, under the controls."""
        self._pictures.append(lambda: draw(self.canvas, *args, **options))

    def progress_bar(self, rect: FRect, share: float) -> None:
        """Add a bar that is filled to a `share` from 0 to 1."""
        from game.ui.widgets.progress_bar import ProgressBar

        bar = self._widget(ProgressBar, rect)
        bar.show(share)
        self.picture(bar.draw)

    def field(
        self,
        text: str,
        hint: str,
        rect: FRect,
        typed: Callable[[str], None],
        *,
        longest: int = LONGEST_NAME,
        selected: bool = False,
    ) -> None:
        """Add a text field. A `selected` one has the cursor, and typing replaces its text."""
        from game.ui.widgets.text_field import TextField

        is_new = (TextField, *rect) not in self._widgets
        field = self._widget(TextField, rect)
        field.show(text, hint, typed, longest)
        self.items.append(field)
        self._fields.append(field)
        if selected and is_new:
            field.focus_came()
            field.select_all()

    def drop_down(self, rect: FRect, options: Sequence[MenuOption]) -> None:
        from game.ui.widgets.drop_down import DropDown

        menu = self._widget(DropDown, rect, len(options))
        menu.show(options)
        self.items.append(menu)

    def scroll_bar(self, rect: FRect, position: ListPosition, length: int) -> None:
        """Add a bar for `length` rows that the scene lays out itself, unless they all fit."""
        position.clamp(length)
        if length > position.shown:
            from game.ui.widgets.scrolling import ScrollBar

            self._scrolling = self._widget(ScrollBar, rect)
            self._scrolling.show(position, length)
            self.items.append(self._scrolling)

    def scroll_list(self, rect: FRect, position: ListPosition, rows: ListRows[T]) -> None:
        from game.ui.widgets.scrolling import ScrollList

        self._scrolling = scroll_list = self._widget(ScrollList, rect)
        scroll_list.show_rows(position, rows)
        self.items.append(scroll_list)

    def _widget(self, kind: type[W], rect: FRect, *more: int) -> W:
        key = (kind, *rect, *more)
        if key not in self._widgets:
            made = kind(self.canvas, self._pixels_per_point, rect, self._changed, *more)
            self._widgets[key] = made
        return cast(W, self._widgets[key])

    # Input

    @property
    def typing(self) -> TextField | None:
        return next((field for field in self._fields if field.is_typing), None)

    @property
    def opened(self) -> GuiWidget | None:
        """The drop-down that is open, if any."""
        return next((widget for widget in self._widgets.values() if widget.is_open), None)

    @property
    def hovered(self) -> Control | None:
        under = (item for item in self.items if item.rect.collidepoint(self.pointer))
        return self.opened or next(under, None)

    @property
    def label_pointed_at(self) -> str | None:
        return hovered.label if isinstance(hovered := self.hovered, Button) else None

    @property
    def follows_pointer(self) -> bool:
        """Whether a widget may change with each move of the pointer."""
        return self._widget_pointed_at is not None

    @property
    def focused(self) -> Control | None:
        return dict(enumerate(self.items)).get(self.focus) if self.focus is not None else None

    def handle(self, event: pygame.Event, action: Input | None) -> bool:
        """Take the input that comes before the scene's. True if it was used."""
        if isinstance(action, PointerDown | PointerMove | PointerUp):
            return self._point(event, action)
        if event.type == pygame.MOUSEWHEEL and self._scrolling and not self.opened:
            self._scrolling.scroll(-event.y)
            return True
        if event.type == pygame.KEYDOWN and self.typing and self.typing.composing:
            return True  # Enter, Escape and the arrows are the input method's for now
        if event.type in _KEYBOARD_EVENTS and self.typing:
            self.typing.handle(event)
        return isinstance(action, Command) and bool(self.opened and self.opened.command(action))

    def command(self, command: Command) -> None:
        """Work the control that has the focus, move the focus, or press the main button."""
        self._focus_shows = True
        if command in (Command.UP, Command.DOWN) and not (self.focused or self.typing):
            self._give_focus(self._scrolling)
        focused = self.focused
        if focused and not isinstance(focused, Button) and focused.command(command):
            return
        if command in FOCUS_KEYS:
            self._move_focus(command)
        elif command in (Command.EARLIER, Command.LATER) and self._scrolling and not self.opened:
            self._scrolling.command(command)
        elif command is Command.CONFIRM:
            self._press(focused if isinstance(focused, Button) else self._main_button)

    @property
    def is_scrolling_by_key(self) -> bool:
        return self._scrolling is not None and self.focused is self._scrolling

    @property
    def focus_shows(self) -> bool:
        """Whether the keyboard was used last, rather than the pointer."""
        return self._focus_shows

    def start_typing(self, *, selected: bool = True) -> None:
        """Put the cursor in the first field, with its text selected or else at its end."""
        self._give_focus(field := self._fields[0])
        field.focus_came()
        if selected:
            field.select_all()
        else:
            field.go_to_end()

    def stop_typing(self) -> None:
        """End the typing. The focus stays on the field, so that Tab goes on from there."""
        if field := self.typing:
            self._give_focus(field)
            field.focus_left()

    def drop_focus(self) -> None:
        """End any typing, and close any drop-down."""
        self._give_focus(None)

    def take_over_from(self, other: Controls) -> None:
        """Become the controls on top. The pointer stays where it is, and so does a held press."""
        self.pointer, self._held = other.pointer, other._held
        other.drop_focus()
        other._point_at(None)

    def destroy(self) -> None:
        for widget in self._widgets.values():
            widget.destroy()

    @property
    def _main_button(self) -> Button | None:
        buttons = (item for item in self.items if isinstance(item, Button))
        return next((button for button in buttons if button.look.is_main), None)

    def _point(self, event: pygame.Event, action: PointerDown | PointerMove | PointerUp) -> bool:
        self.pointer = action.at
        item = self.hovered
        if isinstance(action, PointerDown):
            self._held = item.rect if item else None
            self._focus_shows = False
            self._give_focus(item)
            if isinstance(item, Button) or (item and not item.focused_by_a_click):
                self.focus = None
        held = next((each for each in self.items if each.rect == self._held), None)
        target = held or item  # a drag goes on when the pointer strays
        self._point_at(None if isinstance(target, Button) else target)
        if self._widget_pointed_at:
            self._widget_pointed_at.handle(event)
        if isinstance(action, PointerUp) and self._held:
            self._held = None
            if isinstance(item, Button) and item is held:
                self._press(item)
            return True
        return isinstance(action, PointerDown) and item is not None

    def _point_at(self, widget: GuiWidget | None) -> None:
        if self._widget_pointed_at and self._widget_pointed_at is not widget:
            self._widget_pointed_at.pointer_left()
        self._widget_pointed_at = widget

    def _press(self, button: Button | None) -> None:
        if button and button.press:
            button.press()
            self._changed()

    def _move_focus(self, key: Command) -> None:
        usable = {
            index: item.rect
            for index, item in enumerate(self.items)
            if not isinstance(item, Button) or item.press
        }
        active = self.typing or self.opened
        there = next_focus(usable, self.items.index(active) if active else self.focus, key)
        self._give_focus(None if there is None else self.items[there])
        if (focused := self.focused) and not isinstance(focused, Button):
            focused.focus_came()

    def _give_focus(self, item: Control | None) -> None:
        self.focus = next((index for index, each in enumerate(self.items) if each is item), None)
        for widget in self._widgets.values():
            if widget is not item:
                widget.focus_left()

    # Drawing

    def draw(self, seconds: float) -> None:
        """Draw everything. The cursor blinks by the `seconds` since the last drawing."""
        for field in self._fields:
            field.update(seconds)
        opened, focused = self.opened, self.focused
        self.draw_under(opened, self.hovered, focused if self._focus_shows else None)
        if opened:
            opened.draw(self.canvas)
        elif focused and self._focus_shows:
            draw_focus_ring(self.canvas, focused.rect)

    def draw_under(
        self,
        top: Control | None = None,
        hovered: Control | None = None,
        focused: Control | None = None,
    ) -> None:
        """Draw everything but `top` and the focus ring. Left to its defaults, nothing is lit."""
        for picture in self._pictures:
            picture()
        if self.canvas.is_blank:
            self._button_blits.clear()
        for item in self.items:
            if isinstance(item, Button):
                awake = item is focused and item.look is ButtonStyle.QUIET
                self._draw_button(item, hovered=item is hovered or awake)
            elif item is not top:
                item.draw(self.canvas)

    def _draw_button(self, button: Button, *, hovered: bool) -> None:
        held = hovered and button.rect == self._held
        if (key := (id(button), hovered, held)) not in self._button_blits:
            draw = partial(draw_button, self.canvas, button, hovered=hovered, held=held)
            self._button_blits[key] = self.canvas.record(draw)
        self.canvas.blit_all(self._button_blits[key])
