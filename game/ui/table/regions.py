"""Where the parts of the table are in the window. Every word at the table has its home here."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import Rules
from game.layout.chairs import Chair
from game.ui.tween import STANDING, XY, Pose

SIDES = (Chair.LEFT, Chair.RIGHT)

_EDGE, _GAP, _RAIL = 12, 8, 9
_SMALL_TILE, _TINY_TILE = 25, 13  # of the others' racks: with room to be read, and without
_LOOKER = 84  # the width of the face on the rack's tray
_FIGURE = 150  # the most that shows of a player at the side


class _Sizes(NamedTuple):
    """The measures that change with the size of the text."""

    top: float  # of the wall above the felt
    side: float
    panel: float
    button: float  # the height of the row under the felt, which has the bottom plate too
    line: float  # of a plate or a slip
    rack_tile: float
    top_plate: float
    bottom_plate: float
    tray: float
    bubble: float
    end_number: float  # its radius


_USUAL = _Sizes(74, 120, 280, 30, 18, 51, 196, 330, 178, 112, 23)
_LARGE = _Sizes(78, 140, 340, 38, 24, 70, 232, 372, 206, 132, 28)


@dataclass(frozen=True)
class Regions:
    """The table's rectangles in a window of some size, in design units."""

    size: XY
    scale: float
    rules: Rules
    with_panel: bool = False  # whether the felt leaves room for `panel`
    large: bool = False  # whether the text is
    with_rack: bool = True  # without, nobody's tiles are face up here, and the felt is deeper
    shared: bool = False  # whether people take turns at the rack's tray, which is then no seat's

    @cached_property
    def window(self) -> FRect:
        return FRect((0, 0), self.size)

    @cached_property
    def felt(self) -> FRect:
        top, side = self._sizes.top, self._sizes.side
        below = self._sizes.button + 2 * self._rack_tile + 12
        return FRect(side, top, self._right - 2 * side, self.window.height - top - below)

    @cached_property
    def boards(self) -> tuple[FRect, ...]:
        """The wood: a rail around the felt, and a leaf at each side that a player sits behind."""
        window, rail = self.window, self.felt.inflate(2 * _RAIL, 2 * _RAIL)
        left, right = (self._leaf_top(chair) for chair in SIDES)
        return (
            rail,
            FRect(-40, left, rail.left + 80, window.height),
            FRect(rail.right - 40, right, window.width - rail.right + 80, window.height),
            FRect(-40, self.felt.bottom - 40, window.width + 80, window.height - rail.bottom + 90),
        )

    @cached_property
    def panel(self) -> FRect:
        width = self._sizes.panel
        top = self.felt.top - _RAIL + 1
        return FRect(self.window.right - width, top, width - _EDGE, self.felt.bottom - 4 - top)

    @property
    def end_number_radius(self) -> float:
        """The size of the number at an open end, which stays however small the tiles become."""
        return self._sizes.end_number

    # Above the felt

    @cached_property
    def title(self) -> FRect:
        return FRect(14, 5, 182 if self.large else 164, 58)

    @cached_property
    def tray(self) -> FRect:
        """The tray for the sleeping tiles. It ends short of the top seat's speech bubble."""
        return FRect(self.title.right + 6, 9, self._sizes.tray, 48)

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
            centerx=self.window.centerx + (_LOOKER / 2 if self.shared else 0)
        )

    @cached_property
    def looker(self) -> FRect:
        """The place on a shared tray for the face and name of whoever is looking."""
        return self.rack.move_to(width=_LOOKER, right=self.rack.left)

    @cached_property
    def rack_tray(self) -> FRect:
        whole = self.rack.union(self.looker) if self.shared else self.rack
        return FRect(whole.left, whole.top + 1, whole.width, whole.height + 20)

    @cached_property
    def pad(self) -> FRect:
        return self.card.move_to(left=_EDGE)

    @cached_property
    def card(self) -> FRect:
        """The home of whatever the table has to tell: prompts, reasons and news."""
        top = self.felt.bottom + self._sizes.button + _GAP
        width = min(self.window.right - _EDGE - self.rack.right - _GAP, 420)
        return FRect(self.window.right - _EDGE - width, top, width, self.window.bottom - 5 - top)

    @cached_property
    def card_buttons(self) -> FRect:
        """The foot of the card, when the next step is a button."""
        return self.card.move_to(height=46, bottom=self.card.bottom)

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

    # The seats

    def plate(self, chair: Chair) -> FRect:
        sizes = self._sizes
        if chair is Chair.BOTTOM:
            plate = FRect(0, self.felt.bottom + 2, sizes.bottom_plate, sizes.button - 2)
            least = self.left_buttons.right + 48
            crowded = self.shared or self._has_zones or self.large
            return plate.move_to(left=least if crowded else self.window.centerx - plate.width / 2)
        if chair is Chair.TOP:
            left = max(self.window.centerx - 50, self.tray.right + sizes.bubble + 104)
            return FRect(left, 5, sizes.top_plate, 2 * sizes.line + 18 - 4 * self.large)
        plate = FRect(0, self._leaf_top(chair) + 5, sizes.side - 14, self._side_plate_height)
        return plate.move_to(left=5 if chair is Chair.LEFT else self.felt.right + _RAIL)

    def portrait(self, chair: Chair) -> FRect:
        """Return the room for a seat's figure, or at the bottom for its face."""
        plate = self.plate(chair)
        if chair in SIDES:
            left = 0 if chair is Chair.LEFT else self.felt.right + _RAIL + 2
            room = FRect(left, 0, self._sizes.side - _RAIL - 2, _FIGURE)
            return room.move_to(bottom=self._leaf_top(chair) - 1)
        if chair is Chair.TOP:
            return FRect(plate.left - 92, 0, 90, self.felt.top - _RAIL)
        return FRect(0, 0, 40, 40).move_to(bottomright=(plate.left + 2, plate.bottom + 3))

    def slip(self, chair: Chair) -> FRect:
        """Return the place of the paper that says what a seat did on its last turn."""
        plate, size = self.plate(chair), (self._sizes.side - 14, self._sizes.line + 7)
        if chair in SIDES:
            return FRect((plate.left, plate.bottom + 4), size)
        slip = FRect((plate.right + 6, plate.top - 2), size)
        return slip if chair is Chair.TOP else slip.move_to(centery=plate.centery)

    def own_rack(self, count: int) -> list[Pose]:
        """Return the poses of the tiles on the rack's tray."""
        room, unit, pitch = self.rack, self._rack_tile, self._rack_pitch
        return [
            Pose(room.centerx + (i - (count - 1) / 2) * pitch, room.top + 5 + unit, unit, STANDING)
            for i in range(count)
        ]

    def rack_poses(self, chair: Chair, count: int, *, face_up: bool = False) -> list[Pose]:
        """Return the poses of a seat's tiles. Face up, they may take its slip's room."""
        slip, places = self.slip(chair), range(count)
        if chair in SIDES:
            top = slip.top + 15 if face_up else slip.bottom + 17
            return [
                Pose(slip.centerx + (i % 2 - 0.5) * 53, top + i // 2 * 28, _SMALL_TILE)
                for i in places
            ]
        if chair is Chair.TOP and face_up:
            pitch = min(_SMALL_TILE + 2, (self.corner_buttons.left - slip.left) // max(1, count))
            x, y = slip.left + pitch / 2, self.plate(chair).centery
            return [Pose(x + pitch * i, y, pitch - 2, STANDING) for i in places]
        if chair is Chair.TOP:
            x, y = slip.left + 8, self.felt.top - _RAIL - _TINY_TILE - 2
            return [Pose(x + (_TINY_TILE + 2) * i, y, _TINY_TILE, STANDING) for i in places]
        if face_up or not self.shared:
            return self.own_rack(count)
        left = slip.right + 14
        pitch = min(_TINY_TILE + 1, (self.right_buttons.left - left) // self.rules.rack_size)
        return [Pose(left + pitch * i, slip.centery, _TINY_TILE - 1, STANDING) for i in places]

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
    def _has_zones(self) -> bool:
        return self.rules.zone_of(0) is not None

    @property
    def _side_plate_height(self) -> float:
        """A plate has room for a name on two lines, the count, and one or two lines more."""
        return self._sizes.line * (5 if self._has_zones else 4) + 4

    def _leaf_top(self, chair: Chair) -> float:
        """Return where the wood starts at a side. Each seat's plate is level with its own zone."""
        rows = -(-self.rules.rack_size // 2)
        below = self._side_plate_height + self._sizes.line + 20 + 28 * rows
        lower = self._has_zones and self.rules.seats == 4 and chair is Chair.RIGHT
        share = 0.5 if lower else 0.34 if self._has_zones else 0.38
        return round(min(self.felt.top + self.felt.height * share, self.felt.bottom - below))

    @property
    def _rack_tile(self) -> float:
        if not self.with_rack:
            return _SMALL_TILE + 2
        fits = (self.window.width - 2 * 264 - _LOOKER * self.shared) // self.rules.rack_size - 5
        return min(self._sizes.rack_tile, fits)

    @property
    def _rack_pitch(self) -> float:
        return self._rack_tile + 5


# A scene asks for its regions on every frame.
regions_for = lru_cache(maxsize=4)(Regions)
