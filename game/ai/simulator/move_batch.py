"""The legal moves at many simulated tables."""

from dataclasses import dataclass

import numpy as np

from game.ai.simulator.tile_sets import Flags, Floats, Ints, TileSets, members, size


@dataclass(frozen=True, slots=True)
class MoveBatch:
    """The moves of many choices, in one flat list grouped by choice.

    A choice is one table's decision between its legal moves.
    """

    # For each choice: where its moves start in the list, and how many there are.
    first: Ints
    count: Ints
    # For each move: the choice it belongs to, and what it lays where.
    choice: Ints
    tile: Ints
    arm: Ints

    @classmethod
    def among(cls, playable: TileSets) -> "MoveBatch":
        """List the moves for these playable tiles, which are shaped (arm, choice).

        No choice may be empty.
        """
        arms = len(playable)
        count = size(playable).sum(axis=0, dtype=np.intp)
        place, tile = members(playable.T)
        choice = place // arms
        return cls(np.cumsum(count) - count, count, choice, tile, place - choice * arms)

    def only(self, choices: Flags) -> "MoveBatch":
        """Return the moves of the choices that are flagged."""
        count, kept = self.count[choices], choices[self.choice]
        choice = np.repeat(np.arange(len(count)), count)
        return MoveBatch(np.cumsum(count) - count, count, choice, self.tile[kept], self.arm[kept])

    def total(self, values: Floats) -> Floats:
        """Return, for each choice, the sum of the values of its moves."""
        return np.bincount(self.choice, values, len(self.first)).astype(values.dtype)

    def top(self, scores: Floats) -> Floats:
        """Return, for each move, the highest score in its choice."""
        top = np.full(len(self.first), -np.inf, scores.dtype)
        np.maximum.at(top, self.choice, scores)
        return top[self.choice]

    def best(self, scores: Floats) -> Ints:
        """Return, for each choice, its move with the highest score."""
        tops = np.flatnonzero(scores == self.top(scores))
        best = np.empty_like(self.first)
        best[self.choice[tops]] = tops
        return best

    def chances(self, scores: Floats) -> Floats:
        """Return the softmax of the scores within each choice."""
        odds: Floats = np.exp(scores - self.top(scores))
        return odds / self.total(odds)[self.choice]
