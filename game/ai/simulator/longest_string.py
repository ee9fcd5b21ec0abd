"""The longest string of tiles that a Longana rack can lay in its own zone, for many racks.

`coach.planning.longest_string` does the same for one rack, in order and without numpy.
"""

import numpy as np

from game.ai.simulator.tile_sets import BIT, PIPS, SUIT, Ints, TileSets, members

_PER_TILE = 256  # more than any rack's pips, so that length comes first and weight breaks ties


def left_after_longest_string(racks: TileSets, ends: Ints) -> TileSets:
    """Return what each rack keeps after laying its longest string from that end."""
    best, left = np.zeros(len(racks), np.intp), racks.copy()
    # Every string of one length is grown by every tile that fits, until none fits.
    owner, worth = np.arange(len(racks)), np.zeros(len(racks), np.intp)
    while len(growing := np.flatnonzero(fits := racks & SUIT[ends])):
        string, tile = members(fits[growing])
        string = growing[string]
        pips = PIPS[tile]
        owner, racks, ends = owner[string], racks[string] ^ BIT[tile], pips - ends[string]
        worth = worth[string] + pips + _PER_TILE
        np.maximum.at(best, owner, worth)
        record = np.flatnonzero(worth == best[owner])
        left[owner[record]] = racks[record]
    return left
