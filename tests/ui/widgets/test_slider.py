"""The slider, as the volume has it."""

import pygame
import pytest

from game.ui.widgets.slider import Slider
from tests.support.widgets import tab_to, widgets


@pytest.fixture
def driver(launch_app):
    driver = launch_app()
    driver.click("menu.settings")
    return driver


def test_a_click_on_the_track_goes_to_the_nearest_step(driver):
    [slider] = widgets(driver, Slider)
    for (x, y), volume in zip(slider.stops, ("off", "soft", "normal", "loud"), strict=True):
        driver.click_at((x + 20, y))
        assert driver.profile.preferences.volume == volume
        assert driver.phrase(f"preference.volume.{volume}") in driver.texts()


def test_a_drag_changes_it_on_the_way_may_stray_and_ends_on_a_step(driver):
    [slider] = widgets(driver, Slider)
    driver.click_at(slider.stops[1])
    driver.move((5, 5))
    resting = driver.pixels()
    x, y = slider.stops[1]
    driver.lift((x + 40, y), (1270, 700))
    assert driver.profile.preferences.volume == "loud"
    driver.move((x + 25, 30))
    driver.release((5, 5))
    driver.move((5, 5))
    assert (driver.profile.preferences.volume, driver.pixels()) == ("soft", resting)


def test_a_drag_ends_when_a_dialog_opens(driver):
    [slider] = widgets(driver, Slider)
    driver.press(slider.stops[2])
    driver.key(pygame.K_F1)
    driver.release(slider.stops[2])
    driver.key(pygame.K_ESCAPE)
    driver.move(slider.stops[0])
    assert driver.profile.preferences.volume == "normal"


def test_left_and_right_step_it_and_stop_at_the_ends(driver):
    [slider] = widgets(driver, Slider)
    tab_to(driver, slider)
    heard = []
    for key in [pygame.K_RIGHT] * 2 + [pygame.K_LEFT] * 4:
        driver.key(key)
        heard.append(driver.profile.preferences.volume)
    assert heard == ["loud", "loud", "normal", "soft", "off", "off"]
    driver.key(pygame.K_UP)
    assert driver.app.controls.focused is not slider
