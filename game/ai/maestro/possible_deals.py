"""The deals that one seat can't rule out from the passes and the rules."""

import numpy as np

from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import (
    BIT,
    DOUBLES,
    NONE,
    SUIT,
    Flags,
    TileSets,
    members,
    set_of,
    size,
    union,
)
from game.engine.opening import Lead
from game.engine.view import View


class PossibleDeals:
    """Draws, uniformly, deals that agree with all that one seat has seen.

    A batch of deals here is (holder, table): every seat's rack, and last the tiles asleep.
    """

    def __init__(self, view: View, table: TableBatch) -> None:
        assert view.seat is not None, "a spectator has no rack to reason from"
        self._view, self._table, self._seat = view, table, view.seat
        self.others = view.rules.seats_from(view.seat)[1:]
        self._mine = set_of(view.rack)
        self._unseen = table.unplayed[0] & ~self._mine
        shown = view.position.opening.shown
        # What each holder might have.
        self.allowed = self._unseen & ~np.append(table.lacks, set_of([shown] if shown else []))

    def deals(self, count: int, rng: np.random.Generator) -> TileSets:
        """Draw `count` possible deals, each as likely as any other."""
        found = np.zeros((len(self.allowed), 0), np.uint64)
        while found.shape[1] < count:
            deals = self._allowed_deals(count, rng)
            found = np.append(found, deals[:, self.could_arise(deals)], axis=1)
        return np.ascontiguousarray(found[:, :count])

    def could_arise(self, deals: TileSets) -> Flags:
        """Return, for each deal, whether it would have stood and the hand would still be going.

        `allowed` limits tiles one by one, and can't express either.
        """
        position, racks = self._view.position, deals[:-1]
        fine = np.ones(deals.shape[1], np.bool_)
        if position.turns:
            fine &= union(racks) & union(SUIT[self._table.ends]) != 0
        elif position.opening.lead is Lead.ANY_DOUBLE:
            fine &= racks[self._table.opener] & DOUBLES != 0
        if position.rules.house_rules().get("five_doubles"):
            for seat in self.others:
                fine &= size((racks[seat] | set_of(position.laid_by(seat))) & DOUBLES) < 5
        return fine

    def _allowed_deals(self, count: int, rng: np.random.Generator) -> TileSets:
        """Draw deals uniformly from those in which every holder has only `allowed` tiles.

        Each tile goes to a holder in proportion to how many ways that leaves to finish the deal.
        Dealing at random and rejecting would almost never succeed after a few passes.
        """
        tiles = BIT[members(np.array([self._unseen]))[1]]
        holders = [*self.others, -1]
        takes = self.allowed[holders] & tiles[:, None] != NONE  # (tile, holder)
        # The room left in the other racks, as one index. Room counts from 1: 0 is overfull.
        shape = self._table.counts[list(self.others), 0].astype(np.intp) + 2
        steps = np.append(np.cumprod([1, *shape[:-1]]), 0)
        rooms = np.flatnonzero((np.indices(tuple(shape[::-1])) > 0).all(axis=0))
        ways = np.zeros((len(tiles) + 1, shape.prod()))
        ways[-1, steps.sum()] = 1
        for place in reversed(range(len(tiles))):
            ways[place, rooms] = takes[place] @ ways[place + 1][rooms - steps[:, None]]

        deals = np.zeros((len(self.allowed), count), np.uint64)
        deals[self._seat] = self._mine
        room, tables = np.full(count, shape.prod() - 1), np.arange(count)
        for place, tile in enumerate(tiles):
            odds = (ways[place + 1][room - steps[:, None]] * takes[place, :, None]).cumsum(axis=0)
            taker = (odds <= rng.random(count) * odds[-1]).sum(axis=0)
            deals[np.take(holders, taker), tables] |= tile
            room -= steps[taker]
        return deals
