"""Playing many simulated hands to the end."""

from collections.abc import Callable

import numpy as np

from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.scoring import LastTiles, Outcomes, score
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import BIT, DOUBLES, SUIT, Floats, Ints, TileSets, size, union

# Scores the moves of the seat on turn. For each choice it gets the table and that seat's rack.
MoveScorer = Callable[[TableBatch, Ints, TileSets, MoveBatch], Floats]


class Playouts:
    """A batch of hands in play: the tables, and a rack for every seat at each."""

    def __init__(self, tables: TableBatch, racks: TileSets) -> None:
        """Start from these tables and `racks`, which is (seat, table).

        Both arguments are changed as the hands are played.
        """
        self.tables, self.racks = tables, racks
        self.live = np.ones(len(tables), np.bool_)
        self._last_tiles = LastTiles(*np.zeros((3, len(tables)), np.bool_))

    def copies(self, tables: Ints) -> "Playouts":
        """Return a new batch of the hands at these indexes, which must be live, and may repeat."""
        return Playouts(self.tables.copies(tables), self.racks.take(tables, axis=1))

    def play_out(self, player: MoveScorer) -> Outcomes:
        """Play every hand to its end, with `player` choosing for every seat."""
        while self.live.any():
            self.take_turn(player)
        return self.outcomes()

    def take_turn(self, player: MoveScorer) -> None:
        rack = self.racks[self.tables.turn]
        playable = self.tables.reach() & (rack * self.live)
        options = size(playable).sum(axis=0, dtype=np.uint8)
        forced, free = np.flatnonzero(options == 1), np.flatnonzero(options > 1)
        only = playable.take(forced, axis=1)
        tile = size(union(only) - np.uint64(1)).astype(np.intp)
        arm = sum(number * (tiles != 0) for number, tiles in enumerate(only))
        if len(free):
            moves = MoveBatch.among(playable.take(free, axis=1))
            best = moves.best(player(self.tables, free, rack[free], moves))
            tile, arm = np.append(tile, moves.tile[best]), np.append(arm, moves.arm[best])
        self.lay(np.append(forced, free), tile, np.asarray(arm))

    def lay(self, playing: Ints, tile: Ints, arm: Ints) -> None:
        """Lay these tiles for the seat on turn at the tables `playing`, and pass at the rest."""
        tables, rack = self.tables, self.racks[self.tables.turn]
        rack[playing] ^= BIT[tile]
        last = np.flatnonzero(rack[playing] == 0)
        self._note_last_tiles(playing[last], BIT[tile[last]])
        tables.advance(playing, tile, arm)
        self.live &= (rack != 0) & (union(self.racks) & union(SUIT[tables.ends]) != 0)

    def outcomes(self) -> Outcomes:
        """Return how each hand came out. The entries of hands that are still live mean nothing."""
        return score(self.tables, self.racks, self._last_tiles)

    def _note_last_tiles(self, at: Ints, tile: TileSets) -> None:
        ends = self.tables.ends[:2, at]
        self._last_tiles.fitted_both_ends[at] = (SUIT[ends] & tile).all(axis=0)
        self._last_tiles.on_equal_ends[at] = ends[0] == ends[1]
        self._last_tiles.double[at] = tile & DOUBLES != 0
