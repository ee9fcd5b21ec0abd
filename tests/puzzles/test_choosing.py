"""A person's level, the puzzles that are chosen for them, and when a missed one comes back."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from game.lessons.themes import LESSONS
from game.puzzles.choosing import choose_puzzle, is_decoy
from game.puzzles.level import FIRST_LEVEL, chance_of_solving, level_after
from game.puzzles.puzzle_file import shipped_puzzles
from game.puzzles.queries import Exercise, ExerciseTry
from game.puzzles.repetition import due_on

TODAY = date(2027, 3, 1)
PUZZLES = [replace(p, difficulty=n % 13) for n, p in enumerate(shipped_puzzles("longana"))]


def answer(puzzle, right, days_on=0):
    about = (puzzle.hand.id, puzzle.theme, puzzle.difficulty)
    return ExerciseTry(Exercise.PUZZLE, "longana", *about, right, TODAY + timedelta(days_on))


def sitting(solves, count, theme=None):
    rng, answers, shown = Random(1), [], []
    for _ in range(count):
        shown.append(choose_puzzle(PUZZLES, answers, TODAY, rng, theme))
        answers.append(answer(shown[-1], solves(shown[-1])))
    return shown, answers


def test_only_the_first_answer_to_a_puzzle_is_rated():
    missed = [answer(PUZZLES[2], False)]
    assert level_after(missed) < FIRST_LEVEL < level_after([answer(PUZZLES[2], True)])
    assert level_after([*missed, answer(PUZZLES[2], True, 1)]) == level_after(missed)


@pytest.mark.parametrize("true_level", [2, 6, 10])
def test_the_puzzles_settle_near_the_solvers_level(true_level):
    luck = Random(true_level)
    shown, _ = sitting(lambda p: luck.random() < chance_of_solving(true_level, p.difficulty), 70)
    assert len({puzzle.hand.id for puzzle in shown}) == len(shown)
    assert mean(puzzle.difficulty for puzzle in shown[30:]) == pytest.approx(true_level, abs=1.7)


def test_a_theme_that_is_missed_comes_up_more():
    def times_shown(missed):
        shown, _ = sitting(lambda p: LESSONS["longana"][p.theme] != missed, 50)
        return Counter(LESSONS["longana"][puzzle.theme] for puzzle in shown)

    assert times_shown("string")["string"] > 1.5 * times_shown("blocking")["string"]


def test_a_theme_of_mistakes_in_play_comes_up_more():
    def doubles(mistakes):
        chosen = (choose_puzzle(PUZZLES, [], TODAY, Random(n), None, mistakes) for n in range(150))
        return sum(puzzle.theme == "double_dies" for puzzle in chosen)

    assert doubles(["double_dies"] * 9) > 1.5 * doubles([])


def test_a_theme_that_would_give_its_answer_away_is_mixed_with_decoys():
    shown, _ = sitting(lambda _: True, 30, "double_dies")
    decoys = [puzzle for puzzle in shown if is_decoy(puzzle, "timing")]
    assert 5 <= len(decoys) <= 15
    assert not any(puzzle.best.tile.is_double for puzzle in decoys)
    assert {puzzle.theme for puzzle in shown if puzzle not in decoys} == {"double_dies"}


def test_a_missed_puzzle_comes_back_the_next_day_and_a_solved_one_does_not():
    answers = [answer(PUZZLES[0], False), answer(PUZZLES[1], True)]

    def offered(day):
        chosen = (choose_puzzle(PUZZLES, answers, day, Random(seed)) for seed in range(30))
        return {puzzle.hand.id for puzzle in chosen} & {each.item for each in answers}

    assert offered(TODAY) == set()
    assert offered(TODAY + timedelta(1)) == {PUZZLES[0].hand.id}


def test_once_all_are_solved_the_one_seen_longest_ago_is_next():
    answers = [answer(PUZZLES[number], True) for number in (0, 1, 2, 0)]
    assert choose_puzzle(PUZZLES[:3], answers, TODAY, Random(0)) is PUZZLES[1]


@pytest.mark.parametrize(
    ("tries", "days_on"),
    [
        ([(False, 0)], 1),
        ([(False, 0), (True, 1)], 4),
        ([(False, 0), (True, 1), (True, 4)], 11),
        ([(False, 0), (True, 1), (True, 4), (True, 11)], None),
        ([(True, 0), (True, 3), (False, 10)], 11),
        ([(True, 0), (True, 0), (True, 1)], 3),
    ],
)
def test_the_intervals_grow_until_it_is_learnt(tries, days_on):
    due = due_on([answer(PUZZLES[0], right, day) for right, day in tries])
    assert due == (days_on and TODAY + timedelta(days_on))
