"""How one arm of tiles winds: rows back and forth, each joined to the next by a single tile.

A double always lies crosswise on the tile before it and never makes the turn itself. Two doubles
can't follow each other, so keeping one unit spare at the end of a row is always enough.
"""

from dataclasses import dataclass, replace

from game.layout.geometry import Point, Spot

# By an arm's third row the view has drawn back, so there is room for rows that much longer.
_THIRD_ROW, _LATER_ROWS = 6, 3


@dataclass(frozen=True, slots=True)
class ArmPath:
    """The area in which an arm winds, and the directions that it takes there."""

    outward: Point  # each row lies further this way
    across: Point  # the first row runs this way
    span: tuple[float, float]  # where rows end, measured along `across`
    stem: bool = False  # whether it starts with one tile outward, and not with a row

    @property
    def first_heading(self) -> Point:
        """The way that the arm leaves the salida."""
        return self.outward if self.stem else self.across


@dataclass(frozen=True, slots=True)
class ArmTip:
    """The growing end of an arm."""

    path: ArmPath
    at: Point  # the centre of the open half, or of the whole tile if it lies crosswise
    heading: Point
    row: Point  # the way this row runs or, while heading outward, the way the next one will
    crosswise: bool = False
    length: int = 0  # how many tiles the arm has

    def lay(self, *, double: bool) -> tuple[Spot, "ArmTip"]:
        """Return where the next tile goes, and the tip after it."""
        if double:
            centre, side = self.at.step(self.heading, 1), self.heading.quarter_turn
            spot = Spot(centre.step(side, -0.5), centre.step(side, 0.5))
            return spot, replace(self, at=centre, crosswise=True, length=self.length + 1)
        heading, row = self._next_heading()
        if heading != self.heading and self.crosswise:
            near = self.at.step(heading, 1.5)  # off the end of the double
        elif heading == self.path.outward or (self.path.stem and self.length == 1):
            near = self.at.step(heading, 1)
        else:
            # Into a row the tile lies across the tip, not beside it, which leaves a unit of
            # felt between rows even where two doubles face each other.
            near = self.at.step(self.heading, 1)
        far = near.step(heading, 1)
        return Spot(near, far), ArmTip(self.path, far, heading, row, length=self.length + 1)

    def _next_heading(self) -> tuple[Point, Point]:
        path = self.path
        if self.heading == path.outward:
            return (self.row if self.length else self.heading), self.row
        reach = self.at.along(self.heading)
        limit = path.span[1] if self.row == path.across else -path.span[0]
        if self.row == path.across and self.at.along(path.outward) >= _THIRD_ROW:
            limit += _LATER_ROWS
        if reach + 3.5 <= limit:  # this tile, and a double after it
            return self.row, self.row
        return path.outward, self.row.reverse
