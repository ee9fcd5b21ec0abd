"""What a weaker regular fails to keep in mind, and the table as they then remember it."""

from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto

import numpy as np

from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import SUIT, set_of, union


class Lapse(Enum):
    """One way in which people lose track of a hand."""

    OLD_PASSES = auto()  # heeds a pass only on a number that is showing
    COUNT = auto()  # doesn't count which tiles have been laid
    PARTNER = auto()  # takes no notice of what the partner lays or passes on


def as_remembered(tables: TableBatch, lapses: Collection[Lapse]) -> TableBatch:
    """Return the tables without what the seat on turn has lost track of. `tables` is unchanged."""
    if Lapse.OLD_PASSES in lapses:
        tables = replace(tables, lacks=tables.lacks & union(SUIT[tables.ends]))
    if Lapse.COUNT in lapses:
        tables = replace(tables, unplayed=np.full(len(tables), set_of(tables.rules.tiles)))
    if Lapse.PARTNER in lapses and tables.rules.has_partners:
        _, _, partner, _ = tables.rules.seats_from(tables.turn)
        tables = replace(tables, lacks=tables.lacks.copy(), number_uses=tables.number_uses.copy())
        tables.lacks[partner] = tables.number_uses[partner] = 0
    return tables
