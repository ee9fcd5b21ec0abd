"""The main menu."""

import pygame


def test_continue_shows_the_very_same_table(launch_app):
    driver = launch_app()
    driver.click("Continue")
    assert driver.scene == "MainMenuScene"
    driver.click("Play Longana")
    for _ in range(2):
        driver.until_needed()
        driver.drag_play(driver.plays[0])
    driver.until_needed()
    driver.click(driver.at_tile(driver.view.rack[0]), button=3)
    driver.move((640, 5))
    driver.wait(1)
    before = driver.pixels()

    driver = launch_app(seed=None)
    driver.click("Continue")
    driver.move((640, 5))
    assert driver.pixels() == before


def test_a_game_left_for_another_can_be_gone_back_to(launch_app):
    driver = launch_app()
    driver.click("Play Longana")
    left = driver.view
    for label in ("Menu", "Main menu", "Play Cuban dominoes", "Menu", "Main menu"):
        driver.click(label)
    driver.click("Saved games")
    driver.click("Open", nth=1)
    assert driver.view == left


def test_the_language_can_be_changed(launch_app):
    driver = launch_app()
    driver.click("Español")
    driver.click("Cómo se juega")
    assert "Palabras de la mesa" in driver.texts()


def test_up_and_down_go_by_rows_and_the_focus_shows(launch_app):
    driver = launch_app()
    plain, passed = driver.pixels(), []
    for key in [pygame.K_DOWN] * 7 + [pygame.K_RIGHT, pygame.K_UP]:
        driver.key(key)
        passed.append(driver.app.controls.focused.label)
    column = [
        "Play Cuban dominoes",
        "Play Longana",
        "Learn",
        "Saved games",
        "How to play",
        "Español",
    ]
    assert passed == [*column, column[0], "Set up", "Quit"]
    assert driver.pixels() != plain
