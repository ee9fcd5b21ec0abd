"""How one arm of tiles winds: rows back and forth, each joined to the next by a single tile.

A double always lies crosswise on the tile before it and never makes the turn itself. Two doubles
can't follow each other, so keeping one unit spare at the end of a row is always enough.
"""

from dataclasses import dataclass, replace

from game.layout.geometry import Point, Spot


@dataclass(frozen=True, slots=True)
class ArmPath:
    """The area in which an arm winds, and the directions that it takes there."""

    outward: Point  # each row lies further this way
    across: Point  # the first row runs this way
    span: tuple[float, float]  # where rows end, measured along `across`
    stem: float = 0  # for an arm that starts outward, the nearest that its first row may lie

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

    def lay(self, *, double: bool) -> tuple[Spot, "ArmTip"]:
        """Where the next tile goes, and the tip after it."""
        if double:
            centre, side = self.at.step(self.heading, 1), self.heading.quarter_turn
            spot = Spot(centre.step(side, -0.5), centre.step(side, 0.5))
            return spot, replace(self, at=centre, crosswise=True)
        heading, row = self._next_heading()
        if heading != self.heading and self.crosswise:
            near = self.at.step(heading, 1.5)  # off the end of the double
        elif heading == self.path.outward:
            near = self.at.step(heading, 1)
        else:
            # Into a row the tile lies across the tip, not beside it, which leaves a unit of
            # felt between rows even where two doubles face each other.
            near = self.at.step(self.heading, 1)
        far = near.step(heading, 1)
        return Spot(near, far), ArmTip(self.path, far, heading, row)

    def _next_heading(self) -> tuple[Point, Point]:
        path = self.path
        reach = self.at.along(self.heading)
        if self.heading == path.outward:
            row_would_lie = reach if self.crosswise else reach + 1
            return (self.row if row_would_lie >= path.stem else self.heading), self.row
        limit = path.span[1] if self.row == path.across else -path.span[0]
        if reach + 3.5 <= limit:  # this tile, and a double after it
            return self.row, self.row
        return path.outward, self.row.reverse
