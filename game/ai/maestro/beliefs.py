"""Inferring the hidden racks: deals drawn in proportion to how well they explain the plays.

Weighting whole deals would leave a handful with all the weight, as three seats' chances multiply.
But a seat's plays depend on its own rack alone. So each seat gets a weighted sample of racks, and
deals are made by fitting racks from those samples together (Gibbs sampling).
"""

from dataclasses import dataclass
from functools import partial

import numpy as np

from game.ai.maestro.play_likelihood import PlayLikelihood, infer_styles
from game.ai.maestro.play_styles import STYLE_PRIOR, PlayStyle
from game.ai.maestro.possible_deals import PossibleDeals
from game.ai.maestro.rack_samples import NOT_SAMPLED, RackSamples
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import Floats, Ints, TileSets
from game.engine.view import View

# With no tiles asleep, a seat's new rack changes a neighbour's too, and deals settle more slowly.
SWEEPS, SWEEPS_WITH_NONE_ASLEEP = 4, 6


@dataclass(frozen=True, slots=True)
class ImaginedDeals:
    """A batch of deals, with a style of play for every seat. Each array is (seat, deal)."""

    racks: TileSets
    styles: Ints
    sources: Ints  # each rack's place among its seat's samples, or NOT_SAMPLED

    def __len__(self) -> int:
        return int(self.racks.shape[1])

    def __add__(self, other: "ImaginedDeals") -> "ImaginedDeals":
        return ImaginedDeals(
            np.hstack([self.racks, other.racks]),
            np.hstack([self.styles, other.styles]),
            np.hstack([self.sources, other.sources]),
        )

    def standard_error(self, values: Floats) -> float:
        """Return the standard error of the mean of one value for each deal.

        Deals with a rack in common are correlated, which this allows for.
        """
        errors = values - values.mean()
        alone, together = errors @ errors, 0.0
        for sources in self.sources:
            sampled = sources != NOT_SAMPLED
            by_rack = np.bincount(sources[sampled], errors[sampled])
            together += by_rack @ by_rack - errors[sampled] @ errors[sampled]
        return float(np.sqrt(alone + max(together, 0)) / len(self))


class DealSampler:
    """Draws deals that fit what one seat has seen, the likelier ones more often."""

    def __init__(
        self,
        view: View,
        table: TableBatch,
        plays: int,
        rng: np.random.Generator,
        priors: Floats = STYLE_PRIOR,
    ) -> None:
        """Sample racks for each other seat.

        `plays` is the effort: how many plays to weigh for each seat, over all its racks.
        """
        self._rng, self._possible, self._asleep = rng, PossibleDeals(view, table), view.rules.asleep
        self._plays = PlayLikelihood.of_each_seat(view.position)
        self._style_chances = infer_styles(view, priors)
        self._samples = {}
        for seat in self._possible.others:
            cost = 1 + len(view.position.laid_by(seat))
            if seat == table.opener:
                cost += 2  # a salida is a choice from the whole rack, and costs three plays
            count = plays // cost + 1
            tiles, held = self._possible.allowed[seat], view.position.counts[seat]
            self._samples[seat] = RackSamples(tiles, held, partial(self._fit, seat), count, rng)

    def draw(self, count: int) -> ImaginedDeals:
        deals, others = self._possible.deals(count, self._rng), self._possible.others
        sources = np.full(deals.shape, NOT_SAMPLED)
        for _ in range(SWEEPS if self._asleep else SWEEPS_WITH_NONE_ASLEEP):
            for seat, neighbour in zip(others, (*others[1:], others[0]), strict=True):
                self._redraw(deals, sources, seat, -1 if self._asleep else neighbour)

        styles = np.full(deals.shape, PlayStyle.EXACT)
        for seat in others:
            fit = self._samples[seat].fit[sources[seat]]
            if len(not_sampled := np.flatnonzero(sources[seat] == NOT_SAMPLED)):
                fit[not_sampled] = self._fit(seat, deals[seat, not_sampled])
            odds = fit.cumsum(axis=1)
            styles[seat] = (odds <= self._rng.random((count, 1)) * odds[:, -1:]).sum(axis=1)
        return ImaginedDeals(deals[:-1], styles[:-1], sources[:-1])

    def _redraw(self, deals: TileSets, sources: Ints, seat: int, rest: int) -> None:
        """Give `seat` a new rack out of its tiles and those of `rest`, who takes what is left."""
        samples, shared = self._samples[seat], deals[seat] | deals[rest]
        picked = samples.pick(barred=~shared, needed=shared & ~self._possible.allowed[rest])
        at = np.flatnonzero(picked != NOT_SAMPLED)
        new = deals.take(at, axis=1)
        new[seat] = samples.racks[picked[at]]
        new[rest] = shared[at] ^ new[seat]
        kept = self._possible.could_arise(new)
        if rest in self._samples:  # a seat, whose plays must fit its new rack (Metropolis)
            before, after = np.split(self._fit(rest, np.append(deals[rest, at], new[rest])), 2)
            kept &= self._rng.random(len(at)) * before.sum(axis=1) < after.sum(axis=1)
        at = at[kept]
        deals[:, at], sources[seat, at], sources[rest, at] = new[:, kept], picked[at], NOT_SAMPLED

    def _fit(self, seat: int, racks: TileSets) -> Floats:
        return np.asarray(self._plays[seat].likelihood(racks) * self._style_chances[seat])
