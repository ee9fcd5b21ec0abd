"""A puzzle's difficulty, from which of the regulars solve it."""

from dataclasses import replace

from game.ai.levels import decide
from game.engine.setup import Regular
from game.learn.puzzles.shipped import SOLVER, ShippedPuzzle


def with_difficulty(puzzle: ShippedPuzzle) -> ShippedPuzzle:
    """Each regular is given the puzzle once, and plays as at a table."""
    view = puzzle.hand.replayed().view(SOLVER)
    moves = (decide(regular, view, seed=0) for regular in Regular)
    missed = sum(view.position.canonical(move) != puzzle.best for move in moves)
    return replace(puzzle, difficulty=missed)
