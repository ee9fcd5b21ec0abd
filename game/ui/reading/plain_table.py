"""The table in the largest text: the ends, the last turns and the rack, as numerals."""

from pygame import FRect

from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, WHITE
from game.ui.paint.text_sprites import TextStyle
from game.ui.reading.telling import OpenEnd, RackTile, TableFacts
from game.ui.tween import XY
from game.ui.widgets.boxes import FILL, centred, column, inset, row

Targets = list[tuple[FRect, XY | Command]]  # places here, and what a press on each stands for

YELLOW, GREY = (255, 226, 60), (170, 170, 170)
TEXT = TextStyle(30, WHITE)
NUMERAL = TextStyle(96, BLACK, "Bold")  # whose figures are 68 tall

_TURN = TextStyle(42, YELLOW, "Bold")
_ENDS_HEIGHT, _RACK_HEIGHT, _TILE_WIDTH, _SLOTS = 124, 228, 116, 10
_FACTS_WIDTH, _NUMBER_WIDTH, _LINE = 560, 96, 42


def draw_plain_table(
    canvas: Canvas, area: FRect, table: TableFacts, actions: Targets, tiles: Targets
) -> FRect:
    """Draw the table, note its `tiles` and other `actions`, and return the room that is left."""
    ends, middle, rack = column(area, [_ENDS_HEIGHT, FILL, _RACK_HEIGHT], gap=8)
    for end, place in zip(table.ends, row(ends, max(1, len(table.ends))), strict=False):
        _draw_end(canvas, place, end)
        actions.append((place, end.at))
    facts, rest = row(middle, [_FACTS_WIDTH, FILL])
    turn, *lines, score = column(facts, [58, *[_LINE] * 4, FILL], gap=0)
    canvas.label(table.turn, _TURN, turn)
    for text, line in zip(table.last_turns, lines, strict=False):
        canvas.label(text, TEXT._replace(face="Bold", smallest=28), line)
    canvas.paragraph(table.score, TEXT._replace(size=28), score, "midleft")
    if table.uncover and table.uncover.action:
        canvas.box(cue := inset(rack, 160, 30), YELLOW, 14)
        canvas.paragraph(table.uncover.label, _TURN._replace(colour=BLACK), cue, "center")
        actions.append((cue, table.uncover.action))
    width = min(_TILE_WIDTH, rack.width / max(_SLOTS, len(table.rack)) - 8)
    places = centred(rack, len(table.rack) * (width + 8))
    for tile, place in zip(table.rack, row(places, max(1, len(table.rack)), 8), strict=False):
        _draw_tile(canvas, place, tile)
        tiles.append((place, tile.at))
    return rest


def _draw_end(canvas: Canvas, rect: FRect, end: OpenEnd) -> None:
    lit = YELLOW if end.takes_the_tile else WHITE
    canvas.box(rect, BLACK, 12, lit, 12 if end.is_aimed_at else 3)
    number, caption = row(inset(rect, 12, 4), [_NUMBER_WIDTH, FILL])
    if end.number is not None:
        canvas.box(inset(number, 0, 4), lit, 10)
        canvas.text(str(end.number), NUMERAL, number.center)
    canvas.paragraph(end.caption, TEXT._replace(size=28, face="Bold"), caption, "midleft")


def _draw_tile(canvas: Canvas, rect: FRect, tile: RackTile) -> None:
    """Draw a tile as two numerals. One that can't be played is white on black, not faint."""
    fill = YELLOW if tile.is_picked else BLACK if tile.is_dim else WHITE
    ink = WHITE if fill == BLACK else BLACK
    canvas.box(rect, fill, 12, GREY if fill == BLACK else fill, 3)
    canvas.fill(centred(rect, rect.width - 24, 4), ink)
    for number, half in zip(tile.halves, column(rect, 2, gap=0), strict=True):
        canvas.text(str(number), NUMERAL._replace(colour=ink), half.center)
