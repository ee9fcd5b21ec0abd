"""The reason for a move: something that a player could see, and what follows from it.

What follows is measured, by playing both moves out. A fact of the table is paired only with a
consequence that it can lead to, and of the pairs that hold, the most certain and costly is given.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, product
from typing import NamedTuple, cast

from game.ai.difference import Difference, ImaginedHand
from game.coach.advice import Advice, Grade
from game.coach.causes import follow_both, is_a_cause, weight_of, who_passes
from game.coach.facts import Fact, facts_for
from game.coach.planning import departs_from_plan
from game.coach.reads import Read, reads
from game.engine.actions import Play
from game.engine.setup import PlayerKind
from game.engine.view import View


class _Bearing(NamedTuple):
    """How much a kind of fact would strike a good player, and what it can lead to directly."""

    salience: float
    leads_to: tuple[str, ...]


_TRANCA = ("tranca_won", "tranca_lost")
_ENDINGS = ("we_go_out", "they_go_out", *_TRANCA)
_DOUBLE = ("double_dies", "that_double_dies")
_WEIGHT = ("pips_left", *_TRANCA)
_REPLIES = ("i_pass", "we_go_out", "pips_left")
_HINDERS = ("next_passes", "previous_passes", "they_go_out")
_HELPS = ("partner_passes", "we_go_out")
_CERTAIN, _SHOWN, _LIKELY, _PLAIN, _FAINT = 6, 2.5, 1.8, 1, 0.02
BEARINGS = {
    kind: _Bearing(salience, leads_to)
    for salience, leads_to, kinds in (
        (_CERTAIN * 9, _ENDINGS, "out closes stays_open"),
        (_CERTAIN, (*_HINDERS, "we_go_out"), "stops_out hinders_out shuts_out"),
        (_CERTAIN, _HELPS, "helps_out"),
        (_CERTAIN, (*_REPLIES, *_HINDERS), "door squares_salida"),
        (_CERTAIN, _WEIGHT, "score"),
        (_CERTAIN, _ENDINGS, "must_win"),
        (_CERTAIN, (*_REPLIES, *_DOUBLE, *_HINDERS), "leads_double leads_long"),
        (_SHOWN, (*_REPLIES, *_HINDERS), "squares"),
        (_SHOWN, _HINDERS, "keeps_up stranded"),
        (_SHOWN, _HELPS, "relieves seconds"),
        (_SHOWN, (*_TRANCA, *_HINDERS), "chokes"),
        (_SHOWN, (*_TRANCA, "partner_passes"), "unchokes"),
        (_SHOWN, _REPLIES, "spare follows"),
        (_LIKELY, _HINDERS, "read_keeps_up read_kills read_stranded read_spoils"),
        (_LIKELY, _HELPS, "read_feeds read_relieves"),
        (_LIKELY, _REPLIES, "long_suit longer_string string a_reply"),
        (_LIKELY, _DOUBLE, "lone_double"),
        (_LIKELY, _WEIGHT, "much_heavier"),
        (_PLAIN * 1.5, _HINDERS, "kills_repeated kills_led"),
        (_PLAIN * 1.5, _HELPS, "feeds_repeated feeds_led"),
        (_PLAIN * 1.5, _DOUBLE, "double opens_double"),
        (_PLAIN, _DOUBLE, "guards_double"),
        (_PLAIN, _REPLIES, "answers keeps_double"),
        (_PLAIN, _WEIGHT, "less_loose"),
        (_PLAIN * 0.8, _REPLIES, "more_replies keeps_last visits"),
        (_PLAIN * 0.6, _HINDERS, "scarce_zone narrows"),
        (_PLAIN * 0.15, _WEIGHT, "heavier"),  # for each pip
        (_PLAIN * 0.1, ("partner_passes",), "widens"),
        (_FAINT, (*_HINDERS, *_HELPS, *_REPLIES), "leaves leaves_home leaves_zone"),
        (_FAINT / 2, (*_REPLIES, *_DOUBLE), "saves"),
    )
    for kind in kinds.split()
}
# Anything may decide how a hand ends, but at a remove.
_INDIRECT = 0.3
# Away from the target, a move seldom costs more than this many times the hand's own points.
_FOR_THE_SCORE = 1.6


@dataclass(frozen=True, slots=True)
class Explanation:
    """Why the best move of some advice beats `other` or, if it is close, what each is good for."""

    advice: Advice
    other: Play | None = None  # None if there is only one move
    fact: Fact | None = None  # that speaks for the best move
    cause: Difference | None = None  # what follows from it, if `other` is clearly worse
    other_fact: Fact | None = None  # that speaks for `other`, if it isn't
    broken_maxim: str | None = None  # one that `other` follows and the best move doesn't
    read: Read | None = None  # that bears on the choice between them
    example: ImaginedHand | None = None  # a deal in which both are played on

    @property
    def best(self) -> Play:
        return self.advice.best

    @property
    def grade(self) -> Grade:
        """How `other` compares with the best move."""
        return self.advice.of(self.other).grade if self.other else Grade.WORSE


def explain(
    advice: Advice, against: Play | None, players: Sequence[PlayerKind], seed: int = 0
) -> Explanation:
    """Explain the best move, `against` that one if it is another. It takes a worker's time."""
    view, best = advice.view, advice.best
    if (other := _rival(advice, against)) is None:
        return Explanation(advice)
    found = follow_both(view, best, other, seed)
    told = explain_by(advice, other, found.differences, reads(view, players, seed))
    broken = (name for name, plays in broken_maxims(view, best).items() if other in plays)
    kind = told.cause.kind if told.cause else None
    example = found.typical(kind, who_passes(view, kind) if kind else None)
    return replace(told, broken_maxim=next(broken, None), example=example)


def explain_by(
    advice: Advice, other: Play, differences: Sequence[Difference], known: Sequence[Read] = ()
) -> Explanation:
    """Explain the best move from consequences that have been measured already. It is quick."""
    view, best = advice.view, advice.best
    facts, cause, other_fact = _facts(advice, best, other, known), None, None
    fact = max(facts, key=_salience, default=None)
    if advice.of(other).is_worse:
        fact, cause = _best_pair(view, facts, differences) or (fact, None)
    else:
        is_plans = departs_from_plan(view, best) == other
        for_other = _facts(advice, other, best, known)
        other_fact = max(
            for_other,
            key=lambda each: (is_plans and each.kind == "string", _salience(each)),
            default=None,
        )
    cited = [each.read for each in (fact, other_fact) if each and each.read]
    read = next(chain(cited, (each.read for each in facts if each.read)), None)
    return Explanation(advice, other, fact, cause, other_fact, read=read)


def broken_maxims(view: View, play: Play) -> dict[str, list[Play]]:
    """Return the maxims that bear on this turn and that the play goes against.

    Each comes with the plays that follow it.
    """
    from game.ai.conventions import maxims
    from game.ai.simulator.convert import table_of

    bearing = maxims(view, table_of(view.position))
    return {name: plays for name, plays in bearing if play not in plays}


def _rival(advice: Advice, against: Play | None) -> Play | None:
    """Choose the move to set the best one against.

    It is the one asked about, or Plan's, or the nearest if that is close, or one that a maxim
    favours, or else the second best.
    """
    view, best, others = advice.view, advice.best, advice.moves[1:]
    wanted = chain(
        [advice.of(against).play if against else None, departs_from_plan(view, best)],
        (move.play for move in others if move.grade is advice.runner_up is not Grade.WORSE),
        *broken_maxims(view, best).values(),
        (move.play for move in others),
    )
    return next((play for play in wanted if play not in (None, best)), None)


def _facts(advice: Advice, play: Play, rival: Play, known: Sequence[Read]) -> list[Fact]:
    """Return the facts for a move. The score is among them only if it is what puts it ahead."""
    ours, theirs = advice.of(play), advice.of(rival)
    is_for_the_score = ours.cost < theirs.cost and ours.points < theirs.points
    shed_for_it = theirs.cost - ours.cost > _FOR_THE_SCORE * (ours.points - theirs.points) > 0
    allowed = {"must_win": is_for_the_score, "score": shed_for_it}
    return [
        each for each in facts_for(advice.view, play, rival, known) if allowed.get(each.kind, True)
    ]


def _best_pair(
    view: View, facts: Sequence[Fact], differences: Sequence[Difference]
) -> tuple[Fact, Difference] | None:
    """Pair a fact with a clear cause or, where many small ones add up, with one of those."""
    for share in (1, 0.5):
        causes = [each for each in differences if is_a_cause(each, share)]
        if pairs := [pair for pair in product(facts, causes) if _force(view, *pair)]:
            return max(pairs, key=lambda pair: _force(view, *pair))
    return None


def _salience(fact: Fact) -> float:
    salience = BEARINGS[fact.kind].salience
    return salience * cast(int, fact.blanks["count"]) if fact.kind == "heavier" else salience


def _force(view: View, fact: Fact, cause: Difference) -> float:
    """Return how well a fact and a consequence make a reason together, or 0 if they don't."""
    salience, leads_to = _salience(fact), BEARINGS[fact.kind].leads_to
    passer, about = who_passes(view, cause.kind), fact.blanks.get("seat")
    is_about_another = passer not in (None, view.seat) and about not in (None, passer)
    if cause.kind in leads_to and not is_about_another:
        return salience * weight_of(cause)
    return _INDIRECT * salience * weight_of(cause) if cause.kind in _ENDINGS else 0
