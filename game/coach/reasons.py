"""The reason for a move: what happens after it that doesn't after another, and what shows why.

The cause comes from playouts of both moves. A fact of the table is added only if it bears on that
cause, and is true of the better move alone.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.ai.difference import Difference
from game.coach.facts import Fact, comparisons, facts_of
from game.engine.actions import Play
from game.engine.view import View

# A difference can be a cause if it is this wide, and this many standard errors from none.
LEAST_CHANCE, LEAST_PIPS, LEAST_ERRORS = 0.025, 2, 2.5
# Most causes stand out at the first effort. The second is for those that don't.
_EFFORTS = (1, 4)
_CLEAR_BY_ERRORS = 2  # how far a cause must outweigh the next to stand out


class _Kind(NamedTuple):
    """A kind of consequence: whether more of it is good, and the facts that can lead to it."""

    is_good: bool
    facts: tuple[str, ...]
    # How a hand ends is worth most, but says least about what to look for at the table.
    preference: float = 1


_STRING = ("string", "spare", "leads_string", "follows")
_REPLIES = ("door", "long_suit", "answers", "both_ends", "more_replies", "answer", *_STRING)
_SHUTTING_OUT = ("squares", "shuts_out", "keeps_up", "kills", "stranded", "narrows")
_ENDING, _DECISIVE = 0.5, 0.3
_KINDS = {
    "double_dies": _Kind(False, ("double",), 2),
    "that_double_dies": _Kind(False, ("double",), 2),  # the one played, of several
    "i_pass": _Kind(False, (*_REPLIES, "variety"), 1.5),
    "next_passes": _Kind(True, _SHUTTING_OUT, 1.5),
    "previous_passes": _Kind(True, _SHUTTING_OUT),
    "partner_passes": _Kind(False, ("relieves", "feeds", "salida"), 1.5),
    "pips_left": _Kind(False, ("heavy", "heavier", *_STRING), 0.7),
    "we_go_out": _Kind(True, (*_REPLIES, "feeds", "relieves"), _ENDING),
    "they_go_out": _Kind(False, ("closes", *_SHUTTING_OUT), _ENDING),
    "tranca_won": _Kind(True, ("closes", "narrows", "door", "heavy"), _ENDING),
    "tranca_lost": _Kind(False, ("heavy", "heavier"), _ENDING),
}


@dataclass(frozen=True, slots=True)
class Reason:
    """Why the best move beats `other`. With no `cause`, no one thing decides between them."""

    other: Play
    cause: Difference | None
    fact: Fact | None = None
    broken_maxim: str | None = None  # one that `other` follows and the best move doesn't


def reason_for(view: View, best: Play, other: Play, seed: int) -> Reason:
    from game.ai.consequences import differences  # loads numpy

    for effort in _EFFORTS:
        found = differences(view, best, other, seed, effort)
        cause = max(filter(_can_be_a_cause, found), key=_weight, default=None)
        if cause and all(_outweighs(cause, rival) for rival in found if rival is not cause):
            break
    fact = _fact_behind(view, best, other, cause.kind) if cause else None
    broken = (name for name, plays in broken_maxims(view, best).items() if other in plays)
    return Reason(other, cause, fact, next(broken, None))


def broken_maxims(view: View, play: Play) -> dict[str, list[Play]]:
    """Return the maxims that bear on this turn and that the play goes against.

    Each comes with the plays that follow it.
    """
    from game.ai.conventions import maxims
    from game.ai.simulator.convert import table_of

    bearing = maxims(view, table_of(view.position))
    return {name: plays for name, plays in bearing if play not in plays}


def _gain(difference: Difference) -> float:
    change = difference.best - difference.other
    return change if _KINDS[difference.kind].is_good else -change


def _can_be_a_cause(difference: Difference) -> bool:
    least = LEAST_PIPS if difference.kind == "pips_left" else LEAST_CHANCE
    is_wide = _gain(difference) >= max(least, LEAST_ERRORS * difference.error)
    return is_wide and difference.points > 0


def _outweighs(cause: Difference, rival: Difference) -> bool:
    """Return whether more deals would be unlikely to put the rival ahead."""
    if _gain(rival) <= 0 or rival.points <= 0 or _weight(cause) == math.inf:
        return True
    errors = (_weight(each) * each.error / _gain(each) for each in (cause, rival))
    return _weight(cause) - _weight(rival) > _CLEAR_BY_ERRORS * math.hypot(*errors)


def _weight(cause: Difference) -> float:
    # Bringing on a tranca, or putting it off, changes who passes only through the hand's length.
    is_tranca = cause.kind in ("tranca_won", "tranca_lost")
    decides_it = is_tranca and abs(cause.best - cause.other) >= _DECISIVE
    return math.inf if decides_it else cause.points * _KINDS[cause.kind].preference


def _fact_behind(view: View, best: Play, other: Play, kind: str) -> Fact | None:
    shared = {fact.kind for fact in facts_of(view, other)}
    true_of_the_best = [*facts_of(view, best), *comparisons(view, best, other)]
    telling = (fact for fact in true_of_the_best if fact.kind not in shared)
    # That a move blocks the hand is certain, and so is behind whatever follows.
    return next((fact for fact in telling if fact.kind in ("closes", *_KINDS[kind].facts)), None)
