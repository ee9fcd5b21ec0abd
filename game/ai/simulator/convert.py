"""Conversions between the engine's positions and moves and the simulator's arrays."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.ai.simulator.dealing import new_tables
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import INDEX, TILES, Ints, TileSets, set_of
from game.engine.actions import Action, Play
from game.engine.position import Position
from game.engine.tiles import Rack

ONE_TABLE = np.zeros(1, np.intp)


def tables_by_turn(position: Position) -> Iterator[TableBatch]:
    """Yield the table before each turn, and then as it is now.

    It is one object, changed in place.
    """
    opener = position.choosers[0] if position.opener is None else position.opener
    tables = new_tables(position.rules, position.opening, opener)
    for _, move in position.turns:
        yield tables
        tables.advance(*moves_as_arrays([move]))
    yield tables


def table_of(position: Position) -> TableBatch:
    """Return the position as a batch of one table."""
    *_, now = tables_by_turn(position)
    return now


def moves_as_arrays(moves: Sequence[Action]) -> tuple[Ints, Ints, Ints]:
    """Convert one move for each table to the arrays that `TableBatch.advance` takes."""
    plays = [
        (table, INDEX[move.tile], move.arm or 0)
        for table, move in enumerate(moves)
        if isinstance(move, Play)
    ]
    playing, tile, arm = np.array(plays, np.intp).reshape(-1, 3).T
    return playing, tile, arm


def distinct_plays(table: TableBatch, rack: Rack) -> tuple[TileSets, MoveBatch, list[Play]]:
    """Return the rack and the distinct plays of the seat on turn at one table.

    The plays come both as a batch and as `Play`s. The seat must have some.
    """
    held = np.array([set_of(rack)])
    moves = MoveBatch.among(table.reach() & held)
    pairs = zip(moves.tile.tolist(), moves.arm.tolist(), strict=True)
    return held, moves, [Play(TILES[tile], arm if table.turns else None) for tile, arm in pairs]
