"""The tiles on the table as a phone draws them, laid out as the laptop lays them out."""

from math import ceil, floor

from game.engine.actions import Play
from game.engine.position import Position
from game.engine.tiles import Tile
from game.layout.board import lay_out_board
from game.layout.geometry import Box
from game.phones.reports import Message

_STEP = 2
_FAR = 200  # tiles' widths: as good as endless, which JSON can't say


def board_message(position: Position, home: int, since: int) -> Message:
    """Describe the board with seat `home` at the bottom, in units of a tile's short side.

    The tiles laid from turn `since` on say who laid them.
    """
    layout = lay_out_board(position.rules, position.board, home)
    recent = {move.tile: by for by, move in position.turns[since:] if isinstance(move, Play)}
    tiles = [
        {"halves": [tile.high, tile.low], "at": [*spot.near, *spot.far], "by": recent.get(tile)}
        for tile, spot in layout.laid.items()
    ]
    # In whole steps, so that the view stays still for most moves.
    bounds = layout.bounds(over=True).grown(0.25)
    left, right = _STEP * floor(bounds.left / _STEP), _STEP * ceil(bounds.right / _STEP)
    top, bottom = floor(bounds.top), ceil(bounds.bottom)
    return {
        "box": [left, top, right - left, bottom - top],
        "tiles": tiles,
        "tips": [[*slot.near] for slot in layout.slots],
        "zones": [_within_reach(zone) for zone in layout.zones],
    }


def chains(position: Position) -> list[list[str]]:
    """Return each arm's tiles from the salida outward, with the half that joins on first."""
    board, written = position.board, []
    for index, arm in enumerate(board.arms):
        assert board.salida is not None, "an arm grows from the salida"
        written.append(_joined(board.salida.low if index else board.salida.high, arm.tiles))
    return written


def _joined(end: int, tiles: tuple[Tile, ...]) -> list[str]:
    written = []
    for tile in tiles:
        written.append(f"{end}-{tile.other(end)}")
        end = tile.other(end)
    return written


def _within_reach(zone: Box) -> list[float]:
    left, top, right, bottom = (max(-_FAR, min(_FAR, side)) for side in zone)
    return [left, top, right - left, bottom - top]
