"""Which of the things that go on to happen after two moves is behind the better one's lead."""

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from game.ai.difference import Difference
from game.engine.actions import Play
from game.engine.view import View

if TYPE_CHECKING:
    from game.ai.consequences import Consequences

# A difference can be a cause if it is this wide, and this many standard errors from none.
LEAST_CHANCE, LEAST_PIPS, LEAST_ERRORS = 0.025, 2, 2.5
# Most causes stand out at the first effort. The second is for those that don't.
_EFFORTS = (1, 4)
_CLEAR_BY_ERRORS = 2  # how far a cause must outweigh the next to stand out
_DECISIVE = 0.3  # a change in the chance of a tranca


class _Kind(NamedTuple):
    """A kind of consequence: whether more of it is good, and how much it teaches."""

    is_good: bool
    preference: float


# How a hand ends is worth most, but says least about what to look for at the table.
KINDS = {
    "double_dies": _Kind(False, 2),
    "that_double_dies": _Kind(False, 2),  # the one played, of several
    "i_pass": _Kind(False, 1.5),
    "next_passes": _Kind(True, 1.5),
    "previous_passes": _Kind(True, 1),
    "partner_passes": _Kind(False, 1.5),
    "pips_left": _Kind(False, 0.7),
    "we_go_out": _Kind(True, 0.5),
    "they_go_out": _Kind(False, 0.5),
    "tranca_won": _Kind(True, 0.5),
    "tranca_lost": _Kind(False, 0.5),
}
# For the kinds that are about one seat's passes: its place after the mover.
_WHO_PASSES = {"i_pass": 0, "next_passes": 1, "partner_passes": 2, "previous_passes": -1}


def who_passes(view: View, kind: str) -> int | None:
    """Return the seat whose passing that kind of consequence is about, if it is about any."""
    assert view.seat is not None, "a spectator has no moves"
    return (view.seat + _WHO_PASSES[kind]) % view.rules.seats if kind in _WHO_PASSES else None


def follow_both(view: View, best: Play, other: Play, seed: int) -> "Consequences":
    """Play both moves out over imagined deals, and over more if no one cause stands out."""
    from game.ai.consequences import Consequences  # loads numpy

    for effort in _EFFORTS:
        found = Consequences(view, best, other, seed, effort)
        cause = main_cause(found.differences)
        if cause and all(_outweighs(cause, each) for each in found.differences if each != cause):
            break
    return found


def main_cause(differences: Sequence[Difference]) -> Difference | None:
    return max(filter(is_a_cause, differences), key=weight_of, default=None)


def is_a_cause(difference: Difference, share: float = 1) -> bool:
    """Return whether a difference is wide enough to be a cause, or that share of wide enough."""
    least = LEAST_PIPS if difference.kind == "pips_left" else LEAST_CHANCE
    is_wide = _gain(difference) >= share * max(least, LEAST_ERRORS * difference.error)
    return is_wide and difference.points > 0


def weight_of(cause: Difference) -> float:
    """Return how much of the better move's lead a cause accounts for, and how much it teaches."""
    # Bringing on a tranca, or putting it off, changes who passes only through the hand's length.
    decides_it = cause.kind.startswith("tranca") and abs(cause.best - cause.other) >= _DECISIVE
    return cause.points * (10 if decides_it else KINDS[cause.kind].preference)


def _gain(difference: Difference) -> float:
    change = difference.best - difference.other
    return change if KINDS[difference.kind].is_good else -change


def _outweighs(cause: Difference, rival: Difference) -> bool:
    """Return whether more deals would be unlikely to put the rival ahead."""
    if _gain(rival) <= 0 or rival.points <= 0:
        return True
    errors = (weight_of(each) * each.error / _gain(each) for each in (cause, rival))
    return weight_of(cause) - weight_of(rival) > _CLEAR_BY_ERRORS * math.hypot(*errors)
