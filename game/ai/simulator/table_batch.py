"""The public state of many simulated tables. Each game's subclass is in `ai.variants`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Self

import numpy as np

from game.ai.simulator.tile_sets import (
    BIT,
    DOUBLES,
    HIGH,
    LOW,
    NUMBERS,
    PIPS,
    Flags,
    Ints,
    TileSets,
    set_of,
    union,
)
from game.engine.opening import Lead, Opening
from game.engine.rules import Rules
from game.engine.tiles import doubles


class NumberUse(IntEnum):
    """A thing that a seat can do with a number. The tables count each, by seat and number."""

    LED = 0
    EXPOSED = 1
    COVERED = 2
    SPARED = 3  # left it showing, and played elsewhere


# A zone is closed, simply open, or open and waiting in line since the turn with that number.
CLOSED, OPEN = 255, 0
_ARRAYS = ("unplayed", "lacks", "counts", "shed", "ends", "zones", "number_uses", "salida_passed")


@dataclass(slots=True)
class TableBatch(ABC):
    """What can be seen at many tables that share their rules, opener and seat on turn.

    It holds no rack, so whatever is worked out from it is fair for any seat to know.
    """

    rules: Rules
    opener: int
    turns: int
    leads: np.uint64  # the tiles that may be the salida
    unplayed: TileSets  # (table)
    lacks: TileSets  # (seat, table): tiles that the seat has shown it doesn't hold
    counts: Ints  # (seat, table)
    shed: Ints  # (seat, table): the pips it has laid
    ends: Ints  # (arm, table)
    zones: Ints  # (seat, table)
    number_uses: Ints  # (seat, use, table, number)
    salida_passed: Flags  # (table): the salida was a double, and the next seat passed on it

    @classmethod
    def dealt(cls, rules: Rules, opening: Opening, opener: int, tables: int) -> Self:
        """Return that many tables just after the deal, with what the opening has given away."""
        leads = {
            Lead.ANY: rules.tiles,
            Lead.ANY_DOUBLE: doubles(rules.tiles),
            Lead.SHOWN: [opening.shown] if opening.shown else [],
        }
        shape = (rules.seats, tables)
        lacks = np.zeros(shape, np.uint64)
        lacks[list(opening.without_double)] |= DOUBLES
        if shown := opening.shown:  # it is the highest double dealt, and the opener has it
            lacks |= set_of(tile for tile in doubles(rules.tiles) if tile >= shown)
            lacks[opener] &= ~set_of([shown])
        arms = len(rules.after_salida(rules.tiles[0]).arms)
        return cls(
            rules,
            opener,
            turns=0,
            leads=set_of(leads[opening.lead]),
            unplayed=np.full(tables, set_of(rules.tiles)),
            lacks=lacks,
            counts=np.full(shape, rules.rack_size, np.uint8),
            shed=np.zeros(shape, np.intp),
            ends=np.zeros((arms, tables), np.intp),
            zones=np.full(shape, CLOSED, np.uint8),
            number_uses=np.zeros((rules.seats, len(NumberUse), tables, len(NUMBERS)), np.uint8),
            salida_passed=np.zeros(tables, np.bool_),
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """Join several turns of one hand into a batch.

        The salida can't be joined to later turns.
        """
        arrays: dict[str, Any] = {
            name: np.concatenate([getattr(part, name) for part in parts], axis=_table_axis(name))
            for name in _ARRAYS
        }
        return replace(parts[0], **arrays)

    def copies(self, tables: Ints) -> Self:
        """Return a new batch of the tables at these indexes, which may repeat."""
        arrays = {name: getattr(self, name).take(tables, _table_axis(name)) for name in _ARRAYS}
        return replace(self, **arrays)

    def __len__(self) -> int:
        return len(self.unplayed)

    @property
    def turn(self) -> int:
        return (self.opener + self.turns) % self.rules.seats

    def reach(self) -> TileSets:
        """Return the tiles that the seat on turn could lay if it held them, as (arm, table)."""
        return self._reach() if self.turns else np.full((1, len(self)), self.leads)

    def advance(self, playing: Ints, tile: Ints, arm: Ints) -> None:
        """Lay these tiles for the seat on turn at the tables `playing`, and pass at the rest."""
        if len(playing) < len(self):
            passing = np.ones(len(self), np.bool_)
            passing[playing] = False
            self._pass(np.flatnonzero(passing))
        if len(playing):
            seat = self.turn
            self.unplayed[playing] ^= BIT[tile]
            self.counts[seat][playing] -= 1
            self.shed[seat][playing] += PIPS[tile]
            if self.turns:
                self._lay(playing, tile, arm)
            else:
                self._lead(playing, tile)
        self.turns += 1

    @abstractmethod
    def _reach(self) -> TileSets: ...

    def _pass(self, at: Ints) -> None:
        self.lacks[self.turn][at] |= union(self.reach())[at]
        if self.turns == 1:
            self.salida_passed[at] = self.ends[0, at] == self.ends[1, at]

    def _lead(self, at: Ints, tile: Ints) -> None:
        self.ends[:, at] = LOW[tile]
        self.ends[0, at] = HIGH[tile]
        self._note(NumberUse.LED, at, HIGH[tile])
        self._note(NumberUse.LED, at, LOW[tile])

    def _lay(self, at: Ints, tile: Ints, arm: Ints) -> None:
        ends, end = self.ends.reshape(-1), arm * len(self) + at
        covered = ends[end]
        ends[end] = exposed = PIPS[tile] - covered
        self._note(NumberUse.COVERED, at, covered)
        self._note(NumberUse.EXPOSED, at, exposed)

    def _note(self, use: NumberUse, at: Ints, number: Ints) -> None:
        self.number_uses[self.turn, use].reshape(-1)[at * len(NUMBERS) + number] += 1


def _table_axis(name: str) -> int:
    return -2 if name == "number_uses" else -1
