"""The largest text: any screen as white words on black, with nothing else.

The screen is still laid out as usual, unseen. A press here is passed on to its own place there.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, WHITE
from game.ui.paint.text_sprites import TextStyle
from game.ui.reading.plain_table import GREY, TEXT, YELLOW, Targets, draw_plain_table
from game.ui.reading.telling import Choice, Telling
from game.ui.tween import XY
from game.ui.widgets.boxes import FILL, column, inset, row

_LABEL, _TITLE = TEXT._replace(size=32, face="Bold"), TEXT._replace(size=40, face="Bold")
_GAP, _PADDING, _ARROWS_WIDTH = 10, 16, 76


class _Cell(NamedTuple):
    """A line of text, or the lines of a choice, in a row of the list."""

    lines: list[tuple[str, TextStyle]]
    width: float
    choice: Choice | None = None
    is_heading: bool = False


class PlainView:
    """Draws a screen's words as a list that is turned a page at a time."""

    def __init__(self) -> None:
        self._actions: Targets = []
        self._tiles: Targets = []
        self._turns: dict[Command, FRect] = {}  # the arrows that have somewhere to go
        self._starts = [0]  # the first row of each page
        self._page = 0
        self._shown: object = None
        self._focus: Choice | None = None

    def tile_at(self, at: XY) -> XY | Command | None:
        """Return what a press on a tile means. It acts at once, so that the tile can be dragged."""
        return _pressed(self._tiles, at)

    def action_at(self, at: XY) -> XY | Command | None:
        """Take a click, and return what it means to the screen, if anything."""
        for turn, arrow in self._turns.items():
            if arrow.collidepoint(at):
                self.turn(turn)
                return None
        return _pressed(self._actions, at)

    def turn(self, way: Command) -> bool:
        """Turn to the earlier or the later page, and return whether there was one."""
        page = self._page + (1 if way is Command.LATER else -1)
        if is_there := 0 <= page < len(self._starts):
            self._page = page
        return is_there

    def draw(
        self, canvas: Canvas, telling: Telling, choices: Sequence[Choice], code: Surface | None
    ) -> None:
        """Draw over everything. A `code` is a picture that a camera must still be able to read."""
        canvas.take_back(0)
        canvas.tooltips.clear()
        canvas.fill(canvas.rect, BLACK)
        self._actions, self._tiles, area = [], [], inset(canvas.page, 20, 8)
        if telling.table:
            area = draw_plain_table(canvas, area, telling.table, self._actions, self._tiles)
        if code:
            area, square = row(area, [FILL, code.width / canvas.scale + _GAP])
            canvas.picture(code, square.center)
        area, arrows = row(area, [FILL, _ARROWS_WIDTH])
        # The next step stays in sight, however long the rest is.
        if main := next((each for each in choices if each.is_main), None):
            cell = _cell_for(canvas, main, area.width)
            area, foot = column(area, [FILL, _height(canvas, cell)])
            self._draw_cell(canvas, foot, cell)
        others = [each for each in choices if each is not main]
        rows = list(_rows(canvas, telling, others, area.width))
        self._find_pages(
            canvas, rows, area.height, (telling.lines[:1], telling.table and telling.lines)
        )
        self._draw_page(canvas, area, rows)
        self._draw_arrows(canvas, arrows)

    def _find_pages(
        self, canvas: Canvas, rows: Sequence[list[_Cell]], height: float, subject: object
    ) -> None:
        """Break the rows into pages, and turn to the focus if it has moved."""
        if subject != self._shown:
            self._shown, self._page = subject, 0
        self._starts, used, focus = [0], 0.0, None
        for number, cells in enumerate(rows):
            # A heading stays on the page of its choices.
            together = rows[number : number + (2 if cells[0].is_heading else 1)]
            if used and used + sum(_pitch(canvas, each) for each in together) > height:
                self._starts, used = [*self._starts, number], 0
            used += _pitch(canvas, cells)
            for cell in cells:
                if cell.choice and cell.choice.has_focus and (focus := cell.choice) != self._focus:
                    self._page = len(self._starts) - 1
        self._focus, self._page = focus, min(self._page, len(self._starts) - 1)

    def _draw_page(self, canvas: Canvas, area: FRect, rows: Sequence[list[_Cell]]) -> None:
        first, last = [*self._starts, len(rows)][self._page : self._page + 2]
        top = area.top
        for cells in rows[first:last]:
            left, height = area.left, _height(canvas, *cells)
            top += _pitch(canvas, cells) - height
            for cell in cells:
                self._draw_cell(canvas, FRect(left, top, cell.width, height), cell)
                left += cell.width + _GAP
            top += height

    def _draw_cell(self, canvas: Canvas, rect: FRect, cell: _Cell) -> None:
        text, ink = rect, None
        if choice := cell.choice:
            fill = YELLOW if choice.is_main else WHITE if choice.is_chosen else BLACK
            ink = BLACK if fill != BLACK else WHITE if choice.action else GREY
            canvas.box(rect, fill, 10, ink if fill == BLACK else fill, 3)
            if choice.has_focus:
                canvas.box(rect.inflate(10, 10), (*YELLOW, 0), 14, YELLOW, 8)
            if choice.action:
                self._actions.append((rect, choice.action))
            text = inset(rect, _PADDING, _GAP)
        top = text.top
        for line, style in cell.lines:
            height = canvas.line_height(style)
            inked = style._replace(colour=ink or style.colour)
            canvas.text(line, inked, (text.left, top + height / 2), "midleft")
            top += height

    def _draw_arrows(self, canvas: Canvas, rect: FRect) -> None:
        self._turns = {}
        up, down = column(rect, 2)
        for way, place, step in ((Command.EARLIER, up, -1), (Command.LATER, down, 1)):
            if 0 <= self._page + step < len(self._starts):
                self._turns[way], (x, y) = place, place.center
                canvas.box(place, BLACK, 10, WHITE, 3)
                tip, base = y + 24 * step, y - 24 * step
                canvas.polygon([(x - 28, base), (x + 28, base), (x, tip)], YELLOW)


def _pressed(targets: Targets, at: XY) -> XY | Command | None:
    return next((action for rect, action in targets if rect.collidepoint(at)), None)


def _rows(
    canvas: Canvas, telling: Telling, choices: Sequence[Choice], width: float
) -> Iterator[list[_Cell]]:
    """Yield the text a line at a time, and then as many choices to a row as fit."""
    for number, text in enumerate(telling.lines):
        is_title = not number and not telling.table and len(text) < 40
        style = _TITLE._replace(colour=YELLOW) if is_title else TEXT
        yield from ([_Cell([line], width)] for line in _wrapped(canvas, text, style, width))
    cells: list[_Cell] = []
    group, height = "", 0
    for choice in sorted(choices, key=lambda each: each.action is Command.LATER):
        cell = _cell_for(canvas, choice, width, with_note=not telling.table)
        is_full = sum(each.width + _GAP for each in cells) + cell.width > width
        is_apart = choice.group != group or (choice.control_height != height and not telling.table)
        if cells and (is_full or is_apart or len(cell.lines) != len(cells[0].lines)):
            yield cells
            cells = []
        if choice.group and choice.group != group:
            yield [_Cell([(choice.group, _LABEL._replace(colour=YELLOW))], width, is_heading=True)]
        cells, group, height = [*cells, cell], choice.group, choice.control_height
    if cells:
        yield cells


def _cell_for(canvas: Canvas, choice: Choice, width: float, *, with_note: bool = True) -> _Cell:
    room = width - 2 * _PADDING
    lines = list(_wrapped(canvas, choice.label, _LABEL, room))
    if choice.note and not choice.group and with_note:
        lines += _wrapped(canvas, choice.note, TEXT, room)
    widest = max((canvas.text_width(*line) for line in lines), default=0)
    needed, half = widest + 2 * _PADDING, (width - _GAP) // 2
    # Those of two lines make even columns.
    return _Cell(lines, needed if len(lines) == 1 else half if needed <= half else width, choice)


def _height(canvas: Canvas, *cells: _Cell) -> float:
    tallest = max(sum(canvas.line_height(style) for _, style in cell.lines) for cell in cells)
    return tallest + (2 * _GAP if cells[0].choice else 0)


def _pitch(canvas: Canvas, cells: list[_Cell]) -> float:
    """Return a row's height with the gap above it, which lines of text do without."""
    is_text = cells[0].choice is None and cells[0].lines[0][1] == TEXT
    return _height(canvas, *cells) + (0 if is_text else _GAP)


def _wrapped(
    canvas: Canvas, text: str, style: TextStyle, width: float
) -> Iterator[tuple[str, TextStyle]]:
    """Break text into lines between its words, or inside one that is too long, such as a path."""
    for paragraph in text.splitlines():
        rest = paragraph.strip()
        while rest:
            length = canvas.letters_that_fit(rest, style, width)
            if length < len(rest) and " " in rest[: length + 1]:
                length = rest.rindex(" ", 0, length + 1)
            yield rest[:length], style
            rest = rest[length:].lstrip()
