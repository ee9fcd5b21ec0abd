"""What the pages share: the room, tabs, long lists, and rows of choices with their explanations."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import islice
from typing import TypeVar

from pygame import FRect

from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, FADED
from game.ui.paint.text_sprites import TextStyle
from game.ui.scene import Scene
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.dialog import TITLE

T = TypeVar("T")

LEFT, RIGHT, TOP, COLUMN, ROW = 70, 660, 112, 550, 98
NAME, NOTE = TextStyle(18, CREAM, "Bold"), TextStyle(16, FADED)
_CHOICE = TextStyle(16, face="Bold")

Options = Sequence[tuple[str, bool, Callable[[], None]]]  # label, whether chosen, press


def draw_room(canvas: Canvas) -> None:
    canvas.table(canvas.rect.inflate(-56, -56))


class Page(Scene):
    """A scene that fills the window, under a title."""

    def update(self) -> None:
        self.app.navigator.show_notice()

    def draw_page(self, canvas: Canvas, title: str) -> None:
        draw_room(canvas)
        canvas.text(title, TITLE, (canvas.page.centerx, canvas.page.top + 70), width=1100)

    def add_done(self, canvas: Canvas) -> None:
        done = canvas.on_page(930, 612, 280, 56)
        self.app.controls.button(self.words("setup.done"), done, self.back, ButtonStyle.MAIN, 24)


class Pager:
    """Which part of a long list is showing, with buttons for the rest."""

    def __init__(self, app: App, size: int) -> None:
        self._app, self.size, self.first = app, size, 0
        self._more = False

    def page(self, items: Iterable[T]) -> list[T]:
        """Takes no more of `items` than it must. A page that has emptied gives the one before."""
        found = list(islice(items, self.first + self.size + 1))
        self.first = min(self.first, max(0, len(found) - 1) // self.size * self.size)
        self._more = len(found) > self.first + self.size
        return found[self.first : self.first + self.size]

    def add_buttons(self, room: FRect) -> None:
        if not self.first and not self._more:
            return
        half = FRect(room.topleft, (room.width / 2 - 5, room.height))
        for key, rect, way in (("back", half, -1), ("on", half.move_to(right=room.right), 1)):
            press = partial(self.turn, way) if (self._more if way > 0 else self.first) else None
            self._app.controls.button(self._app.profile.words(f"pager.{key}"), rect, press, size=16)

    def turn(self, way: int) -> None:
        self.first = max(0, self.first + way * self.size)
        self._app.rebuild()

    def handle(self, action: Input) -> bool:
        if action in (Command.EARLIER, Command.LATER):
            self.turn(1 if action is Command.LATER else -1)
            return True
        return False


class ListPage(Page):
    """A page with a list that may need turning."""

    def __init__(self, app: App, per_page: int) -> None:
        super().__init__(app)
        self._pager = Pager(app, per_page)

    def handle(self, action: Input) -> None:
        if not self._pager.handle(action):
            super().handle(action)


def in_two_columns(canvas: Canvas, place: int, rows: int) -> FRect:
    return canvas.on_page((LEFT, RIGHT)[place // rows], TOP + ROW * (place % rows), COLUMN, ROW)


def add_choices(app: App, rect: FRect, options: Options) -> None:
    """Evenly spaced, unless it is too crowded for that."""
    crowded = rect.width / len(options) < 130
    widths = (app.canvas.text_width(label, _CHOICE) for label, _, _ in options)
    shares = [width + 20 if crowded else 1 for width in widths]
    x = rect.left
    for share, (label, chosen, press) in zip(shares, options, strict=True):
        width = (rect.width + 6) * share / sum(shares)
        look = ButtonStyle.CHOSEN if chosen else ButtonStyle.PLAIN
        place = FRect(x, rect.top, width - 6, rect.height)
        app.controls.button(label, place, press, look, _CHOICE.size)
        x += width


def add_tabs(
    app: App, rect: FRect, labels: dict[str, str], chosen: str, choose: Callable[[str], None]
) -> None:
    def turn_to(tab: str) -> None:
        choose(tab)
        app.rebuild()

    add_choices(app, rect, [(labels[tab], tab == chosen, partial(turn_to, tab)) for tab in labels])


def add_row(app: App, row: FRect, options: Options) -> None:
    add_choices(app, FRect(row.left, row.top + 27, row.width, 38), options)


def draw_row(canvas: Canvas, row: FRect, name: str, note: str) -> None:
    canvas.text(name, NAME, (row.left, row.top + 12), "midleft", row.width)
    canvas.text(note, NOTE, (row.left, row.top + 78), "midleft", row.width)
