"""The value network's inputs: a Cuban partnership table with every rack face up.

Seats are listed from the one on turn, and every figure is scaled to be of order one. Changing any
feature means training the weights again.
"""

import numpy as np

from game.ai.features import FeatureRows, f32
from game.ai.maestro.play_styles import PlayStyle
from game.ai.simulator.playouts import Playouts
from game.ai.simulator.tile_sets import (
    DOUBLES,
    NUMBERS,
    SUIT,
    Floats,
    Ints,
    TileSets,
    size,
    union,
    weight,
)

_PAIRS = np.triu_indices(4)  # of seats, each with itself too
_HEAVINESS = np.array(NUMBERS, f32)[:, None] / f32(4.5) - 1  # by number, from -1 to 1


def value_features(hands: Playouts, styles: Ints) -> Floats:
    """Return the inputs for each hand, shaped (feature, table). `styles` is (seat, table)."""
    tables = hands.tables
    seats = list(tables.rules.seats_from(tables.turn))
    racks, styles = hands.racks[seats], styles[seats]
    ends = np.stack([tables.ends.max(axis=0), tables.ends.min(axis=0)])
    held = size(racks[:, None] & SUIT[:, None]).astype(f32)  # (seat, number, table)
    house = tables.rules.house_rules()
    flags = np.array([True, house["tranca_count"] == "team", house["score"] == "all"])
    rows = [
        *_racks(racks),
        *_ends(racks, ends),
        *_suits(racks, held),
        *_replies(racks, ends, held),
        styles == PlayStyle.SHEDDING,
        styles == PlayStyle.CARELESS,
        np.repeat(flags, len(tables)),
    ]
    return np.concatenate([row.reshape(-1, len(tables)) for row in rows], dtype=f32)


def _racks(racks: TileSets) -> FeatureRows:
    """Yield features of who is ahead in tiles and in weight."""
    counts, weights = size(racks).astype(f32), weight(racks).astype(f32)
    yield from (counts * f32(1 / 5), counts == 1, counts == 2, weights * f32(1 / 40))
    yield np.clip(counts - np.roll(counts, 1, axis=0), -1, 1)
    yield np.clip((weights - np.roll(weights, 1, axis=0)) * f32(1 / 15), -1, 1)
    yield from (size(racks & DOUBLES), weight(racks & DOUBLES) * f32(1 / 12))


def _ends(racks: TileSets, ends: Ints) -> FeatureRows:
    """Yield features of who can play on each end."""
    suits = SUIT[ends]
    fitting = racks[:, None] & suits
    link = suits[0] & suits[1] * (ends[0] != ends[1])  # squares the ends
    yield from (ends * f32(1 / 5), ends[0] == ends[1], racks & link != 0)
    yield from (size(fitting), fitting == 0, fitting & DOUBLES != 0, racks & union(suits) == 0)
    yield weight(racks & union(suits)) * f32(1 / 20)
    yield size(union(racks) & union(suits)) <= np.arange(1, 4)[:, None]


def _suits(racks: TileSets, held: Floats) -> FeatureRows:
    """Yield features of how each rack's numbers lie against each other rack's."""
    void = (held == 0).astype(f32)
    doubles = (racks[:, None] & (SUIT & DOUBLES)[:, None] != 0).astype(f32)
    surplus = np.maximum(held - 1, 0)
    yield from (held.max(axis=1) * f32(1 / 2), void.sum(axis=1) * f32(1 / 4))
    yield _overlap(held, held)[_PAIRS] * f32(1 / 12)
    yield _overlap(void, void)[_PAIRS] * f32(1 / 3)
    yield _overlap(surplus, void) * f32(1 / 2)
    yield _overlap(held * _HEAVINESS, void) * f32(1 / 2)
    yield _overlap(doubles, held) * f32(1 / 2)


def _replies(racks: TileSets, ends: Ints, held: Floats) -> FeatureRows:
    """Yield features of who holds the numbers that each seat could put up next."""
    fitting = racks & union(SUIT[ends])
    showing = (np.array(NUMBERS)[:, None, None] == ends).any(axis=1)
    offered = ((fitting[:, None] & SUIT[:, None] != 0) & ~showing).astype(f32)
    yield _overlap(offered, held) / np.maximum(offered.sum(axis=1, keepdims=True), 1)
    yield _overlap(offered, (held == 0).astype(f32)) > 0


def _overlap(first: Floats, second: Floats) -> Floats:
    """Sum one seat's figure times another's over the numbers, giving (seat, seat, table)."""
    return np.asarray(np.einsum("ant,bnt->abt", first, second))
