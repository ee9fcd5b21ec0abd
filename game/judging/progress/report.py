"""A person's progress in one game: every figure that the page draws.

A hinted choice isn't theirs: it is left out of their level and mistakes, and in the points lost it
costs what they usually lose on a choice as hard. Of a move taken back, the first try counts. A hand
with either kind of help is left out of the luck and the trancas.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, hypot, sqrt
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from game.coach.accuracy import Accuracy, accuracy
from game.judging.progress.placing import FEWEST_HANDS, HandLosses, Place, place
from game.judging.queries import Findings, MistakeRow, OwnHand
from game.lessons.themes import LESSONS, theme_of_kind

MOST_HANDS = 1000  # on the graph
RECENT_HANDS = 100  # for everything else
_MOST_STRETCHES, _MOST_KINDS = 10, 3
_ERRORS = 2  # standard errors in a margin, which holds the truth about 19 times in 20

JudgedHands = Sequence[tuple[OwnHand, Findings]]


class Average(NamedTuple):
    """An average over some hands, give or take a margin."""

    mean: float
    margin: float
    hands: int

    @classmethod
    def of(cls, values: Sequence[float]) -> "Average":
        return cls(fmean(values), _ERRORS * stdev(values) / sqrt(len(values)), len(values))


class Results(NamedTuple):
    """Points a hand over the other side."""

    scored: float
    without_luck: Average  # less what the deals promised


class CostlyKind(NamedTuple):
    """The mistakes that one lesson is about."""

    theme: str
    mistakes: int
    cost: float


class GameScore(NamedTuple):
    """A person's accuracy in one game, as far as it has been played and judged."""

    played: int  # when, in seconds
    accuracy: Accuracy


@dataclass(frozen=True)
class ProgressReport:
    """A figure is missing, or empty, until there are enough hands for it."""

    hands: int  # with choices of the person's own
    unhelped: int  # of the recent hands
    place: Place | None
    points_lost: tuple[Average, ...]  # a hand, in each stretch of hands, the earliest first
    results: Results | None
    trancas: Counter[str]
    kinds: tuple[CostlyKind, ...]  # the costliest first
    accuracies: tuple[GameScore, ...] = ()  # the earliest first

    @property
    def trend(self) -> Literal["better", "worse", "unclear"]:
        """How the latest stretch compares with the first."""
        first, last = self.points_lost[0], self.points_lost[-1]
        if abs(first.mean - last.mean) <= hypot(first.margin, last.margin):
            return "unclear"
        return "better" if last.mean < first.mean else "worse"


def progress_report(
    game: str, hands: JudgedHands, mistakes: Sequence[MistakeRow]
) -> ProgressReport:
    """Sum up a person's judged hands, which are in the order of play, and their mistakes."""
    own = [found for hand, found in hands if _unaided(found) or not hand.helped]
    recent = hands[-RECENT_HANDS:]
    unhelped = [(hand, found) for hand, found in recent if not hand.helped]
    places = {(hand.game_id, hand.hand) for hand, _ in recent}
    return ProgressReport(
        len(own),
        len(unhelped),
        place([_unaided(found) for _, found in recent]),
        _stretches(own),
        _results(unhelped),
        Counter(hand.tranca for hand, _ in unhelped if hand.tranca),
        _kinds(game, [each for each in mistakes if (each.game_id, each.hand) in places]),
        _accuracies(game, hands),
    )


def _unaided(found: Findings) -> HandLosses:
    return found.losses[: len(found.losses) - found.hinted]


def _accuracies(game: str, hands: JudgedHands) -> tuple[GameScore, ...]:
    costs: dict[str, list[float]] = {}
    for hand, found in hands:
        costs.setdefault(hand.game_id, []).extend(choice[0] for choice in _unaided(found))
    played = {hand.game_id: hand.played for hand, _ in hands}
    scores = ((played[game_id], accuracy(game, each)) for game_id, each in costs.items())
    return tuple(sorted(GameScore(when, score) for when, score in scores if score))


def _stretches(hands: Sequence[Findings]) -> tuple[Average, ...]:
    count = min(len(hands) // FEWEST_HANDS, _MOST_STRETCHES)
    ends = [ceil(len(hands) * part / count) for part in range(count + 1)] if count else []
    return tuple(_points_lost(hands[start:stop]) for start, stop in pairwise(ends))


def _points_lost(hands: Sequence[Findings]) -> Average:
    """A hinted choice is charged what the person would likely have lost on it.

    That is the regulars' loss there, scaled by how the person compares with them elsewhere.
    """
    unaided = [choice for found in hands for choice in _unaided(found)]
    theirs = sum(fmean(regulars) for _, *regulars in unaided)
    scale = sum(own for own, *_ in unaided) / theirs if theirs else 1

    def lost(found: Findings) -> float:
        own = _unaided(found)
        hinted = sum(fmean(regulars) for _, *regulars in found.losses[len(own) :])
        return sum(choice[0] for choice in own) + scale * hinted

    return Average.of([lost(found) for found in hands])


def _results(hands: JudgedHands) -> Results | None:
    if len(hands) < FEWEST_HANDS:
        return None
    return Results(
        fmean(hand.points for hand, _ in hands),
        Average.of([hand.points - found.deal_points for hand, found in hands]),
    )


def _kinds(game: str, mistakes: Sequence[MistakeRow]) -> tuple[CostlyKind, ...]:
    by_lesson: dict[str, list[tuple[str, float]]] = {}
    for mistake in mistakes:
        theme = theme_of_kind(mistake.kind)
        if theme and (lesson := LESSONS.get(game, {}).get(theme)):
            by_lesson.setdefault(lesson, []).append((theme, mistake.cost))
    kinds = (
        CostlyKind(found[0][0], len(found), sum(cost for _, cost in found))
        for found in by_lesson.values()
    )
    return tuple(sorted(kinds, key=lambda kind: -kind.cost)[:_MOST_KINDS])
