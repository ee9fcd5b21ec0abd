"""The drills in the window."""

import pygame
import pytest

from game.puzzles.drills.listing import DRILLS
from tests.support.exercises import mark, open_drill, until_asked
from tests.support.games import who


@pytest.mark.parametrize("game", DRILLS)
def test_a_right_answer_and_a_wrong_one(launch_app, game):
    driver = launch_app()
    open_drill(driver, game)
    mark(driver, until_asked(driver).answer)
    driver.key(pygame.K_RETURN)
    assert driver.phrase("puzzle.right") in driver.texts()
    driver.key(pygame.K_RETURN)
    drill = until_asked(driver)
    mark(driver, drill.answer ^ {drill.options[1]})
    driver.click("drill.check")
    assert drill.explain(driver.app.scene.words, drill.options[1]) in driver.texts()
    assert driver.profile.exercises.records(who(""))[game].recent_drills == (True, False)


@pytest.mark.parametrize("game", DRILLS)
def test_no_aid_gives_the_answer_away(launch_app, game):
    driver = launch_app()
    open_drill(driver, game)
    until_asked(driver)
    for key in (pygame.K_c, pygame.K_m, pygame.K_l):
        driver.key(key)
    assert not [text for text in driver.texts() if "passed on" in text]
    assert driver.snapshot.preferences.marking == "unmarked"
    assert driver.snapshot.pointed_at is None
    assert not driver.button("aid.counting")
    driver.click("drill.check")
    assert driver.button("aid.counting")


def test_the_turns_can_be_hurried_and_watched_again_without_losing_the_marks(launch_app):
    driver = launch_app()
    open_drill(driver, "cuban")
    start, drilling = driver.view, driver.app.scene.drilling
    for _ in drilling.drill.turns:
        driver.key(pygame.K_RETURN)
    assert (driver.view, drilling.is_checked) == (drilling.drill.view, False)
    mark(driver, [3])
    driver.click("drill.again")
    assert driver.view == start
    until_asked(driver)
    assert drilling.marked == {3}


def test_number_keys_mark_numbers_and_not_zones(launch_app):
    for game, marked in (("cuban", {0, 1, 9}), ("longana", set())):
        driver = launch_app()
        open_drill(driver, game)
        until_asked(driver)
        for key in (pygame.K_0, pygame.K_1, pygame.K_5, pygame.K_9, pygame.K_5):
            driver.key(key)
        assert driver.app.scene.drilling.marked == marked
