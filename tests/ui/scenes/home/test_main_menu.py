"""The main menu."""

import pygame

from game.text.translator import Translator
from game.ui.scenes.home.warm_up import warm_up_menus
from tests.support.widgets import click_row


def test_continue_shows_the_very_same_table(launch_app):
    driver = launch_app()
    driver.click("menu.continue")
    assert driver.scene == "MainMenuScene"
    driver.click("menu.longana")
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
    driver.click("menu.longana")
    left = driver.view
    driver.click("table.menu", "pause.main_menu", "menu.cuban", "table.menu", "pause.main_menu")
    driver.click("menu.saves")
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
    driver.click("menu.rules")
    assert "Palabras" in driver.texts()


def test_up_and_down_go_by_rows_and_the_focus_shows(launch_app):
    driver = launch_app()
    plain, passed = driver.pixels(), []
    for key in [pygame.K_DOWN] * 5 + [pygame.K_RIGHT] * 2 + [pygame.K_DOWN]:
        driver.key(key)
        passed.append(driver.app.controls.focused.label)
    first_column = ["menu.cuban", "menu.longana", "club.title", "menu.saves"]
    keys = [*first_column, "menu.cuban", "menu.setup", "menu.longana", "club.title"]
    assert passed == list(map(driver.phrase, keys))
    assert driver.pixels() != plain
