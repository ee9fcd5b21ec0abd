"""The tutor at the table."""

import pygame
import pytest

from game.club.conditions import conditions_of
from game.engine.variants.cuban import Cuban
from game.judging.tutor import LONGEST_WAIT
from game.storage.formats.series import ChallengeGame
from tests.support.games import find, saved, who
from tests.support.judging import QuickJudge, lightest, quick_rate, settle
from tests.support.progress import can_blunder

HISTORY = find(Cuban(), can_blunder)
VIEW = HISTORY[-1].view(0)
BLUNDER, BEST, STEP = lightest(VIEW), quick_rate(VIEW).best, len(VIEW.position.turns)


@pytest.fixture
def tutored(launch_app):
    def opener(worker=None, humans=(0,)):
        driver = launch_app(save=saved(HISTORY, humans), judge=worker or QuickJudge())
        driver.app.prefer("tutor", "always")
        driver.wait(1)
        return driver

    return opener


def laid(driver):
    return [turn.move for turn in driver.saved.match.view(0).position.turns[STEP : STEP + 1]]


def test_it_is_off_until_it_is_turned_on(launch_app):
    driver = launch_app(save=saved(HISTORY), judge=QuickJudge())
    driver.drag_play(BLUNDER)
    assert (laid(driver), driver.saved.assisted) == ([BLUNDER], False)


def test_a_good_move_goes_through_and_is_no_help(tutored):
    driver = tutored()
    driver.drag_play(BEST)
    assert (laid(driver), driver.saved.assisted) == ([BEST], False)


def test_a_blunder_is_stopped_before_it_is_laid_and_still_counts_as_a_mistake(tutored):
    driver = tutored()
    driver.drag_play(BLUNDER)
    assert (driver.scene, laid(driver), driver.saved.assisted) == ("NoticeScene", [], True)
    driver.key(pygame.K_RETURN)
    driver.drag_play(BEST)
    assert laid(driver) == [BEST]
    driver.app.prefer("tutor", "never")
    driver.play_hand()
    settle(driver.profile)
    [mistake] = [
        m for m in driver.profile.judging.hands.mistakes(who("Ana"), "cuban") if m.step == STEP
    ]
    assert driver.profile.judging.hands.rebuild(mistake).judged.played == BLUNDER


def test_there_is_one_take_back(tutored):
    driver = tutored()
    driver.drag_play(BLUNDER)
    driver.click("tutor.back")
    driver.wait(1)
    driver.drag_play(BLUNDER)
    assert (driver.scene, laid(driver)) == ("GameScene", [BLUNDER])


def test_between_people_the_rack_is_covered_and_the_move_can_still_be_made(tutored):
    driver = tutored(humans=(0, 1))
    driver.uncover()
    driver.drag_play(BLUNDER)
    assert (driver.scene, driver.hot_seat.showing) == ("NoticeScene", None)
    assert not any(str(BLUNDER.tile) in text for text in driver.texts())
    driver.click("tutor.insist")
    assert (laid(driver), driver.hot_seat.showing) == ([BLUNDER], None)


def test_a_slow_verdict_lets_the_move_through(tutored):
    driver = tutored(QuickJudge(prompt=False))
    driver.drag_play(BLUNDER)
    driver.wait(LONGEST_WAIT - 0.1)
    assert laid(driver) == []
    assert driver.phrase("advice.thinking") in driver.texts()
    driver.wait(0.2)
    assert (laid(driver), driver.saved.assisted) == ([BLUNDER], False)


def test_a_move_that_is_waiting_is_dropped_by_the_pause_menu(tutored):
    driver = tutored(QuickJudge(prompt=False))
    driver.drag_play(BLUNDER)
    driver.click("table.menu", "pause.resume")
    driver.wait(2 * LONGEST_WAIT)
    assert laid(driver) == []


def test_the_club_has_no_tutor(tutored):
    driver = tutored()
    session = driver.hot_seat._session
    session._conditions = conditions_of(ChallengeGame("challenge", 1, 1))
    driver.drag_play(BLUNDER)
    assert laid(driver) == [BLUNDER]


def test_the_hint_has_the_tutors_figure_and_takes_no_second_search(tutored):
    driver = tutored(worker := QuickJudge())
    driver.drag_play(BLUNDER)
    cost = f"{quick_rate(VIEW).of(BLUNDER).cost:.0f} points"
    assert any(f"the {BLUNDER.tile}" in text and cost in text for text in driver.texts())
    driver.key(pygame.K_RETURN)
    shown = []
    for _ in range(4):
        driver.key(pygame.K_h)
        shown += driver.texts()
    assert any(text.startswith(f"The {BLUNDER.tile}") and cost in text for text in shown)
    assert worker.searches() == [VIEW]
