"""Tiles, knuckles, claves and bongó.

A struck thing rings at a few pitches, each dying at its own rate.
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
_STICK = ((2480, 1.0, 0.022), (4950, 0.12, 0.008))
_SKIN = ((310, 1.0, 0.045), (495, 0.5, 0.022), (665, 0.3, 0.012), (1900, 0.2, 0.003))

_BEAT = 0.105  # seconds to a sixteenth note
_SON_CLAVE = (0, 3, 6, 10, 12)
_MACHO, _HEMBRA = 1.42, 1.0  # the pitches of the small drum and the large
_ROLL = ((0, _MACHO), (0.5, _MACHO), (1, _MACHO), (2, _HEMBRA), (3, _MACHO), (5, _HEMBRA))


class Sound(Enum):
    WASH = auto()
    PATTER = auto()  # tiles being dealt, or turned up
    CLACK = auto()
    KNOCK = auto()
    SLAM = auto()
    TICK = auto()  # one tile being counted
    PENCIL = auto()
    CLAVE = auto()  # the five strokes of the son
    BONGO = auto()  # a short roll
    CLAVE_AND_BONGO = auto()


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
        case Sound.TICK:
            wave, peak = _ring(_TILE, rng.uniform(0.6, 0.7), 0.04), 0.34
        case Sound.PENCIL:
            stroke = [rng.gauss() * min(step, 1500 - step) ** 2 for step in range(1500)]
            wave, peak = _mix((0, 1, stroke), (0.1, 0.7, stroke), (0.19, 0.9, stroke)), 0.32
        case Sound.CLAVE:
            wave, peak = _clave(rng), 0.5
        case Sound.BONGO:
            wave, peak = _roll(rng), 0.7
        case Sound.CLAVE_AND_BONGO:
            roll = _roll(rng)
            wave, peak = _mix((0, 1, _clave(rng)), (_BEAT, 0.8, roll), (7 * _BEAT, 1, roll)), 0.8
    gain = 32_000 * peak / max(map(abs, wave))
    return array("h", [int(gain * level) for level in wave]).tobytes()


def _clack(rng: Random, weight: float) -> Wave:
    """Return the sound of a tile being laid: one edge lands, and the other a moment later."""
    tile = _ring(_TILE, rng.uniform(0.85, 1.15), 0.05)
    table = _ring(_TABLE, rng.uniform(0.9, 1.1), 0.22)
    crack = [rng.uniform(-1, 1) * 0.93**step for step in range(90)]
    bounce = rng.uniform(0.012, 0.03)
    return _mix((0, 1, tile), (0, weight, table), (0, 1, crack), (bounce, 0.4, tile))


def _clave(rng: Random) -> Wave:
    stick = _ring(_STICK, rng.uniform(0.97, 1.03), 0.1)
    return _mix(*((beat * _BEAT, 1, stick) for beat in _SON_CLAVE))


def _roll(rng: Random) -> Wave:
    tuning = rng.uniform(0.97, 1.03)
    drums = {pitch: _ring(_SKIN, pitch * tuning, 0.18) for pitch in (_MACHO, _HEMBRA)}
    return _mix(*((beat * _BEAT, 0.6 + beat / 12, drums[pitch]) for beat, pitch in _ROLL))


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
