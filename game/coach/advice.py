"""Hints, ratings of moves, estimates of racks and the luck of a deal, all from `maestro`.

They take time, so the window runs them in a worker process.
"""

from dataclasses import dataclass
from typing import NamedTuple

from game.ai.variants import has_model
from game.coach.reasons import MoveReason, why
from game.engine.actions import Play
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.tiles import Deal
from game.engine.view import View

# A move is worse only if it trails by this many standard errors, and by enough points to matter.
WORSE_BY_ERRORS, WORSE_BY_POINTS = 2.5, 2.0
# A hint or review may take longer than a move does: this many times the playouts.
HINT_EFFORT, REVIEW_EFFORT = 2, 4


Chances = tuple[tuple[float, ...], ...]  # by seat and number: of holding any tile of it


class RatedMove(NamedTuple):
    """One move, with the points that the search expects of it and its cost against the best."""

    play: Play
    points: float  # expected this hand, over the average other side
    cost: float  # against the best, in points weighed for the game; never negative
    error: float  # the standard error of that

    @property
    def is_worse(self) -> bool:
        """Whether the move is clearly worse than the best, and not just a close call."""
        return self.cost > max(WORSE_BY_POINTS, WORSE_BY_ERRORS * self.error)


@dataclass(frozen=True, slots=True)
class Advice:
    """The search's rating of every different move in one view, the best first."""

    view: View
    moves: tuple[RatedMove, ...]

    @property
    def best(self) -> Play:
        return self.moves[0].play

    @property
    def is_close(self) -> bool:
        return not all(move.is_worse for move in self.moves[1:])

    def of(self, play: Play) -> RatedMove:
        return next(move for move in self.moves if move.play == self.view.position.canonical(play))

    def why(self, against: Play | None = None) -> MoveReason:
        """The reason for the best move, if possible one that tells it from `against`."""
        rivals = [self.of(against)] if against and self.of(against) != self.moves[0] else []
        return why(self.view, self.best, [move.play for move in (*rivals, *self.moves[1:])])


def can_advise(rules: Rules) -> bool:
    """Whether the game has hints, estimates, reviews and luck, all of which need `maestro`."""
    return has_model(rules.game)


def choices(view: View) -> list[Play]:
    """The plays that differ: with two equal ends, either is the same move."""
    return list(dict.fromkeys(view.position.canonical(play) for play in view.plays))


def advise(view: View, seed: int = 0, effort: int = HINT_EFFORT) -> Advice:
    """Rate every move of a seat that has a tile to play."""
    # Here, so that the window never loads numpy.
    from game.ai.maestro.report import report
    from game.ai.maestro.search import Effort

    if len(plays := choices(view)) == 1:
        return Advice(view, (RatedMove(plays[0], 0, 0, 0),))
    usual = Effort()
    found = report(
        view, seed, Effort(plays=usual.plays * effort, rounds=usual.rounds * effort), thorough=True
    )
    moves = (
        RatedMove(option.action, option.points, max(0.0, option.cost), option.cost_error)
        for option in found.options
        if isinstance(option.action, Play) and option.action in plays
    )
    return Advice(view, tuple(moves))


def luck(position: Position, deal: Deal) -> tuple[float, ...]:
    """Each side's chance of winning a finished hand, from its deal alone."""
    from game.ai.luck import win_chances_of_deal

    return win_chances_of_deal(position, deal)


def estimates(view: View, seed: int = 0) -> Chances:
    """The chance that each seat holds each number, as far as this view can tell."""
    from game.ai.maestro.report import rack_beliefs

    return tuple(belief.numbers for belief in rack_beliefs(view, seed))
