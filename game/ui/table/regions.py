"""Where the parts of the table are in the window: the felt, racks, plates, pad and panels."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from pygame import FRect

from game.layout.camera import Camera
from game.layout.chairs import Chair
from game.layout.geometry import Box, Point
from game.ui.tween import STANDING, XY, Pose

_TOP, _SIDE, _BOTTOM = 64, 128, 148
_PANEL = 296
_LARGEST_TABLE_TILE = 50
RACK_TILE, RACK_PITCH = 51, 56


@dataclass(frozen=True)
class Regions:
    """The table's rectangles in a window of some size, in design units."""

    size: XY
    scale: float
    seats: int
    with_panel: bool = False  # whether the felt leaves room for `panel`

    @cached_property
    def window(self) -> FRect:
        return FRect((0, 0), self.size)

    @cached_property
    def felt(self) -> FRect:
        return FRect(_SIDE, _TOP, self._right - 2 * _SIDE, self.window.height - _TOP - _BOTTOM)

    @cached_property
    def panel(self) -> FRect:
        return FRect(self.window.right - _PANEL, _TOP, _PANEL - 12, self.felt.height)

    @cached_property
    def corner_buttons(self) -> FRect:
        return FRect(self.window.right - 188, 12, 176, 40)

    @cached_property
    def tray(self) -> FRect:
        """For the sleeping tiles. It ends short of the top seat's speech bubble."""
        return FRect(184, 8, 178, 48)

    @cached_property
    def pad(self) -> FRect:
        return FRect(12, self.felt.bottom + 14, 252, 124)

    @cached_property
    def rack(self) -> FRect:
        rack = FRect(0, self.felt.bottom + 28, 10 * RACK_PITCH + 8, 116)
        return rack.move_to(centerx=self.window.centerx)

    @cached_property
    def card(self) -> FRect:
        return FRect(self.window.right - 348, self.felt.bottom + 14, 336, 124)

    @cached_property
    def result_card(self) -> FRect:
        return FRect(self.window.right - 628, self.felt.bottom + 32, 616, 108)

    @cached_property
    def result_buttons(self) -> FRect:
        return FRect(self.result_card.right - 156, self.result_card.top + 10, 144, 90)

    @property
    def _right(self) -> float:
        """The right edge of what the panel leaves."""
        return self.window.right - _PANEL if self.with_panel else self.window.right

    def camera(self, bounds: Box) -> Camera:
        """Fitted in real pixels, where tiles must be whole numbers, then put in design units."""
        ground, scale = self.felt.inflate(-14, -14), self.scale
        ground.height -= 4  # the bottom name plate overlaps the edge
        edges = (ground.left, ground.top, ground.right, ground.bottom)
        fitted = Camera.fitting(
            bounds, Box(*(e * scale for e in edges)), _LARGEST_TABLE_TILE * scale
        )
        return Camera(fitted.unit / scale, Point(fitted.origin.x / scale, fitted.origin.y / scale))

    def plate(self, chair: Chair) -> FRect:
        felt = self.felt
        if chair is Chair.BOTTOM:
            return FRect(0, felt.bottom - 5, 250, 28).move_to(centerx=self.window.centerx)
        if chair is Chair.TOP:
            return FRect(0, 7, 176, 50).move_to(centerx=self.window.centerx)
        # With three seats, the side seats' zones are the upper corners.
        y = felt.top + felt.height * (0.3 if self.seats == 3 else 0.42)
        x = _SIDE / 2 if chair is Chair.LEFT else self._right - _SIDE / 2
        return FRect(0, 0, 116, 56).move_to(center=(x, y))

    @property
    def plate_aside(self) -> FRect:
        """For the bottom seat, well clear of someone else's rack."""
        return FRect(self.felt.left + 12, self.felt.bottom - 17, 196, 27)

    def margin_button(self, place: int, *, right: bool = False) -> FRect:
        """Beside the felt's lower corners. The lowest `place` is -1."""
        x = self._right - _SIDE + 12 if right else 12
        return FRect(x, self.felt.bottom + 8 + 37 * place, _SIDE - 24, 33)

    def portrait(self, chair: Chair, plate: FRect) -> FRect:
        if chair in (Chair.LEFT, Chair.RIGHT):
            return FRect(0, 0, 72, 72).move_to(midbottom=(plate.centerx, plate.top + 5))
        side = 56 if chair is Chair.TOP else 40
        return FRect(0, 0, side, side).move_to(midright=(plate.left + 4, plate.centery))

    def rack_poses(self, chair: Chair, count: int, *, counting: bool = False) -> list[Pose]:
        """A seat's tiles: as held, or laid out for counting once the hand is over."""
        plate, places = self.plate(chair), range(count)
        if chair is Chair.TOP:
            pitch = min(28, 224 / max(1, count)) if counting else 28  # leaves room for the sum
            x, y = plate.right + 24, plate.centery - 1
            return [Pose(x + pitch * i, y, pitch - 2, STANDING) for i in places]
        if chair is Chair.BOTTOM:
            return self._bottom_rack(count, counting)
        top = plate.bottom + 16
        if counting and count <= 4:
            return [Pose(plate.centerx, top + 20 + 45 * i, 40) for i in places]
        return [
            Pose(plate.centerx + (i % 2 - 0.5) * 58, top + 14 + i // 2 * 32, 27) for i in places
        ]

    def sum_box(self, chair: Chair, count: int) -> FRect:
        """Room beside the counted tiles to add them up."""
        last = self.rack_poses(chair, max(1, count), counting=True)[-1].rect
        if chair is Chair.TOP:
            return FRect(last.right + 10, 4, self.window.right - 204 - last.right, _TOP - 6)
        if chair is Chair.BOTTOM:
            return FRect(self._counting_room.x, last.bottom + 8, self._counting_room.width, 24)
        return FRect(self.plate(chair).x, last.bottom + 8, self.plate(chair).width, 78)

    def sleeping_poses(self, count: int) -> list[Pose]:
        """Two stacks, from the bottom layer up."""
        x, y = self.tray.left + 26, self.tray.bottom - 15
        rise = min(3.5, 23 / (count // 2 + 1))
        return [Pose(x + 41 * (i % 2), y - rise * (i // 2), 19) for i in range(count)]

    @property
    def _counting_room(self) -> FRect:
        left = self.pad.right + 12
        right = min(self.result_card.left - 12, 2 * self.window.centerx - left)
        return FRect(left, self.rack.top, right - left, self.rack.height)

    def _bottom_rack(self, count: int, counting: bool) -> list[Pose]:
        room, unit, pitch, y = self.rack, float(RACK_TILE), float(RACK_PITCH), self.rack.centery - 1
        if counting:
            room = self._counting_room
            pitch = min(44, room.width / max(1, count))
            unit, y = pitch - 4, room.top + 44
        return [
            Pose(room.centerx + (i - (count - 1) / 2) * pitch, y, unit, STANDING)
            for i in range(count)
        ]


# A scene asks for its regions on every frame.
regions_for = lru_cache(maxsize=4)(Regions)
