"""Every lesson, through the engine and at the table."""

import re
from copy import copy
from dataclasses import replace
from itertools import permutations

import pytest

from game.coach.advice import Advice, advise, choices
from game.coach.facts import facts_for
from game.coach.reasons import Explanation
from game.engine.actions import Pass, Play
from game.engine.variants import GAMES
from game.lessons.lesson_runner import LessonRunner
from game.lessons.lessons import lessons_of
from game.lessons.themes import lesson_about
from game.text.catalog import LANGUAGES
from tests.support.games import random_hand

MARKS = re.compile(r"\b(slip|circle|padlock|coin|fence|tick|bright|colour|drag)", re.IGNORECASE)
LESSONS = {lesson.name: lesson for game in GAMES for lesson in lessons_of(game)}
every_lesson = pytest.mark.parametrize("name", LESSONS)


def steps_of(name):
    """The runner at each step, when the learner does just as they are told."""
    runner = LessonRunner(LESSONS[name])
    while True:
        while runner.has_moves_to_make:
            runner.make_scripted_move()
        yield runner
        if runner.finished:
            return
        if runner.wanted:
            runner.attempt(runner.wanted)
        elif runner.step.answers:
            runner.answer(runner.step.right)
        else:
            runner.go_on()


@every_lesson
def test_a_lesson_is_played_and_has_an_answer_to_every_wrong_try(name):
    lesson = LESSONS[name]
    assert any(step.play for step in lesson.steps)
    texts = [lesson.title]
    for runner in steps_of(name):
        step, view = runner.step, runner.view
        texts += [step.say, step.say_plainly or step.say, *step.wrong.values()]
        assert not MARKS.search((step.say_plainly or step.say)["en"]), "speech can't show that"
        tries = [("answer", answer) for answer in step.answers if answer != step.right]
        if step.play and view.rack[1:]:
            assert step.play in view.legal
            arms = range(len(view.position.board.ends)) or [None]
            moves = [Pass(), *(Play(tile, arm) for tile in view.rack for arm in arms)]
            same = [
                move
                for move in view.plays
                if view.position.canonical(move) == view.position.canonical(step.play)
            ]
            tries += [("attempt", move) for move in moves if move not in (step.play, *same)]
        for how, what in tries:
            trial = copy(runner)
            getattr(trial, how)(what)
            assert (trial.view, trial.number) == (view, runner.number)
            assert trial.reply
    assert all(set(text) == set(LANGUAGES) and all(text.values()) for text in texts)


@pytest.mark.parametrize("name", ["cuban/guided", "cuban/scoring"])
def test_the_script_follows_a_tile_laid_on_the_other_of_two_equal_ends(name):
    swapped = 0
    for runner in steps_of(name):
        wanted = runner.wanted
        if isinstance(wanted, Play) and wanted.arm is not None:
            other = Play(wanted.tile, 1 - wanted.arm)
            if other in runner.view.legal:
                swapped += 1
                runner.attempt(other)
                while runner.has_moves_to_make:
                    runner.make_scripted_move()
    assert swapped
    assert runner.view.result.capicua


@pytest.mark.parametrize(
    "name",
    [lesson.name for lesson in (*lessons_of("cuban")[6:], *lessons_of("longana")[9:])],
)
def test_what_the_lessons_on_strategy_teach_is_maestros_best_move(name):
    taught = [(runner.view, runner.wanted) for runner in steps_of(name) if runner.wanted]
    assert [advise(view, effort=1).best for view, _ in taught] == [play for _, play in taught]


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_hand_goes_from_the_deal_to_the_count(game):
    *_, runner = steps_of(f"{game}/guided")
    steps = list(runner.view.position.steps())
    mine = [(before.board, move) for before, (seat, move), _ in steps if seat == 0]
    plays = [(board, move) for board, move in mine if isinstance(move, Play)]
    assert (runner.lesson.before, runner.view.result.winner) == ((), 0)
    assert len(plays) < len(mine), "a pass"
    assert any(move.tile.is_double and board.salida for board, move in plays)
    if game == "longana":
        assert any(move.arm and move.arm not in board.open_zones for board, move in plays)
        assert any(board.ahead_of(zone) == (move.arm,) for board, move in plays for zone in (1, 2))
    assert f" {runner.view.result.points}." in runner.step.say["en"]


def test_the_lesson_on_the_score_teaches_a_move_that_only_the_score_makes_better():
    view, play = next((each.view, each.wanted) for each in steps_of("cuban/score") if each.wanted)
    assert advise(view).best == play != advise(replace(view, scores=(0, 0))).best


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_reason_leads_to_a_lesson(game):
    for match in (match for seed in range(12) for match in random_hand(GAMES[game](), seed)):
        view = match.view(match.turn or 0)
        advice = Advice(view, ())
        for play, rival in permutations(choices(view)[:3] if view.rack[1:] else (), 2):
            for fact in facts_for(view, play, rival):
                assert lesson_about(Explanation(advice, rival, fact)), fact.kind
