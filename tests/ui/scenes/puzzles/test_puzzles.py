"""Solving puzzles in the window."""

import pygame
import pytest

from game.engine.actions import Play
from game.judging.reason_text import why
from game.lessons.themes import LESSONS, lesson_about
from game.ui.table.state import Tone
from tests.support.exercises import open_puzzles, play_best, play_worst, solving
from tests.support.games import who
from tests.support.widgets import choose


def record(driver, game):
    return driver.profile.exercises.records(who(""))[game]


@pytest.mark.parametrize("game", LESSONS)
def test_a_solved_puzzle_gives_its_reason_lays_its_tile_and_plays_on(launch_app, game):
    driver = launch_app()
    open_puzzles(driver, game)
    scene, puzzle = driver.app.scene, solving(driver).puzzle
    driver.wait(0)
    reason = why(scene.words, told := scene.show_me.told)
    assert reason not in driver.texts()
    assert not driver.snapshot.state.arrows
    assert not driver.button("puzzle.lesson")
    play_best(driver)
    driver.wait(2, step=0.5)
    assert {reason, driver.phrase("show.title")} <= set(driver.texts())
    assert told.best.tile in driver.view.position.laid
    assert record(driver, game)[1:3] == (1, 1)
    driver.click("show.other")
    driver.click_at(driver.snapshot.regions.felt.center)
    assert scene.show_me.showing.is_over
    assert told.other in [move for _, move in driver.view.position.turns]
    driver.click("show.stop")
    assert driver.view == puzzle.view
    driver.click("puzzle.lesson")
    assert driver.app.scene.runner.lesson == lesson_about(told)


def test_a_second_try_is_explained_against_the_first_and_is_not_rated(launch_app):
    driver = launch_app()
    open_puzzles(driver, "longana")
    first = solving(driver).puzzle
    play_worst(driver)
    assert driver.phrase("puzzle.wrong") in driver.texts()
    assert not driver.snapshot.state.arrows
    play_best(driver)
    assert driver.app.scene.show_me.told.other == first.advice.moves[-1].play
    assert record(driver, "longana")[1:3] == (1, 0)
    driver.key(pygame.K_RETURN)
    assert solving(driver).puzzle.id != first.id


def test_asking_for_the_answer_is_a_miss_but_leaving_and_an_illegal_move_are_not(launch_app):
    driver = launch_app()
    open_puzzles(driver, "longana")
    puzzle = solving(driver).puzzle
    places = (Play(tile, 1) for tile in driver.view.rack)
    driver.app.scene.play(next(play for play in places if play not in driver.plays))
    driver.wait(0)
    assert driver.snapshot.state.caption.tone is Tone.REFUSAL
    driver = launch_app()
    open_puzzles(driver, "longana")
    assert (solving(driver).puzzle.id, record(driver, "longana").tried) == (puzzle.id, 0)
    driver.click("puzzle.show")
    assert [arrow.play for arrow in driver.snapshot.state.arrows] == [puzzle.advice.best]
    assert record(driver, "longana")[1:3] == (1, 0)


def test_the_history_is_there_even_with_the_tables_memory_turned_off(launch_app):
    driver = launch_app()
    driver.app.prefer("memory", "off")
    open_puzzles(driver, "cuban")
    while not any("has passed on" in text for text in driver.texts()):
        driver.click("puzzle.show", "puzzle.next")
    driver.key(pygame.K_l)
    assert sum(" on the " in text for text in driver.texts()) >= 3
    driver.key(pygame.K_m)
    assert driver.snapshot.pointed_at is not None


def test_a_puzzle_can_be_tried_with_the_keys_alone(launch_app):
    driver = launch_app()
    open_puzzles(driver, "cuban")
    for key in (pygame.K_RIGHT, pygame.K_RETURN, pygame.K_RETURN):
        if not record(driver, "cuban").tried:
            driver.key(key)
    assert record(driver, "cuban").tried == 1


def test_one_theme_can_be_chosen(launch_app):
    driver = launch_app()
    driver.click("menu.learn")
    choose(driver, "themes.closing", nth=0)
    driver.click("exercises.puzzles", nth=0)
    for _ in range(3):
        assert solving(driver).puzzle.theme.startswith("tranca")
        driver.click("puzzle.show", "puzzle.next")
