"""Hints, ratings of moves, estimates of racks and the luck of a deal, all from `maestro`.

They take time, so the window runs them in a worker process.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.ai.variants import has_model
from game.engine.actions import ChooseOpener, Play
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.tiles import Deal
from game.engine.view import View

if TYPE_CHECKING:
    from game.ai.maestro.report import ActionStats

# A move is worse only if it trails by this many standard errors, and by enough points to matter.
WORSE_BY_ERRORS, WORSE_BY_POINTS = 2.5, 2.0
# Otherwise it is close if its cost and a standard error come to no more than this.
CLOSE_WITHIN = 4.5
# The search runs again, this many times as long, if it is unsure of a move that seems this costly.
THINK_LONGER, WORTH_THINKING_ABOUT = 3, 6.0
# A hint or review may take longer than a move does: this many times the playouts.
HINT_EFFORT, REVIEW_EFFORT = 2, 4


Chances = tuple[tuple[float, ...], ...]  # by seat and number: of holding any tile of it


class Grade(StrEnum):
    """How a choice compares with the best."""

    CLOSE = auto()  # it is known to be about as good
    UNSURE = auto()  # it may be much worse, but the search can't tell
    WORSE = auto()

    @classmethod
    def of(cls, cost: float, error: float) -> "Grade":
        if cost > max(WORSE_BY_POINTS, WORSE_BY_ERRORS * error):
            return cls.WORSE
        return cls.CLOSE if cost + error <= CLOSE_WITHIN else cls.UNSURE


class RatedMove(NamedTuple):
    """One move, with what the search expects of it and its cost against the best."""

    play: Play
    points: float  # expected this hand, over the average other side
    chance: float  # of winning this hand
    cost: float  # against the best, in points weighed for the game; never negative
    error: float  # the standard error of that

    @property
    def grade(self) -> Grade:
        return Grade.of(self.cost, self.error)

    @property
    def is_worse(self) -> bool:
        return self.grade is Grade.WORSE


@dataclass(frozen=True, slots=True)
class Advice:
    """The search's rating of every different move in one view, the best first."""

    view: View
    moves: tuple[RatedMove, ...]

    @property
    def best(self) -> Play:
        return self.moves[0].play

    @property
    def runner_up(self) -> Grade:
        """How the nearest rival to the best move compares with it."""
        grades = {move.grade for move in self.moves[1:]}
        return next((each for each in Grade if each in grades), Grade.WORSE)

    def of(self, play: Play) -> RatedMove:
        return next(move for move in self.moves if move.play == self.view.position.canonical(play))


class DealWorth(NamedTuple):
    """What one side could expect of a hand, from its deal alone."""

    chance: float  # of winning it
    points: float  # over the average other side


class OpenerAdvice(NamedTuple):
    """Which of the winners should open, and by how many points."""

    opener: int
    lead: float
    grade: Grade  # of the other choice


def can_advise(rules: Rules) -> bool:
    """Return whether the game has hints, estimates, reviews and luck, which all need `maestro`."""
    return has_model(rules.game)


def choices(view: View) -> list[Play]:
    """Return the plays that differ. With two equal ends, either is the same move."""
    return list(dict.fromkeys(view.position.canonical(play) for play in view.plays))


def advise(view: View, seed: int = 0, effort: int = HINT_EFFORT) -> Advice:
    """Rate every move of a seat that has a tile to play."""
    if len(plays := choices(view)) == 1:
        return Advice(view, (RatedMove(plays[0], 0, 0, 0, 0),))
    return advice_from(view, _options(view, seed, effort))


def advice_from(view: View, options: "Sequence[ActionStats]") -> Advice:
    """Return a search's figures as advice, with one entry for each move that differs."""
    plays = choices(view)
    moves = (
        RatedMove(each.action, each.points, each.hand_chance, max(0, each.cost), each.cost_error)
        for each in options
        if isinstance(each.action, Play) and each.action in plays
    )
    return Advice(view, tuple(moves))


def advise_on_opener(view: View, seed: int = 0) -> OpenerAdvice:
    """Advise a seat that may say who opens which of the winners should."""
    best, other = _options(view, seed, HINT_EFFORT)
    assert isinstance(best.action, ChooseOpener)
    lead = max(0, other.cost)
    return OpenerAdvice(best.action.opener, lead, Grade.of(lead, other.cost_error))


def _options(view: View, seed: int, effort: int) -> "tuple[ActionStats, ...]":
    # Here, so that the window never loads numpy.
    from game.ai.maestro.report import report
    from game.ai.maestro.search import Effort

    def search(times: int) -> "tuple[ActionStats, ...]":
        usual = Effort()
        longer = replace(usual, plays=usual.plays * times, rounds=usual.rounds * times)
        return report(view, seed, longer, thorough=True).options

    options = search(effort)
    costly = (each for each in options if each.cost >= WORTH_THINKING_ABOUT)
    if any(Grade.of(each.cost, each.cost_error) is Grade.UNSURE for each in costly):
        return search(effort * THINK_LONGER)
    return options


def luck(position: Position, deal: Deal) -> tuple[DealWorth, ...]:
    """Return what a finished hand's deal was worth to each side."""
    from game.ai.luck import worth_of_deal

    return tuple(DealWorth(*side) for side in worth_of_deal(position, deal))


def estimates(view: View, seed: int = 0) -> Chances:
    """Return the chance that each seat holds each number, as far as this view can tell."""
    from game.ai.maestro.report import rack_beliefs

    return tuple(belief.numbers for belief in rack_beliefs(view, seed))
