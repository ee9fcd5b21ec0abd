"""Home."""

from itertools import pairwise

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.text.translator import Translator
from game.ui.scenes.home.warm_up import warm_up_menus
from tests.support.exercises import make_mistakes
from tests.support.friends import start_night
from tests.support.judging import QuickJudge
from tests.support.widgets import click_row


def test_continue_shows_the_very_same_table(launch_app):
    driver = launch_app()
    assert driver.button("menu.continue") is None
    driver.click("deal longana")
    for _ in range(2):
        driver.until_needed()
        driver.drag_play(driver.plays[0])
    driver.until_needed()
    driver.click_at(driver.at_tile(driver.view.rack[0]), button=3)
    driver.move((640, 5))
    driver.wait(1)
    before = driver.pixels()

    driver = launch_app(seed=None)
    driver.click("menu.continue")
    driver.move((640, 5))
    assert driver.pixels() == before


def test_a_game_left_for_another_can_be_gone_back_to(launch_app):
    driver = launch_app()
    driver.click("deal longana")
    left = driver.view
    driver.click("table.menu", "pause.main_menu", "deal cuban", "table.menu", "pause.main_menu")
    driver.click("saved games")
    click_row(driver, 1)
    driver.click("saves.open")
    assert driver.view == left


def test_warming_up_the_menus_shows_nothing_and_writes_nothing(launch_app):
    driver = launch_app()
    menu = pygame.image.tobytes(driver.window.surface, "RGB")
    files = set(driver.folder.rglob("*"))
    list(warm_up_menus(driver.app))
    assert pygame.image.tobytes(driver.window.surface, "RGB") == menu
    assert set(driver.folder.rglob("*")) == files


def test_the_language_can_be_changed(launch_app):
    driver = launch_app()
    driver.click_text(Translator("es")("language"))
    driver.click("rules")
    assert "Palabras" in driver.texts()


def test_up_and_down_go_by_rows_and_the_focus_shows(launch_app):
    driver = launch_app()
    plain, passed = driver.pixels(), []
    for key in [pygame.K_DOWN] * 6 + [pygame.K_LEFT]:
        driver.key(key)
        passed.append(driver.app.controls.focused.label)
    keys = ["menu.deal", "menu.play", "club.title", "menu.night", "menu.learn"]
    assert passed[:5] == list(map(driver.phrase, keys))
    quiet_row = ("Your record", "Settings", "Español", "Quit")
    assert tuple(passed[:4:-1]) in pairwise(quiet_row)  # which is in the middle depends on the font
    assert driver.pixels() != plain


def test_a_newcomer_finds_nothing_disabled_and_is_dealt_in_with_three_clicks(launch_app):
    driver = launch_app(new=True)
    assert all(button.press for button in driver.buttons)
    driver.click("menu.play")
    assert all(button.press for button in driver.buttons)
    driver.click("setup.deal", "offer.skip")
    assert driver.in_a_hand


def test_one_click_deals_the_game_that_was_played_last(launch_app):
    driver = launch_app()
    driver.click("deal longana", "table.menu", "pause.main_menu", "saved games")
    driver.click("saves.delete", "saves.delete")
    driver = launch_app()
    driver.click("menu.deal")
    assert driver.view.rules.game == "longana"


@pytest.mark.parametrize(
    "way_in",
    [("club.title", "ladder.challenge"), ("club.title", "daily.title", "setup.deal"), ()],
    ids=["challenge", "day", "night"],
)
def test_continue_prefers_a_game_with_something_at_stake_to_a_later_free_one(launch_app, way_in):
    driver = launch_app()
    if not way_in:
        start_night(driver)
    driver.click(*way_in or ["setup.deal"])
    at_stake = driver.view
    driver.click("table.menu", "pause.main_menu", "deal longana")
    driver = launch_app()
    driver.click("menu.continue")
    assert driver.view == at_stake
    driver.click("table.menu", "pause.main_menu", "set-up longana", "menu.continue")
    assert driver.view.rules.game == "longana"


def test_learn_says_what_is_due(launch_app):
    driver = launch_app(judge=QuickJudge())
    assert driver.button("menu.learn").note == "Next lesson: A guided hand"
    count = len(make_mistakes(driver, Cuban()))
    driver = launch_app()
    assert driver.button("menu.learn").note == driver.phrase("menu.mistakes_due", count=count)
