"""A puzzle's difficulty, from which of the regulars solve it."""

from collections.abc import Iterable
from dataclasses import replace

from game.ai.levels import decide
from game.engine.actions import Play
from game.engine.setup import Regular
from game.engine.view import View
from game.puzzles.mining.guesses import guess_in
from game.puzzles.shipped import SOLVER, ShippedPuzzle


def graded(puzzle: ShippedPuzzle) -> ShippedPuzzle:
    view = puzzle.hand.replayed().view(SOLVER)
    return replace(puzzle, difficulty=misses(view, puzzle.best, Regular), guess=guess_in(view))


def misses(view: View, best: Play, regulars: Iterable[Regular]) -> int:
    """Count the regulars who play something other than `best`. Each has one try, as at a table."""
    return sum(view.position.canonical(decide(each, view, seed=0)) != best for each in regulars)
