"""A few tiles on a scrap of felt, to illustrate each part of the rules."""

from typing import NamedTuple

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CORAL, CREAM, FELT, GOLD, WINE
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import Pose

DIAGRAM_SIZE = (184, 140)
_UNIT = 24


class _Diagram(NamedTuple):
    """The tiles and discs of one diagram. Places are in tile units from the middle."""

    tiles: tuple[tuple[tuple[int, int] | None, float, float, float], ...]  # face, x, y, angle
    discs: tuple[tuple[str, str, float, float], ...] = ()  # kind, label, x, y


_DISCS = {
    "end": (COFFEE, CREAM, CREAM),
    "dead": (WINE, CORAL, CREAM),
    "coin": (GOLD, BRASS, COFFEE),
}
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
        (("coin", "20", 2.1, 0),),
    ),
    "opening": _Diagram(
        (((9, 9), 0, 0, 0),),
        tuple(("end", "9", x, y) for x, y in ((-1.8, 0), (1.8, 0), (0, -1.3), (0, 1.3))),
    ),
    "zone": _Diagram(
        (((9, 9), -2, -1.5, 0), ((9, 4), -2, 0, 90), ((4, 7), -1.5, 1.5, 0), ((7, 2), 0.5, 1.5, 0)),
        (("end", "2", 2.2, 1.5),),
    ),
    "passing": _Diagram(
        (((9, 9), -2.2, 0, 90), ((9, 5), -0.7, 0, 0)), (("end", "5", 1, 0), ("coin", "", 2.2, 0))
    ),
    "doubles": _Diagram(
        (((9, 9), -2.2, 0, 90), ((9, 5), -0.7, 0, 0), ((5, 5), 0.8, 0, 90)), (("end", "5", 2, 0),)
    ),
    "first": _Diagram(
        (((8, 3), -1.2, -1.1, 0), ((6, 3), -1.2, 1.1, 0)),
        (
            ("end", "3", 0.5, -1.1),
            ("coin", "1", 1.7, -1.1),
            ("end", "3", 0.5, 1.1),
            ("coin", "2", 1.7, 1.1),
        ),
    ),
}
_DIAGRAMS["ending"] = _DIAGRAMS["score"]


def has_diagram(name: str) -> bool:
    return name in _DIAGRAMS


def draw_diagram(canvas: Canvas, rect: FRect, name: str) -> None:
    tiles, discs = _DIAGRAMS[name]
    canvas.box(rect, FELT, 12, BRASS, 1)
    canvas.tiles(
        PlacedTile(face, Pose(rect.centerx + x * _UNIT, rect.centery + y * _UNIT, _UNIT, angle))
        for face, x, y, angle in tiles
    )
    for kind, label, x, y in discs:
        (fill, rim, ink), at = _DISCS[kind], (rect.centerx + x * _UNIT, rect.centery + y * _UNIT)
        canvas.disc(at, 9 + 3.5 * (len(label) or 1), fill, rim)
        canvas.text(label, TextStyle(15, ink, "Bold"), (at[0], at[1] - 0.5))
