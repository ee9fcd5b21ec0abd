"""Easing and tweens: movement as a function of time. Nothing here counts frames."""

import math
from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

from pygame import FRect

# Seconds from any fixed start. Tests pass their own.
Clock = Callable[[], float]

XY = tuple[float, float]

NEVER = math.inf
LONG_AGO = -math.inf

LYING, STANDING = 0.0, 90.0


def clamp(share: float) -> float:
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def ease(share: float) -> float:
    """Ease a share from 0 to 1 so that it starts quickly and arrives gently."""
    return 1 - (1 - clamp(share)) ** 3


def smooth(share: float) -> float:
    """Ease a share from 0 to 1 so that it both starts and arrives gently."""
    share = clamp(share)
    return share * share * (3 - 2 * share)


def staggered(progress: float, index: int, count: int, overlap: float = 0.35) -> float:
    """Return the progress of one of `count` things that start in turn.

    Each takes `overlap` of the whole time.
    """
    start = (1 - overlap) * index / max(1, count - 1)
    return 1.0 if progress >= 1 else clamp((progress - start) / overlap)


class Pose(NamedTuple):
    """A tile's centre, short side, and clockwise turn from lying with its first half left."""

    x: float
    y: float
    unit: float
    angle: float = LYING

    @property
    def rect(self) -> FRect:
        """The ground that the tile covers, taken at the nearest quarter turn."""
        standing = round(self.angle / 90) % 2
        size = (self.unit, 2 * self.unit) if standing else (2 * self.unit, self.unit)
        return FRect((0, 0), size).move_to(center=(self.x, self.y))

    @property
    def bottom(self) -> float:
        return self.y + self.unit * (1 if round(self.angle / 90) % 2 else 0.5)

    def toward(self, other: "Pose", share: float) -> "Pose":
        if share >= 1:
            return other
        if share <= 0:
            return self
        turn = (other.angle - self.angle + 180) % 360 - 180
        x, y, unit = (a + (b - a) * share for a, b in zip(self[:3], other[:3], strict=True))
        return Pose(x, y, unit, self.angle + turn * share)


class Blendable(Protocol):
    """A value that has values in between it and another."""

    def toward(self, other: Self, share: float) -> Self: ...


T = TypeVar("T", bound=Blendable)


class Tween(Generic[T]):
    """A value that eases toward wherever it was last sent."""

    def __init__(self, value: T) -> None:
        self.target = self._source = value
        self._start, self.until = LONG_AGO, LONG_AGO

    def at(self, now: float) -> T:
        if now >= self.until:
            return self.target
        share = (now - self._start) / (self.until - self._start)
        return self._source.toward(self.target, ease(share))

    def send(self, target: T, now: float, seconds: float) -> None:
        if target != self.target:
            self._source, self.target = self.at(now), target
            self._start, self.until = now, now + seconds

    def finish(self) -> None:
        self.until = LONG_AGO
