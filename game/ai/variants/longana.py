"""What the strong levels need for Longana: its simulator, features and networks."""

import numpy as np

from game.ai.features import FeatureRows, MoveFeatures, f32
from game.ai.game_model import GameModel
from game.ai.simulator.longest_string import left_after_longest_string
from game.ai.simulator.table_batch import CLOSED, OPEN, NumberUse, TableBatch
from game.ai.simulator.tile_sets import (
    DOUBLES,
    HIGH,
    LOW,
    NONE,
    SUIT,
    Ints,
    TileSets,
    size,
    union,
    weight,
)
from game.engine.opening import Lead
from game.engine.rules import Rules


class LonganaTables(TableBatch):
    """Simulated Longana tables, whose zones open and close."""

    def _reach(self) -> TileSets:
        waiting = (self.zones != CLOSED) & (self.zones != OPEN)
        reachable = self.zones != CLOSED  # L4
        for zone in range(self.rules.seats):  # L5
            later = (self.ends == self.ends[zone]) & (self.zones > self.zones[zone])
            reachable &= ~(waiting[zone] & later)
        reachable[self.turn] = True
        return np.asarray(SUIT[self.ends] & np.where(reachable, ~NONE, DOUBLES))  # L3

    def _pass(self, at: Ints) -> None:
        super()._pass(at)
        zone = self.zones[self.turn]
        zone[at[(zone[at] == CLOSED) | (zone[at] == OPEN)]] = self.turns

    def _lay(self, at: Ints, tile: Ints, arm: Ints) -> None:
        self._note(
            NumberUse.SPARED, at[arm != self.turn], self.ends[self.turn][at[arm != self.turn]]
        )
        super()._lay(at, tile, arm)
        changed = HIGH[tile] != LOW[tile]
        self.zones[arm[changed], at[changed]] = OPEN
        self.zones[self.turn][at] = CLOSED


class LonganaFeatures(MoveFeatures):
    """The network's inputs for a move in a zone."""

    def rows(self) -> FeatureRows:
        tables, arm = self.tables, self.moves.arm
        laid_on = (np.array(self.seats)[:, None] == arm) | (tables.turns == 0)
        ends = np.where(laid_on, self.exposed, tables.ends.take(self.at, axis=1)[self.seats])
        opened = tables.zones.take(self.at, axis=1)[self.seats] != CLOSED
        suits = SUIT[ends]
        anyones = union(suits[1:] * opened[1:]) | union(suits) & DOUBLES
        yield from self.racks()
        yield from self.numbers(ends[0])
        yield from self.ends(suits[0] | anyones, suits[1:] | anyones)
        yield from (laid_on, opened, ends[1:] == ends[0])
        yield self.chance_of_holding_none(suits[1:])
        yield size(self.kept & suits[1:])
        yield (self.each(self.counts) * laid_on).sum(axis=0, dtype=f32) * f32(1 / 4)

        spare = left_after_longest_string(self.kept, ends[0])
        strung = size(self.kept ^ spare)
        yield from (strung * f32(1 / 2), strung == 0, size(spare) * f32(1 / 2), spare == 0)
        yield from (weight(spare) * f32(1 / 20), size(spare & DOUBLES))
        yield from (size(spare & anyones), size(spare & union(suits)))
        yield size(spare & SUIT[self.exposed])
        yield from self.flags(tables.rules.house_rules()["blocked"] == "void")


def _network_name(rules: Rules) -> str:
    return f"longana-{rules.seats}"


MODEL = GameModel(
    tables=LonganaTables,
    features=LonganaFeatures,
    network_name=_network_name,
    practice_lead=Lead.ANY_DOUBLE,
)
