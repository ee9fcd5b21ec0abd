"""From the engine's account of a hand to the arrays, and back."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.ai.simulator.move_batch import Moves
from game.ai.simulator.table_batch import Tables
from game.ai.simulator.tile_sets import INDEX, TILES, Ints, Sets, set_of
from game.engine.actions import Action, Play
from game.engine.position import Position
from game.engine.tiles import Rack

ONE_TABLE = np.zeros(1, np.intp)


def moments(position: Position) -> Iterator[Tables]:
    """The table before each turn, and as it is now: one object, which changes."""
    opener = position.choosers[0] if position.opener is None else position.opener
    tables = Tables.dealt(position.rules, position.opening, opener)
    for _, move in position.turns:
        yield tables
        tables.advance(*laid([move]))
    yield tables


def table_of(position: Position) -> Tables:
    *_, now = moments(position)
    return now


def laid(moves: Sequence[Action]) -> tuple[Ints, Ints, Ints]:
    """A move for each table, as `Tables.advance` takes them."""
    plays = [
        (table, INDEX[move.tile], move.arm or 0)
        for table, move in enumerate(moves)
        if isinstance(move, Play)
    ]
    playing, tile, arm = np.array(plays, np.intp).reshape(-1, 3).T
    return playing, tile, arm


def choice(table: Tables, rack: Rack) -> tuple[Sets, Moves, list[Play]]:
    """The distinct plays of the seat on turn at one table, which must have some."""
    held = np.array([set_of(rack)])
    moves = Moves.among(table.reach() & held)
    pairs = zip(moves.tile.tolist(), moves.arm.tolist(), strict=True)
    return held, moves, [Play(TILES[tile], arm if table.turns else None) for tile, arm in pairs]
