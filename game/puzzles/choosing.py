"""Choosing the shipped puzzle that suits a person next."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from random import Random

from game.engine.actions import Play
from game.lessons.themes import LESSONS
from game.puzzles.level import first_answers, level_after
from game.puzzles.queries import ExerciseTry
from game.puzzles.repetition import by_item, due_on
from game.puzzles.shipped import SOLVER, ShippedPuzzle

_NEAR = 1.2  # in difficulty: how far from the person's level a puzzle usually is
_MISSED_AGAIN = 0.25  # the share that are missed puzzles coming back, while any are due
_DECOYS = 1 / 3

# By lesson: the move that knowing the theme would suggest. So that it can't be relied on, such a
# theme is mixed with decoys, which are puzzles where that move is possible and wrong.
_SUGGESTED: dict[str, Callable[[Play], float]] = {
    "weight": lambda play: play.tile.is_double,
    "timing": lambda play: play.tile.is_double,
    "spares": lambda play: play.tile.pips,
    "string": lambda play: play.arm == SOLVER,
}


def choose_puzzle(
    puzzles: Sequence[ShippedPuzzle],
    answers: Sequence[ExerciseTry],
    today: date,
    rng: Random,
    theme: str | None = None,
    mistakes: Sequence[str] = (),
) -> ShippedPuzzle:
    """Choose one of a game's puzzles, for the person who has given these answers to them.

    It is usually a new one near their level, and more often of a theme that they miss, or that
    is among those of their `mistakes` in play.
    """
    lessons = LESSONS[puzzles[0].hand.rules.game]
    if theme:
        puzzles = _of_lesson(puzzles, lessons, lessons[theme], rng)
    history = by_item(answers)
    new = [puzzle for puzzle in puzzles if puzzle.hand.id not in history]
    due = [puzzle for puzzle in puzzles if _is_due(history.get(puzzle.hand.id, []), today)]
    if due and (not new or rng.random() < _MISSED_AGAIN):
        return rng.choice(due)
    if not new:
        last_seen = {answer.item: number for number, answer in enumerate(answers)}
        return min(puzzles, key=lambda puzzle: last_seen[puzzle.hand.id])

    level, tried = level_after(answers), first_answers(answers)
    seen = Counter(lessons.get(answer.theme) for answer in tried)
    missed = Counter(lessons.get(answer.theme) for answer in tried if not answer.right)
    in_play = Counter(map(lessons.get, mistakes))

    def weight(puzzle: ShippedPuzzle) -> float:
        lesson = lessons[puzzle.theme]
        nearness = math.exp(-(((puzzle.difficulty - level) / _NEAR) ** 2) / 2)
        share_missed = (missed[lesson] + 1) / (seen[lesson] + 3)
        return nearness * (share_missed + in_play[lesson] / (len(mistakes) + 3))

    return rng.choices(new, list(map(weight, new)))[0]


def is_decoy(puzzle: ShippedPuzzle, lesson: str) -> bool:
    liking = _SUGGESTED.get(lesson)
    return liking is not None and any(liking(m.play) > liking(puzzle.best) for m in puzzle.moves)


def _of_lesson(
    puzzles: Sequence[ShippedPuzzle], lessons: dict[str, str], lesson: str, rng: Random
) -> list[ShippedPuzzle]:
    decoys = [puzzle for puzzle in puzzles if is_decoy(puzzle, lesson)]
    if decoys and rng.random() < _DECOYS:
        return decoys
    return [puzzle for puzzle in puzzles if lessons[puzzle.theme] == lesson]


def _is_due(answers: Sequence[ExerciseTry], today: date) -> bool:
    """Return whether a puzzle was missed the first time, and is due to come back."""
    day = due_on(answers) if answers and not answers[0].right else None
    return day is not None and day <= today
