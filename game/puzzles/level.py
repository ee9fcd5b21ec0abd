"""A person's level at one game's puzzles, on the scale of their difficulty."""

import math
from collections.abc import Iterable

from game.engine.setup import Regular
from game.puzzles.queries import ExerciseTry

HARDEST = len(Regular)
FIRST_LEVEL = 2
USUAL_CHANCE = 0.7  # of solving a puzzle whose difficulty is one's level
_SPREAD = 2.5  # the difficulty that divides the odds of solving by e
# The first answers move the level most.
_FIRST_STEP, _LEAST_STEP = 4, 0.8


def first_answers(answers: Iterable[ExerciseTry]) -> list[ExerciseTry]:
    """Return the earliest answer to each puzzle.

    Any later one was given by someone who had seen the solution.
    """
    first: dict[str, ExerciseTry] = {}
    for answer in answers:
        first.setdefault(answer.item, answer)
    return list(first.values())


def chance_of_solving(level: float, difficulty: float) -> float:
    odds = USUAL_CHANCE / (1 - USUAL_CHANCE) * math.exp((level - difficulty) / _SPREAD)
    return odds / (1 + odds)


def level_after(answers: Iterable[ExerciseTry]) -> float:
    """Return the level that these answers lead to, which moves as an Elo rating does.

    It is never stored, so two people's answers can be merged.
    """
    level: float = FIRST_LEVEL
    for count, answer in enumerate(first_answers(answers), 1):
        surprise = answer.right - chance_of_solving(level, answer.difficulty or 0)
        level += max(_LEAST_STEP, _FIRST_STEP / count**0.4) * surprise
        level = min(max(level, 0), HARDEST)
    return level
