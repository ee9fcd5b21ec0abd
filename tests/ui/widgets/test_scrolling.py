"""Scrolling lists."""

import pygame
import pytest
from pygame import FRect

from game.ui.widgets.list_models import ListPosition, ListRows
from game.ui.widgets.theme import LABEL
from tests.support.widgets import click_row, scroller, tab_to, turn_wheel


def open_list(bench, length, **options):
    """The driver, the list's position, and the items that have been opened."""
    position, opened = ListPosition(5), []
    rows = ListRows(
        range(length),
        lambda canvas, rect, item: canvas.label(str(item), LABEL, rect),
        opened.append,
        **options,
    )

    def lay_out(controls):
        controls.scroll_list(FRect(100, 100, 600, 400), position, rows)
        controls.button("below", FRect(100, 520, 200, 48), lambda: None)

    return bench(lay_out), position, opened


def in_sight(driver):
    return [int(text) for text in driver.texts() if text.isdigit()]


def test_the_wheel_scrolls_by_rows_and_the_page_keys_by_pages_as_far_as_the_ends(bench):
    driver, _, _ = open_list(bench, 14)
    turn_wheel(driver, 2)
    assert in_sight(driver) == [2, 3, 4, 5, 6]
    firsts = []
    for key in [pygame.K_PAGEDOWN] * 3 + [pygame.K_PAGEUP] * 3:
        driver.key(key)
        firsts.append(in_sight(driver)[0])
    assert firsts == [7, 9, 9, 4, 0, 0]
    assert driver.wait(3, step=0.1) == 0


def test_the_arrows_of_the_bar_scroll_a_row_and_its_track_a_page(bench):
    driver, position, _ = open_list(bench, 50)
    bar, firsts = scroller(driver).bar, []
    for y in (bar.bottom - 10, bar.bottom - 50, bar.bottom - 50, bar.top + 10, bar.top + 40):
        driver.click_at((bar.centerx, y))
        firsts.append(position.first)
    assert firsts == [1, 6, 11, 10, 5]


@pytest.mark.parametrize("length", [6, 20_000])
def test_the_knob_can_be_dragged_to_either_end(bench, length):
    driver, _, _ = open_list(bench, length)
    assert scroller(driver).knob.height >= 36
    driver.drag(scroller(driver).knob.center, (1200, 700))
    assert in_sight(driver) == list(range(length - 5, length))
    driver.drag(scroller(driver).knob.center, (10, 10))
    assert in_sight(driver) == [0, 1, 2, 3, 4]


def test_a_click_selects_and_a_double_click_or_enter_opens(bench):
    driver, position, opened = open_list(bench, 9)
    click_row(driver, 2)
    assert (position.selected, opened) == (2, [])
    driver.key(pygame.K_DOWN)
    driver.key(pygame.K_RETURN)
    click_row(driver, 1, clicks=2)
    assert opened == [3, 1]


def test_where_one_click_opens_a_double_click_opens_once(bench):
    driver, _, opened = open_list(bench, 9, open_on_click=True)
    click_row(driver, 2, clicks=2)
    assert opened == [2]


def test_the_arrow_keys_reach_every_row_and_then_the_next_control(bench):
    driver, position, _ = open_list(bench, 8)
    tab_to(driver, scroller(driver))
    for row in range(1, 8):
        driver.key(pygame.K_DOWN)
        assert position.selected == row
        assert row in in_sight(driver)
    driver.key(pygame.K_DOWN)
    assert driver.app.controls.focused.label == "below"
    driver.key(pygame.K_UP)
    assert driver.app.controls.focused is scroller(driver)


def test_scrolling_leaves_the_selection_and_outlasts_a_resize(bench):
    driver, position, _ = open_list(bench, 30)
    turn_wheel(driver, 12)
    assert (position.first, position.selected) == (12, 0)
    before = driver.pixels()
    for size in ((1, 1), (40, 900), (1280, 720)):
        driver.resize(size)
    assert driver.pixels() == before
