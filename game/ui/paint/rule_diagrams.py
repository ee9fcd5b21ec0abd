"""A few tiles on a scrap of felt, to illustrate each part of the rules."""

from typing import NamedTuple

from pygame import FRect

from game.text.translator import Translator
from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CORAL, CREAM, FELT, GOLD, SIDES, WINE
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY, Pose

DIAGRAM_SIZE = (184, 140)
_UNIT, _RADIUS = 24, 13


class _DiagramZone(NamedTuple):
    """A zone in a diagram: its owner, its edges, and whether it is open."""

    seat: int
    edges: tuple[float, float, float, float]  # left, top, right, bottom
    is_open: bool = False


class _Diagram(NamedTuple):
    """The tiles and marks of one diagram. Places are in tile units from the middle."""

    tiles: tuple[tuple[tuple[int, int] | None, float, float, float], ...]  # face, x, y, angle
    marks: tuple[tuple[str, str, float, float], ...] = ()  # kind, label, x, y
    zones: tuple[_DiagramZone, ...] = ()
    hub: XY | None = None


_X, _Y = 3.8, 2.9  # the edges of a diagram
_WHOLE = (-_X, -_Y, _X, _Y)
_DIAGRAMS = {
    "deal": _Diagram(
        (
            *((None, -2.1 + 2.1 * n, -1.5, 0) for n in range(3)),
            *(
                (face, -2.2 + 1.1 * n, 1, 90)
                for n, face in enumerate(((6, 5), (6, 1), (4, 4), (3, 2), (5, 0)))
            ),
        )
    ),
    "salida": _Diagram((((6, 6), 0, 0, 90),), (("end", "6", -1.3, 0), ("end", "6", 1.3, 0))),
    "matching": _Diagram(
        (((2, 5), -1.5, 0, 0), ((5, 5), 0, 0, 90), ((5, 3), 1.5, 0, 0)),
        (("end", "2", -3.1, 0), ("end", "3", 3.1, 0)),
    ),
    "domino": _Diagram(
        (((4, 1), -1, -1.2, 0), ((1, 6), 1, -1.2, 0), ((4, 6), 0, 1.2, -12)),
        (("end", "4", -2.7, -1.2), ("end", "6", 2.7, -1.2)),
    ),
    "tranca": _Diagram(
        (((3, 0), -1.5, 0, 0), ((0, 0), 0, 0, 90), ((0, 3), 1.5, 0, 0)),
        (("dead", "3", -3.1, 0), ("dead", "3", 3.1, 0)),
    ),
    "score": _Diagram(
        (((6, 4), -2, 0, 90), ((5, 2), -0.8, 0, 90), ((2, 1), 0.4, 0, 90)),
        (("points", "20", 2.1, 0),),
    ),
    "opening": _Diagram(
        (((9, 9), 0, 0, 0),),
        tuple(("end", "9", x, y) for x, y in ((-2.4, 0), (2.4, 0), (0, -2.15), (0, 2.15))),
        (
            _DiagramZone(0, (-_X, 1, 1, _Y)),
            _DiagramZone(1, (1, -1, _X, _Y)),
            _DiagramZone(2, (-1, -_Y, _X, -1)),
            _DiagramZone(3, (-_X, -_Y, -1, 1)),
        ),
        hub=(0, 0),
    ),
    "zone": _Diagram(
        (((9, 9), 1.9, -1.2, 0), ((9, 4), 1.9, 0.9, 90), ((7, 4), 0.4, 1.4, 0)),
        (("end", "7", -1.3, 1.4), ("padlock", "", -2.6, -1.7)),
        (_DiagramZone(0, _WHOLE),),
        hub=(1.9, -1.2),
    ),
    "passing": _Diagram(
        (((9, 5), -1.5, 0.8, 0),),
        (("end", "5", 0.3, 0.8), ("coin", "", 1.6, 0.8), ("padlock", "open", -2.5, -1.6)),
        (_DiagramZone(1, _WHOLE, is_open=True),),
    ),
    "doubles": _Diagram(
        (((9, 5), -1.5, 0.8, 0), ((5, 5), 0, 0.8, 90)),
        (("end", "5", 1.3, 0.8), ("tick", "", 2.6, 0.8), ("padlock", "", -2.6, -1.7)),
        (_DiagramZone(2, _WHOLE),),
    ),
    "first": _Diagram(
        (((8, 3), -2.2, -1.45, 0), ((6, 3), -2.2, 1.45, 0)),
        (
            ("end", "3", -0.45, -1.45),
            ("tick", "", 0.8, -1.45),
            ("coin", "1", 2.4, -1.45),
            ("end", "3", -0.45, 1.45),
            ("cross", "", 0.8, 1.45),
            ("coin", "2", 2.4, 1.45),
        ),
        (
            _DiagramZone(1, (-_X, -_Y, _X, 0), is_open=True),
            _DiagramZone(2, (-_X, 0, _X, _Y), is_open=True),
        ),
    ),
}
_DIAGRAMS["ending"] = _DIAGRAMS["score"]


def has_diagram(name: str) -> bool:
    return name in _DIAGRAMS


def draw_diagram(canvas: Canvas, rect: FRect, name: str, words: Translator) -> None:
    def place(x: float, y: float) -> XY:
        return rect.centerx + x * _UNIT, rect.centery + y * _UNIT

    diagram = _DIAGRAMS[name]
    canvas.box(rect, FELT, 12, BRASS, 1)
    tiles = [
        PlacedTile(face, Pose(*place(x, y), _UNIT, turn)) for face, x, y, turn in diagram.tiles
    ]
    for seat, (left, top, right, bottom), is_open in diagram.zones:
        area = FRect(place(left, top), ((right - left) * _UNIT, (bottom - top) * _UNIT))
        zone_marks.draw_zone(canvas, area.inflate(-3, -3), SIDES[seat], is_open)
    if diagram.hub:
        zone_marks.draw_hub(canvas, place(*diagram.hub), _UNIT)
    canvas.tiles(tiles)
    for kind, label, x, y in diagram.marks:
        _draw_mark(canvas, words, kind, label, place(x, y))


def _draw_mark(canvas: Canvas, words: Translator, kind: str, label: str, at: XY) -> None:
    match kind:
        case "end":
            zone_marks.draw_end_number(canvas, at, _RADIUS, int(label), CREAM)
        case "dead":
            zone_marks.draw_end_number(canvas, at, _RADIUS, int(label), CORAL, WINE)
        case "coin":
            zone_marks.draw_coin(canvas, at, _RADIUS + 1, label and words(f"zone.place_{label}"))
        case "padlock":
            zone_marks.draw_padlock(canvas, at, 32, CREAM, label == "open")
        case "tick" | "cross":
            zone_marks.draw_tick_or_cross(canvas, at, _RADIUS, tick=kind == "tick")
        case "points":
            canvas.disc(at, 19, GOLD, BRASS)
            canvas.text(label, TextStyle(15, COFFEE, "Bold"), (at[0], at[1] - 0.5))
