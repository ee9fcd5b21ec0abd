"""How slow the machine is just now, measured by a calculation that no tile affects."""

import time

_STEPS = 500_000
# What the steps take on the slowest machine on which `maestro` fits into the usual pauses.
_SLOW_ENOUGH_SECONDS = 0.04
# Past this, waiting would spoil the game more than a shorter search does.
MAX_SLOWDOWN = 5


def slowdown() -> float:
    """Measure how many times longer than usual `maestro` needs: 1 on an idle, recent machine."""
    started = time.perf_counter()
    sum(step * step for step in range(_STEPS))
    measured = (time.perf_counter() - started) / _SLOW_ENOUGH_SECONDS
    return min(max(1, measured), MAX_SLOWDOWN)
