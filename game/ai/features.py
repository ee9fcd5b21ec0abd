"""The network's inputs for a move: things that a player could count at the table.

The groups here are shared, and each game in `variants` adds its own. Seats are listed from the
mover on, and every figure is scaled to be of order one. Changing any feature means training the
weights again.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import (
    BIT,
    DOUBLES,
    HIGH,
    NUMBERS,
    PIPS,
    SUIT,
    TILES,
    Floats,
    Ints,
    TileSets,
    size,
    weight,
)
from game.ai.variants import model_for

FeatureRows = Iterator[
    NDArray[Any]
]  # each one or more features, with the moves along the last axis
f32 = np.float32

# The chance that a rack of `held` tiles out of `pool` has none of some `wanted` ones.
_CHANCE_OF_NONE = np.array(
    [
        comb(max(pool - wanted, 0), held) / max(comb(pool, held), 1)
        for held in range(11)
        for pool in range(len(TILES) + 1)
        for wanted in range(len(TILES) + 1)
    ],
    f32,
)


def features(tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
    """Return the inputs for every move, shaped (feature, move).

    `at` and `rack` give the table and the mover's rack for each choice.
    """
    rows = model_for(tables.rules).features(tables, at, rack, moves).rows()
    return np.concatenate([row.reshape(-1, len(moves.tile)) for row in rows], dtype=f32)


class MoveFeatures(ABC):
    """Works out the features of a batch of moves, from what the seat on turn can see."""

    def __init__(self, tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> None:
        self.tables, self.moves = tables, moves
        self.seats = list(tables.rules.seats_from(tables.turn))
        # By choice
        self.rack = rack
        self.counts = tables.counts.take(at, axis=1)[self.seats]
        unseen = tables.unplayed[at] & ~rack
        possible = unseen & ~tables.lacks.take(at, axis=1)[self.seats[1:]]
        pool = size(possible)
        share = self.counts[1:] / np.maximum(pool, 1, dtype=f32)
        self.weights = weight(possible) * share  # what each other rack probably weighs
        laid = tables.rules.rack_size - self.counts[1:]
        shed = tables.shed.take(at, axis=1)[self.seats[1:]]
        # How far what each seat has laid outweighs as many average tiles.
        self.extra_pips_shed = (shed - laid * tables.rules.tiles[-1].high).astype(f32)
        odds = (self.counts[1:].astype(np.intp) * (len(TILES) + 1) + pool) * (len(TILES) + 1)
        # By move
        self.at, self.unseen, self.possible = self.each(at), self.each(unseen), self.each(possible)
        self.share, self.odds = self.each(share), self.each(odds)
        self.kept = self.each(rack) ^ BIT[moves.tile]
        self.covered = self.end(moves.arm) if tables.turns else HIGH[moves.tile]
        self.exposed = PIPS[moves.tile] - self.covered

    @abstractmethod
    def rows(self) -> FeatureRows:
        """Yield every feature of this game, in the order that its networks were trained on."""

    def racks(self) -> FeatureRows:
        """Yield features of how many tiles everybody holds, and how heavy they are."""
        pips = PIPS[self.moves.tile].astype(f32)
        mine = self.each(weight(self.rack)) - pips
        theirs = self.each(self.weights)
        counts = self.each(self.counts)
        yield from (pips * f32(1 / 9), mine * f32(1 / 40), theirs * f32(1 / 40))
        yield np.clip((mine - theirs) * f32(1 / 12), -1, 1)
        yield self.each(self.extra_pips_shed * f32(1 / 12))
        yield from (counts * f32(1 / 5), counts[0] <= 2, counts[1:] == 1)
        yield from (self.covered == self.exposed, size(self.kept & DOUBLES))
        yield (self.kept & SUIT[:, None] != 0).sum(axis=0, dtype=np.uint8) * f32(1 / 4)

    def numbers(self, third: Ints) -> FeatureRows:
        """Yield features of three numbers: the one covered, the one exposed and `third`."""
        numbers = np.stack([self.covered, self.exposed, third])
        suits = SUIT[numbers]
        mine, unseen = self.kept & suits, self.unseen & suits
        held, out = size(mine), size(unseen)
        yield from (numbers.astype(f32) * f32(1 / 5), held, held == 0, out * f32(1 / 3), out == 0)
        yield from (mine & DOUBLES != 0, unseen & DOUBLES != 0)
        yield size(self.possible[:, None] & suits) * self.share[:, None]
        number_uses = self.tables.number_uses.reshape(*self.tables.number_uses.shape[:2], -1)
        number_uses = number_uses.take(self.at * len(NUMBERS) + numbers, axis=2)
        yield from (number_uses[seat] for seat in self.seats)

    def ends(self, for_me: TileSets, for_them: TileSets) -> FeatureRows:
        """Yield features of who will be able to play once the tile is down."""
        mine = size(self.kept & for_me)
        misses = self.chance_of_holding_none(for_them)
        yield from (mine * f32(1 / 2), mine == 0, misses, misses.prod(axis=0))
        yield size(self.unseen & for_me) * f32(1 / 6)

    def flags(self, *house_rules: bool) -> FeatureRows:
        """Yield a constant for the network's bias, whether this is the salida, and house rules."""
        flags = np.array([True, self.tables.turns == 0, *house_rules])
        yield np.repeat(flags, len(self.at))

    def chance_of_holding_none(self, tiles: TileSets) -> Floats:
        """Return the chance that each other seat holds none of these tiles, as (seat, move)."""
        return np.asarray(_CHANCE_OF_NONE[self.odds + size(self.possible & tiles)])

    def end(self, arm: Ints) -> Ints:
        """Return, for each move, the number that this arm shows before it."""
        return np.asarray(self.tables.ends.take(arm * len(self.tables) + self.at))

    def each(self, by_choice: NDArray[Any]) -> NDArray[Any]:
        """Repeat figures that are given for each choice, once for each of its moves."""
        return by_choice.take(self.moves.choice, axis=-1)
