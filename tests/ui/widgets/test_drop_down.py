"""Drop-downs."""

import pygame
import pytest
from pygame import FRect

from game.ui.scenes.common.choices import options_of
from tests.support.widgets import choose_text, tab_to

LABELS = dict(enumerate(("one", "two", "three", "four")))


def open_bench(bench, top=100):
    """The driver, the drop-down, and everything chosen or pressed so far."""
    done = [1]

    def lay_out(controls):
        controls.drop_down(FRect(100, top, 300, 42), options_of(LABELS, done[-1], done.append))
        controls.button("under", FRect(100, top + 50, 600, 42), lambda: done.append(0))

    driver = bench(lay_out)
    return driver, driver.app.controls.items[0], done


@pytest.mark.parametrize("top", [100, 620], ids=["downward", "upward"])
def test_a_click_opens_it_within_the_window_and_another_chooses(bench, top):
    driver, menu, done = open_bench(bench, top)
    assert "four" not in driver.texts()
    driver.click_at(menu.rect.center)
    assert set(LABELS.values()) <= set(driver.texts())
    assert all(driver.app.canvas.rect.contains(row) for row in menu.rows)
    driver.click_at(menu.rows[3].center)
    assert (done, menu.is_open, driver.texts()) == ([1, 3], False, ["four", "under"])
    assert driver.app.controls.items[0] is menu, "it is kept, and not made again"


def test_choosing_the_same_again_closes_it(bench):
    driver, menu, done = open_bench(bench)
    choose_text(driver, "two")
    assert (done[-1], menu.is_open) == (1, False)


@pytest.mark.parametrize("how", ["escape", "tab", "itself", "elsewhere", "dialog"])
def test_it_can_be_closed_without_choosing_or_pressing_anything(bench, how):
    driver, menu, done = open_bench(bench)
    driver.click_at(menu.rect.center)
    if how in ("itself", "elsewhere"):
        driver.click_at(menu.rect.center if how == "itself" else (650, 170))
    elif how == "dialog":
        driver.key(pygame.K_F1)
        driver.key(pygame.K_ESCAPE)
    else:
        driver.key(pygame.K_ESCAPE if how == "escape" else pygame.K_TAB)
    assert (driver.scene, done, menu.is_open) == ("Bench", [1], False)


def test_the_keyboard_opens_it_shows_where_it_is_and_chooses(bench):
    driver, menu, done = open_bench(bench)
    tab_to(driver, menu)
    pictures = {driver.pixels()}
    for key in (pygame.K_SPACE, pygame.K_UP, pygame.K_UP):
        driver.key(key)
        pictures.add(driver.pixels())
    assert (len(pictures), done) == (4, [1])
    driver.key(pygame.K_RETURN)
    assert (done, menu.is_open, driver.app.controls.focused) == ([1, 3], False, menu)


def test_the_row_under_the_pointer_is_lit_and_then_nothing_is_drawn(bench):
    driver, menu, _ = open_bench(bench)
    driver.click_at(menu.rect.center)
    pictures = set()
    for row in menu.rows:
        driver.move(row.center)
        assert driver.wait(2, step=0.1) == 1
        pictures.add(driver.pixels())
    assert len(pictures) == len(LABELS)
