"""Tiles and knuckles on wood. A struck thing rings at a few pitches, each dying at its own rate.

Plain Python is quick enough for sounds this short, and spares the window from loading numpy.
"""

import cmath
from array import array
from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from operator import add
from random import Random

RATE = 22_050
TAKES = 6  # of each sound, so that no two tiles in a row sound alike

Wave = list[float]
Modes = Iterable[tuple[float, float, float]]  # hertz, loudness, seconds to fade to a third

_TILE = ((2150, 0.8, 0.009), (3350, 1.0, 0.006), (5200, 0.6, 0.004), (7600, 0.3, 0.002))
_TABLE = ((118, 1.0, 0.040), (232, 0.8, 0.028), (415, 0.55, 0.018), (790, 0.3, 0.010))


class Sound(Enum):
    WASH = auto()
    PATTER = auto()  # tiles being dealt, or turned up
    CLACK = auto()
    KNOCK = auto()
    SLAM = auto()


def samples(sound: Sound, take: int) -> bytes:
    """Synthesize one take of a sound, as one channel of signed 16-bit samples."""
    rng = Random(f"{sound.name} {take}")
    match sound:
        case Sound.WASH:
            wave, peak = _scatter(rng, tiles=90, seconds=1.4), 0.5
        case Sound.PATTER:
            wave, peak = _scatter(rng, tiles=16, seconds=0.9), 0.35
        case Sound.CLACK:
            wave, peak = _clack(rng, weight=0.45), rng.uniform(0.5, 0.65)
        case Sound.KNOCK:
            rap = _ring(_TABLE, rng.uniform(1.3, 1.5), 0.14)
            wave, peak = _mix((0, 1, rap), (0.3, 0.85, rap)), 0.7
        case Sound.SLAM:  # and the other tiles jump
            rattle = _scatter(rng, tiles=12, seconds=0.25)
            wave, peak = _mix((0, 1, _clack(rng, weight=1.6)), (0.04, 0.16, rattle)), 1
    gain = 32_000 * peak / max(map(abs, wave))
    return array("h", [int(gain * level) for level in wave]).tobytes()


def _clack(rng: Random, weight: float) -> Wave:
    """Return the sound of a tile being laid: one edge lands, and the other a moment later."""
    tile = _ring(_TILE, rng.uniform(0.85, 1.15), 0.05)
    table = _ring(_TABLE, rng.uniform(0.9, 1.1), 0.22)
    crack = [rng.uniform(-1, 1) * 0.93**step for step in range(90)]
    bounce = rng.uniform(0.012, 0.03)
    return _mix((0, 1, tile), (0, weight, table), (0, 1, crack), (bounce, 0.4, tile))


def _scatter(rng: Random, tiles: int, seconds: float) -> Wave:
    """Return the sound of tiles touching one another, most thickly in the middle."""
    times = (rng.triangular(0, seconds) for _ in range(tiles))
    return _mix(*((at, rng.uniform(0.2, 1), _click(rng.randrange(8))) for at in times))


@cache
def _click(pitch: int) -> Wave:
    return _ring(_TILE, 0.7 + 0.07 * pitch, 0.035)


def _ring(modes: Modes, pitch: float, seconds: float) -> Wave:
    wave = [0.0] * int(seconds * RATE)
    for hertz, loudness, fade in modes:
        turn, point = cmath.exp(complex(-1 / fade, cmath.tau * hertz * pitch) / RATE), loudness + 0j
        for step in range(len(wave)):
            wave[step] += point.imag
            point *= turn
    tail = len(wave) // 4  # faded out, since a wave that is cut off clicks
    for steps_left in range(tail):
        wave[-1 - steps_left] *= steps_left / tail
    return wave


def _mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Add waves together. Each part is its start in seconds, its loudness and its wave."""
    mixed = [0.0] * max(int(start * RATE) + len(wave) for start, _, wave in parts)
    for start, loudness, wave in parts:
        span = slice(int(start * RATE), int(start * RATE) + len(wave))
        mixed[span] = map(add, mixed[span], [loudness * level for level in wave])
    return mixed
