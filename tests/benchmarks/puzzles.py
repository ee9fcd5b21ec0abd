"""The shipped puzzles: python -m tests.benchmarks.puzzles [SAMPLE] [SEED]

A sample of each game is put to the coach again, with a seed that mining never uses. Then some of
the regulars are given the puzzles that would be chosen for a person who plays as they do.
"""

import sys
from collections import Counter
from datetime import date
from random import Random

from game.ai.levels import decide
from game.coach.advice import advise
from game.coach.causes import follow_both, main_cause
from game.engine.setup import Regular
from game.lessons.themes import LESSONS, theme_of_kind
from game.puzzles.choosing import choose_puzzle
from game.puzzles.level import level_after
from game.puzzles.puzzle_file import shipped_puzzles
from game.puzzles.queries import Exercise, ExerciseTry
from game.puzzles.rules_of_thumb import chances_of_solving

SOLVERS, SITTING = (Regular.YUNI, Regular.MIRTA, Regular.CHUCHO, Regular.ODALYS), 40


def describe(puzzles):
    solved = Counter()
    for puzzle in puzzles:
        solved.update(chances_of_solving(puzzle.as_seen().view, puzzle.best))
    print("  themes:", dict(Counter(puzzle.theme for puzzle in puzzles).most_common()))
    print("  difficulties:", dict(sorted(Counter(each.difficulty for each in puzzles).items())))
    print("  solved by:", ", ".join(f"{rule} {n / len(puzzles):.0%}" for rule, n in solved.items()))


def check_again(puzzles, seed):
    best = clear = theme = 0
    for puzzle in puzzles:
        advice = advise(puzzle.as_seen().view, seed)
        if advice.best == puzzle.best:
            best += 1
            clear += all(move.is_worse for move in advice.moves[1:])
            cause = main_cause(
                follow_both(advice.view, puzzle.best, puzzle.rival, seed).differences
            )
            theme += cause is not None and theme_of_kind(cause.kind) == puzzle.theme
    print(f"  of {len(puzzles)}: the same best {best}, still clear {clear}, the same theme {theme}")


def sit(game, regular, rng):
    answers, today = [], date.today()
    for _ in range(SITTING):
        puzzle = choose_puzzle(shipped_puzzles(game), answers, today, rng).as_seen()
        move = puzzle.view.position.canonical(decide(regular, puzzle.view, 1))
        about = (game, puzzle.id, puzzle.theme, puzzle.difficulty)
        answers.append(ExerciseTry(Exercise.PUZZLE, *about, move == puzzle.advice.best, today))
    right = sum(answer.right for answer in answers)
    print(f"  {regular} solves {right} of {SITTING}, and ends at level {level_after(answers):.1f}")


if __name__ == "__main__":
    given = [int(word) for word in sys.argv[1:]]
    sample, fresh_seed = *given, *(80, 10**9)[len(given) :]
    for name in LESSONS:
        shipped = shipped_puzzles(name)
        print(f"{name}: {len(shipped)} puzzles from {shipped[-1].hand_number + 1} hands")
        describe(shipped)
        check_again(Random(fresh_seed).sample(shipped, min(sample, len(shipped))), fresh_seed)
        for solver in SOLVERS:
            sit(name, solver, Random(fresh_seed))
