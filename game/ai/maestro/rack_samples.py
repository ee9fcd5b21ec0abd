"""Racks that one seat might hold, to be picked by how well they explain its plays."""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from game.ai.simulator.tile_sets import BIT, Flags, Floats, Ints, TileSets, members

NOT_SAMPLED = -1
_TRIES = (8, 64, 512)  # racks tried for a deal in each pass: most need only the first pass
_LEAN, _RIDGE = 0.8, 3  # both keep a small trial from being overfitted

# (rack, style): the chance of that style and, with it and that rack, of the seat's plays.
StyleLikelihood = Callable[[TileSets], Floats]


class RackSamples:
    """A sample of one seat's possible racks, weighted by the likelihood of its plays."""

    def __init__(
        self,
        tiles: np.uint64,
        held: int,
        fit: StyleLikelihood,
        count: int,
        rng: np.random.Generator,
    ) -> None:
        """Draw about `count` racks, each of `held` tiles out of `tiles`."""
        self._rng = rng
        bits = BIT[members(np.array([tiles]))[1]]
        # A trial shows which tiles go with the plays, and the rest of the draw leans that way.
        trial = _subsets(np.zeros(len(bits)), held, count // 4 + 1, rng)
        centred, fits = trial - trial.mean(axis=0), np.log(fit(trial @ bits).sum(axis=1))
        lean = np.linalg.solve(centred.T @ centred + _RIDGE * np.eye(len(bits)), centred.T @ fits)
        drawn = _subsets(_LEAN * lean, held, count - count // 4, rng)
        self.racks: TileSets = drawn @ bits
        self.fit = fit(self.racks)

        odds = (self.fit.sum(axis=1) * np.exp(-_LEAN * (drawn @ lean))).cumsum()
        draws = 4 * count + _TRIES[-1]
        marks = (np.arange(draws) + rng.random()) / draws * odds[-1]
        self._weighted_draws = rng.permutation(np.searchsorted(odds, marks))

    def pick(self, barred: TileSets, needed: TileSets) -> Ints:
        """Pick for each deal a rack with no barred tile and every needed one, or NOT_SAMPLED."""
        picked = np.full(len(barred), NOT_SAMPLED)
        drawn, settled = self.racks[self._weighted_draws], barred | needed
        for tries in _TRIES:
            deals = np.flatnonzero(picked == NOT_SAMPLED)
            starts = self._rng.integers(len(drawn) - tries + 1, size=len(deals))
            tried = sliding_window_view(drawn, tries)[starts]
            fits = (tried & settled[deals, None]) == needed[deals, None]
            first = fits.argmax(axis=1)
            found = fits[np.arange(len(deals)), first]
            picked[deals[found]] = self._weighted_draws[(starts + first)[found]]
        return picked


def _subsets(lean: Floats, held: int, count: int, rng: np.random.Generator) -> Flags:
    """Draw random subsets of `held` tiles, shaped (subset, tile).

    A subset's odds are e to the sum of its tiles' `lean`.
    """
    odds = np.exp(lean)
    for _ in range(12):  # scaling the odds changes only how often the size comes out right
        odds *= held / (odds / (1 + odds)).sum()
    chances = (odds / (1 + odds) * 0xFFFF).astype(np.uint16)[:, None]
    found = np.zeros((len(odds), 0), np.bool_)
    while found.shape[1] < count:
        tossed = rng.integers(0xFFFF, size=(len(odds), 2 * count), dtype=np.uint16) < chances
        right = tossed.sum(axis=0, dtype=np.uint8) == held
        found = np.append(found, tossed.compress(right, axis=1), axis=1)
    return found[:, :count].T
