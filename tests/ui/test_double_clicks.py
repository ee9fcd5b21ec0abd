"""The second click of a double click never lands on what the first has brought up."""

import pygame

from tests.support.friends import start_night


def second_click(driver, at):
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        driver.send(kind, pos=at, button=1, clicks=2)
    driver.app.frame()


def test_it_does_nothing_on_the_page_that_the_first_opened(launch_app):
    driver = launch_app()
    driver.click("menu.play")
    second_click(driver, driver.button("setup.deal").rect.center)
    assert driver.scene == "PlayScene"


def test_it_does_not_undo_the_first_on_a_button_that_has_changed(launch_app):
    driver = launch_app()
    start_night(driver)
    driver.click("setup.deal", "table.menu", "phones.title")
    here, at = len(driver.profile.tonight.here), driver.button("tonight.leave").rect.center
    driver.click_at(at)
    second_click(driver, at)
    assert len(driver.profile.tonight.here) == here - 1


def test_a_button_that_stays_takes_both(launch_app):
    driver = launch_app()
    at = driver.buttons_with("Aa")[0].rect.center
    driver.click_at(at)
    second_click(driver, at)
    assert driver.profile.preferences.text == "largest"
