"""The SOAP optimizer (Vyas and others, 2024): Adam, along the main axes of a layer's gradients.

The features overlap heavily, which plain Adam untangles only slowly.
"""

from collections.abc import Sequence

import numpy as np

from game.ai.network import Network
from game.ai.simulator.tile_sets import Floats

MOMENTUM, MEMORY = 0.9, 0.99
UPDATE_AXES_EVERY = 20
WARM_UP = 30  # steps


class Ascent:
    """Moves a network up its gradients, at a rate that falls to nothing over so many steps."""

    def __init__(self, network: Network, rate: float, steps: int) -> None:
        self._layers = [(layer, SoapOptimizer(layer)) for layer in network.layers]
        self._rate, self._steps, self._taken = rate, steps, 0

    def step(self, gradient: Sequence[Floats]) -> None:
        to_go = 1 - self._taken / self._steps
        self._taken += 1
        rate = self._rate * to_go * min(1, self._taken / WARM_UP)
        for (layer, optimizer), slope in zip(self._layers, gradient, strict=True):
            layer += rate * optimizer.step(slope)


class SoapOptimizer:
    """Turns one layer's noisy gradients into steps of about unit size."""

    def __init__(self, layer: Floats) -> None:
        self._steps = 0
        self._mean, self._power = np.zeros_like(layer), np.zeros_like(layer)
        self._spreads = [np.zeros((side, side)) for side in layer.shape]
        self._axes: list[Floats] = [np.eye(side, dtype=np.float32) for side in layer.shape]

    def step(self, gradient: Floats) -> Floats:
        for spread, sample in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread *= MEMORY
            spread += sample @ sample.T
        if self._steps % UPDATE_AXES_EVERY == 0:
            self._update_axes()
        self._steps += 1

        left, right = self._axes
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._power += (1 - MEMORY) * ((left.T @ gradient @ right) ** 2 - self._power)
        mean = left.T @ self._mean @ right / (1 - MOMENTUM**self._steps)
        noise = np.sqrt(self._power / (1 - MEMORY**self._steps))
        return np.asarray(left @ (mean / (noise + 1e-4 * noise.mean() + 1e-12)) @ right.T)

    def _update_axes(self) -> None:
        old_left, old_right = self._axes
        self._axes = [np.linalg.eigh(spread)[1].astype(np.float32) for spread in self._spreads]
        left, right = self._axes
        self._power = (left.T @ old_left) ** 2 @ self._power @ (old_right.T @ right) ** 2
