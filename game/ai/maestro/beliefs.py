"""Deals drawn in proportion to how well they explain every play seen.

Weighting random deals by that would leave a handful with all the weight. So a crowd of deals is
brought round to the evidence in stages, and then kept moving by trades of tiles (Metropolis).
"""

from dataclasses import dataclass
from itertools import combinations, cycle

import numpy as np

from game.ai.fast.bits import BIT, Floats, Ints, Sets, members, size
from game.ai.fast.tables import Tables
from game.ai.maestro.evidence import Evidence, reputations
from game.ai.maestro.possible import Possible
from game.ai.maestro.styles import Style
from game.engine.view import View

STAGES = 4
MOST_TRADED = 3


@dataclass(frozen=True, slots=True)
class Worlds:
    """Imagined tables: what each seat holds, and how it plays. Both are (seat, world)."""

    racks: Sets
    styles: Ints

    def __len__(self) -> int:
        return int(self.racks.shape[1])

    def __add__(self, other: "Worlds") -> "Worlds":
        return Worlds(np.hstack([self.racks, other.racks]), np.hstack([self.styles, other.styles]))


class Beliefs:
    def __init__(self, view: View, table: Tables, crowd: int, rng: np.random.Generator) -> None:
        self._rng, self._possible = rng, Possible(view, table)
        self._evidence = Evidence.of_each_seat(view.position)
        self._reputations = reputations(view)
        self._deals = self._possible.draw(crowd, rng)
        # (holder, deal, style): the chance of that style and, with it, of that seat's plays.
        self._fit = np.zeros((*self._deals.shape, len(Style)))
        self._fit[..., Style.SKILLED] = 1
        others = self._possible.others
        for seat in others:
            self._fit[seat] = self._explains(seat, self._deals[seat])

        # A trade with the sleeping tiles needs only one seat's consent, so most are of that kind.
        with_sleepers = [(seat, -1) for seat in others] if view.rules.asleep else []
        between_seats = list(combinations(others, 2))
        self._traders = cycle(with_sleepers + between_seats + with_sleepers)
        for stage in range(1, STAGES + 1):
            self._resample(1 / STAGES)
            self._stir(stage / STAGES)

    def draw(self) -> Worlds:
        """The crowd, once it has moved on again."""
        self._stir(1)
        odds = self._fit[:-1].cumsum(axis=2)
        styles = (odds <= self._rng.random((*odds.shape[:2], 1)) * odds[..., -1:]).sum(axis=2)
        return Worlds(self._deals[:-1].copy(), styles)

    def _explains(self, seat: int, racks: Sets) -> Floats:
        return np.asarray(self._evidence[seat].likelihood(racks) * self._reputations[seat])

    def _resample(self, heed: float) -> None:
        """Copy the deals that fit better over those that fit worse."""
        odds = (self._fit.sum(axis=2).prod(axis=0) ** heed).cumsum()
        marks = (np.arange(len(odds)) + self._rng.random()) / len(odds) * odds[-1]
        kept = np.searchsorted(odds, marks)
        self._deals, self._fit = self._deals.take(kept, axis=1), self._fit.take(kept, axis=1)

    def _stir(self, heed: float) -> None:
        for _ in self._possible.others:
            self._trade(*next(self._traders), heed)

    def _trade(self, one: int, other: int, heed: float) -> None:
        """Swap a few tiles between two holders, and keep the swaps that the evidence bears."""
        deals, allowed = self._deals.copy(), self._possible.allowed
        swaps = self._rng.integers(1, MOST_TRADED + 1, deals.shape[1])
        for swap in range(MOST_TRADED):
            gives, gets = deals[one] & allowed[other], deals[other] & allowed[one]
            able = np.flatnonzero((gives != 0) & (gets != 0) & (swaps > swap))
            swapped = self._any_of(gives[able]) | self._any_of(gets[able])
            deals[one, able] ^= swapped
            deals[other, able] ^= swapped

        seats = [holder for holder in (one, other) if holder >= 0]
        fit = np.stack([self._explains(seat, deals[seat]) for seat in seats])
        gain = (fit.sum(axis=2) / self._fit[seats].sum(axis=2)).prod(axis=0) ** heed
        agreed = (self._rng.random(len(gain)) < gain) & self._possible.could_arise(deals)
        self._deals[:, agreed] = deals[:, agreed]
        for seat, new in zip(seats, fit, strict=True):
            self._fit[seat, agreed] = new[agreed]

    def _any_of(self, sets: Sets) -> Sets:
        """One tile of each set, at random."""
        sizes = size(sets).astype(np.intp)
        picks = sizes.cumsum() - 1 - (self._rng.random(len(sets)) * sizes).astype(np.intp)
        return np.asarray(BIT[members(sets)[1][picks]])
