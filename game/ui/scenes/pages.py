"""What the pages of choices share: rows of buttons, each with a name and a line of explanation."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.app import App
from game.ui.buttons import Look
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, FADED
from game.ui.paint.lettering import Style

LEFT, RIGHT, TOP, COLUMN, ROW = 70, 660, 112, 550, 98
NAME, NOTE = Style(18, CREAM, "Bold"), Style(16, FADED)
_CHOICE = Style(16, face="Bold")

Options = Sequence[tuple[str, bool, Callable[[], None]]]  # label, whether chosen, press


def draw_room(canvas: Canvas) -> None:
    canvas.table(canvas.rect.inflate(-56, -56))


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
        look = Look.CHOSEN if chosen else Look.PLAIN
        place = FRect(x, rect.top, width - 6, rect.height)
        app.controls.button(label, place, press, look, _CHOICE.size)
        x += width


def add_row(app: App, row: FRect, options: Options) -> None:
    add_choices(app, FRect(row.left, row.top + 27, row.width, 38), options)


def draw_row(canvas: Canvas, row: FRect, name: str, note: str) -> None:
    canvas.text(name, NAME, row.topleft, "topleft", row.width)
    canvas.text(note, NOTE, (row.left, row.top + 68), "topleft", row.width)
