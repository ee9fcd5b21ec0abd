"""A small neural network that gives each move a score."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.ai.simulator.tile_sets import Floats


@dataclass(frozen=True, slots=True)
class Network:
    """A stack of ReLU layers. It has no biases: one of the inputs is constant instead."""

    layers: tuple[Floats, ...]

    @classmethod
    def untrained(
        cls, widths: Sequence[int], rng: np.random.Generator, outputs: int = 1
    ) -> "Network":
        shapes = [(after, before) for before, after in pairwise([*widths, outputs])]
        layers = [rng.normal(0, shape[1] ** -0.5, shape).astype(np.float32) for shape in shapes]
        return cls(tuple(layers))

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path, allow_pickle=False) as file:
            return cls(tuple(file[name] for name in file.files))

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, *self.layers)

    def scores(self, features: Floats) -> Floats:
        return self.activations(features)[-1].ravel()

    def activations(self, features: Floats) -> list[Floats]:
        """Return every layer's values, from the features to the scores, shaped (unit, move)."""
        values = [features]
        for layer in self.layers[:-1]:
            hidden = layer @ values[-1]
            values.append(np.maximum(hidden, np.zeros_like(hidden[0]), out=hidden))
        return [*values, self.layers[-1] @ values[-1]]

    def gradient(self, activations: Sequence[Floats], wanted: Floats) -> list[Floats]:
        """Return the gradient, layer by layer, of the scores weighted by `wanted`."""
        slope = np.atleast_2d(wanted)
        gradient: list[Floats] = []
        for depth in reversed(range(len(self.layers))):
            gradient.append(slope @ activations[depth].T)
            if depth:
                slope = np.dot(self.layers[depth].T, slope)
                slope *= activations[depth] > 0
        return gradient[::-1]
