"""Where the parts of the table are in the window: the felt, racks, plates, pad and panels."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import Rules
from game.layout.chairs import Chair
from game.ui.tween import STANDING, XY, Pose

_EDGE, _GAP = 12, 8
_SIDES = (Chair.LEFT, Chair.RIGHT)


class _Sizes(NamedTuple):
    """The measures that change with the size of the text."""

    top: float  # of the wood above the felt
    side: float
    panel: float
    button: float  # the height of the row under the felt, which has the bottom plate too
    rack_tile: float
    top_plate: XY
    side_plate: XY
    bottom_plate: float
    tray: float
    bubble: float


_USUAL = _Sizes(62, 116, 280, 30, 51, (176, 50), (104, 54), 300, 178, 112)
_LARGE = _Sizes(66, 136, 340, 38, 70, (216, 56), (126, 58), 360, 206, 132)
_SMALL_TILE = 25  # of the racks that are face down


@dataclass(frozen=True)
class Regions:
    """The table's rectangles in a window of some size, in design units."""

    size: XY
    scale: float
    rules: Rules
    with_panel: bool = False  # whether the felt leaves room for `panel`
    large: bool = False  # whether the text is
    with_rack: bool = True  # without, nobody's tiles are face up here, and the felt is deeper

    @cached_property
    def window(self) -> FRect:
        return FRect((0, 0), self.size)

    @cached_property
    def felt(self) -> FRect:
        top, side = self._sizes.top, self._sizes.side
        below = self._sizes.button + 2 * self._rack_tile + 16
        return FRect(side, top, self._right - 2 * side, self.window.height - top - below)

    @cached_property
    def panel(self) -> FRect:
        width = self._sizes.panel
        return FRect(self.window.right - width, self.felt.top, width - _EDGE, self.felt.height - 4)

    # Above the felt

    @cached_property
    def title(self) -> FRect:
        return FRect(14, 6, 182 if self.large else 164, self._sizes.top - 10)

    @cached_property
    def tray(self) -> FRect:
        """The tray for the sleeping tiles. It ends short of the top seat's speech bubble."""
        return FRect(self.title.right + 6, 7, self._sizes.tray, 48)

    @cached_property
    def corner_buttons(self) -> FRect:
        width = 200 if self.large else 176
        return FRect(self.window.right - _EDGE - width, 11, width, 40)

    @property
    def bubble_width(self) -> float:
        return self._sizes.bubble

    # Below the felt. None of it moves when the panel opens.

    @cached_property
    def rack(self) -> FRect:
        top, width = self.felt.bottom + self._sizes.button, self.rules.rack_size * self._rack_pitch
        return FRect(0, top, max(width, 440) + 8, self.window.bottom - top).move_to(
            centerx=self.window.centerx
        )

    @cached_property
    def sort_and_flip(self) -> FRect:
        """The place of the Sort and Flip buttons, one above the other.

        A large rack leaves no room for them beside it.
        """
        if self.large:
            return FRect(_EDGE, self.felt.bottom - 84, self._sizes.side - 20, 82)
        return FRect(self.rack.left - 80, self.card.top + 10, 76, 88)

    @cached_property
    def pad(self) -> FRect:
        beside_the_rack = 0 if self.large or not self.with_rack else 84
        return self.card.move_to(left=_EDGE, width=self.card.width - beside_the_rack)

    @cached_property
    def card(self) -> FRect:
        top = self.felt.bottom + self._sizes.button + _GAP
        width = min(self.window.right - _EDGE - self.rack.right - _GAP, 420)
        return FRect(self.window.right - _EDGE - width, top, width, self.window.bottom - 6 - top)

    @cached_property
    def tall_card(self) -> FRect:
        """The card's place where there is no row of buttons above it."""
        return self.card.union(self.right_buttons.move(0, 8))

    @cached_property
    def left_buttons(self) -> FRect:
        return FRect(_EDGE, self.felt.bottom + 4, 300 if self.large else 276, self._sizes.button)

    @cached_property
    def right_buttons(self) -> FRect:
        return self.left_buttons.move_to(right=self.window.right - _EDGE)

    @cached_property
    def result_card(self) -> FRect:
        """The place of a hand's result, at the least height it needs. A long one grows upward."""
        return self.card.move_to(width=680 if self.large else 616, right=self.card.right)

    @cached_property
    def result_buttons(self) -> FRect:
        card = self.result_card
        return FRect(0, 0, 144, min(100, card.height - 12)).move_to(
            midright=(card.right - 10, card.centery)
        )

    # The seats

    def plate(self, chair: Chair) -> FRect:
        felt, sizes = self.felt, self._sizes
        if chair is Chair.BOTTOM:
            plate = FRect(0, felt.bottom + 2, sizes.bottom_plate, sizes.button - 2)
            plate.centerx = felt.centerx - 70 if self._is_pinwheel else self.window.centerx
            return plate.move_to(left=max(plate.left, self.left_buttons.right + 48))
        if chair is Chair.TOP:
            plate = FRect((0, 5), sizes.top_plate).move_to(centerx=self.window.centerx)
            return plate.move_to(left=max(plate.left, self.tray.right + sizes.bubble + 62))
        # Each side seat sits beside its zone, and leaves room above for its face and its words.
        lower = self._is_pinwheel and chair is Chair.RIGHT
        y = max(felt.top + 164, felt.top + felt.height * (0.48 if lower else 0.33))
        x = sizes.side / 2 if chair is Chair.LEFT else self._right - sizes.side / 2
        return FRect((0, 0), sizes.side_plate).move_to(center=(x, y))

    def portrait(self, chair: Chair, plate: FRect) -> FRect:
        if chair in _SIDES:
            return FRect(0, 0, 72, 72).move_to(midbottom=(plate.centerx, plate.top + 5))
        side = 56 if chair is Chair.TOP else 40
        return FRect(0, 0, side, side).move_to(midright=(plate.left + 4, plate.centery))

    def rack_poses(self, chair: Chair, count: int, *, counting: bool = False) -> list[Pose]:
        """Return the poses of a seat's tiles: as held, or laid out for counting after the hand."""
        plate, places = self.plate(chair), range(count)
        if chair is Chair.TOP:
            room = self.corner_buttons.left - plate.right - (70 if counting else 16)
            pitch = min(_SMALL_TILE + 2, room // max(1, count))
            x, y = plate.right + 22, plate.centery - 1
            return [Pose(x + pitch * i, y, pitch - 2, STANDING) for i in places]
        if chair is Chair.BOTTOM:
            return self._bottom_rack(count, counting)
        top = plate.bottom + self._sizes.button - 10  # under the tag of whoever started
        if counting and count <= 3:
            return [Pose(plate.centerx, top + 20 + 45 * i, 40) for i in places]
        return [
            Pose(plate.centerx + (i % 2 - 0.5) * 54, top + 13 + i // 2 * 29, _SMALL_TILE)
            for i in places
        ]

    def sum_box(self, chair: Chair, count: int) -> FRect:
        """Return the room beside the counted tiles in which they are added up."""
        last = self.rack_poses(chair, max(1, count), counting=True)[-1].rect
        if chair is Chair.TOP:
            left = last.right + 8
            return FRect(left, 4, self.corner_buttons.left - 4 - left, self._sizes.top - 6)
        top = last.bottom + 6
        if chair is Chair.BOTTOM:
            room = self._counting_room
            return FRect(room.left, top, room.width, self.window.bottom - top)
        return self.plate(chair).move_to(top=top, height=self.felt.bottom + 4 - top)

    def sleeping_poses(self, count: int) -> list[Pose]:
        """Return the poses of the sleeping tiles, in two stacks from the bottom layer up."""
        x, y = self.tray.left + 26, self.tray.bottom - 15
        rise = min(3.5, 23 / (count // 2 + 1))
        return [Pose(x + 41 * (i % 2), y - rise * (i // 2), 19) for i in range(count)]

    @property
    def _sizes(self) -> _Sizes:
        return _LARGE if self.large else _USUAL

    @property
    def _right(self) -> float:
        """The right edge of what the panel leaves."""
        return self.window.right - (self._sizes.panel if self.with_panel else 0)

    @property
    def _is_pinwheel(self) -> bool:
        """Whether each seat's zone is the corner on its left, and not the ground before it."""
        return self.rules.seats == 4 and self.rules.zone_of(0) is not None

    @property
    def _rack_tile(self) -> float:
        return self._sizes.rack_tile if self.with_rack else _SMALL_TILE + 2

    @property
    def _rack_pitch(self) -> float:
        return self._rack_tile + 5

    @property
    def _counting_room(self) -> FRect:
        left = self.pad.right + _EDGE
        right = min(self.result_card.left - _EDGE, 2 * self.window.centerx - left)
        return FRect(left, self.rack.top, right - left, self.rack.height)

    def _bottom_rack(self, count: int, counting: bool) -> list[Pose]:
        room, unit, pitch = self.rack, self._rack_tile, self._rack_pitch
        if counting:
            room = self._counting_room
            pitch = min(44, pitch, room.width / max(1, count))
            unit = pitch - 4
        y = room.top + 8 + unit
        return [
            Pose(room.centerx + (i - (count - 1) / 2) * pitch, y, unit, STANDING)
            for i in range(count)
        ]


# A scene asks for its regions on every frame.
regions_for = lru_cache(maxsize=4)(Regions)
