"""A whole turn in one press: from a name plate, down to a tile, and up to the felt."""

from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp
from game.ui.scenes.common.table_scene import TableScene
from game.ui.tween import XY


class SlideToPlay:
    """Follows a press that began on a plate, and hands the table the drag that it turns into."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._pressed = True
        self._last: XY | None = None
        self._chosen: XY | None = None  # in the rack, where the pointer last turned upward
        self._carrying = False

    def handle(self, action: Input) -> bool:
        """True if the table needn't hear of the input."""
        if isinstance(action, PointerUp | PointerDown) or action is Command.FOCUS_LOST:
            self._pressed = False
        if not self._pressed or not isinstance(action, PointerMove):
            return False
        if self._scene.regions.rack.collidepoint(action.at):
            self._browse(action.at)
        elif self._chosen:
            self._carrying = self._scene.handle_tiles(PointerDown(self._chosen))
            self._chosen = None
        self._last = action.at
        return not self._carrying

    def _browse(self, at: XY) -> None:
        """On its way up to the felt the pointer may cross other tiles, which aren't meant."""
        if self._carrying:
            self._carrying = False
            self._scene.table.put_tile_down()
            self._scene.app.redraw()
        rising = self._last is not None and at[1] < self._last[1]
        if self._chosen is None or not rising:
            self._chosen = at
