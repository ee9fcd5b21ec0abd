"""Solving puzzles in the window."""

import pygame
import pytest

from game.engine.actions import Play
from game.judging.reason_text import why
from game.lessons.themes import LESSONS, lesson_for, title_key
from tests.support.exercises import open_puzzles, play_best, play_worst, solving
from tests.support.games import who
from tests.support.widgets import choose


def record(driver, game):
    return driver.profile.exercises.records(who(""))[game]


@pytest.mark.parametrize("game", LESSONS)
def test_the_theme_and_the_reason_wait_for_the_move(launch_app, game):
    driver = launch_app()
    open_puzzles(driver, game)
    puzzle = solving(driver).puzzle
    theme = driver.phrase(title_key(game, puzzle.theme))
    assert theme not in " ".join(driver.texts())
    assert not driver.snapshot.state.arrows
    assert not driver.button("puzzle.lesson")
    play_best(driver)
    assert theme in " ".join(driver.texts())
    assert why(driver.app.scene.words, puzzle.advice) in driver.texts()
    assert driver.view.racks[1:] == (None,) * (driver.view.rules.seats - 1)
    assert record(driver, game)[1:3] == (1, 1)
    driver.click("puzzle.lesson")
    assert driver.app.scene.runner.lesson == lesson_for(game, puzzle.theme)


def test_a_second_try_is_explained_against_the_first_and_is_not_rated(launch_app):
    driver = launch_app()
    open_puzzles(driver, "longana")
    first = solving(driver).puzzle
    play_worst(driver)
    assert driver.phrase("puzzle.wrong") in driver.texts()
    assert not driver.snapshot.state.arrows
    play_best(driver)
    assert solving(driver).advice.reason.other == first.advice.moves[-1].play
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
    assert driver.snapshot.state.caption.refusal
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
