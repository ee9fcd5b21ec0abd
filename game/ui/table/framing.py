"""How much of the board the felt shows, and when the view draws back."""

from game.layout.camera import Camera
from game.layout.geometry import Box, Point
from game.ui.table.regions import Regions

# The short side of a tile, in design units. There are few sizes, so that the view seldom changes.
TILE_SIZES = (56, 48, 42, 38, 35, 32, 29, 26, 23, 20)
# The salida stays in the middle while that leaves the tiles this large: alone, and with a panel.
_CENTRED_DOWN_TO, _CENTRED_BESIDE_A_PANEL = 48, 38
_RIM = 2


def camera_for(regions: Regions, bounds: Box, before: Camera | None = None) -> Camera:
    """Return a view of `bounds`, in design units.

    It is the view `before` for as long as that will do, and it never comes closer than that.
    """
    if before and before.shows(bounds, _ground(regions, 1)):
        return before
    sizes = [size for size in TILE_SIZES if not before or size <= round(before.unit) + 1]
    closest = _fitting(regions, bounds, sizes)
    centred = _fitting(regions, Box.around((bounds, bounds.mirrored)), sizes)
    enough = _CENTRED_BESIDE_A_PANEL if regions.with_panel else _CENTRED_DOWN_TO
    return centred if round(centred.unit) >= min(round(closest.unit), enough) else closest


def _fitting(regions: Regions, bounds: Box, sizes: list[int]) -> Camera:
    """Return the closest camera that shows `bounds`, in design units.

    It is fitted in real pixels, where the size of a tile must be a whole number.
    """
    scale = regions.scale
    units = [round(size * scale) for size in sizes]
    unit, (x, y) = Camera.fitting(bounds, _ground(regions, scale), units)
    return Camera(unit / scale, Point(x / scale, y / scale))


def _ground(regions: Regions, scale: float) -> Box:
    felt = regions.felt.inflate(-2 * _RIM, -2 * _RIM)
    return Box(*(edge * scale for edge in (felt.left, felt.top, felt.right, felt.bottom)))
