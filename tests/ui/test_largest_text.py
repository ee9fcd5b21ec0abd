"""The largest text, in which every screen is only words and numerals."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.text.catalog import LANGUAGES
from game.ui.reading.plain_table import NUMERAL
from tests.support.games import find, saved
from tests.support.legibility import Proofreader
from tests.support.tour import tour


def places(driver, text):
    """Where that text is in the picture."""
    found = []
    canvas, finish = driver.app.canvas, driver.app.canvas.finish
    canvas.finish = lambda: (found.extend(canvas.written(0)), finish())
    driver.pixels(afresh=True)
    del canvas.finish
    return [each.rect.center for each in found if each.text == text]


def press(driver, text):
    for _ in range(12):
        if found := places(driver, text):
            driver.click_at(found[0])
            return
        driver.key(pygame.K_PAGEDOWN)
    raise AssertionError(f"no page has {text}")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_at_least_28_pixels_and_whole(tmp_path, language):
    faults = []
    with Proofreader().watching() as proofreader:
        for name, driver in tour(tmp_path, (1280, 720), language, "largest"):
            found = proofreader.faults(driver)
            faults += [(name, *each) for each in found if each[0] != "shrunk"]
    assert not faults, "\n".join(map(str, faults))


def test_the_figures_of_the_ends_and_the_rack_are_64_pixels_tall(launch_app):
    canvas = launch_app().app.canvas
    for figure in "0123456789":
        [(sprite, _)] = canvas.record(lambda f=figure: canvas.text(f, NUMERAL, (0, 0)))
        assert sprite.get_bounding_rect(128).height >= 64


def test_it_is_reached_from_home_and_the_settings_lead_back(launch_app):
    driver = launch_app()
    driver.click_text("Aa")
    driver.click_text("Aa")
    assert driver.profile.preferences.text == "largest"
    for text in ("Settings", "Coloured (a list)", "Numerals", "Usual"):
        press(driver, text)
    assert (driver.profile.preferences.text, driver.profile.preferences.tiles) == (
        "normal",
        "numerals",
    )


@pytest.mark.parametrize("humans", [(0,), (0, 2)], ids=["alone", "shared"])
@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=lambda rules: rules.game)
def test_a_hand_is_played_by_pressing_or_dragging_a_tile_to_an_end(launch_app, rules, humans):
    driver = launch_app(save=saved(find(rules, lambda m: m.turn == 0), humans))
    driver.key(pygame.K_F3)
    driver.key(pygame.K_F3)
    laid = 0
    while not driver.hand_is_over:
        driver.wait(1.5)
        driver.pixels()
        actions, tiles = driver.app.reader.plain_view._actions, driver.app.reader.plain_view._tiles
        if driver.hot_seat.covered_for is not None and not driver.table.busy:
            assert not tiles
            driver.wait(1)
            driver.click_at((640, 600))
            assert driver.hot_seat.showing is None, "the last player's hand goes there too"
            press(driver, driver.phrase("look.mine", seat=driver.hot_seat.covered_for))
        elif driver.plays and not driver.table.busy:
            play = driver.plays[-1]
            tile, end = tiles[driver.rack.index(play.tile)][0], actions[play.arm or 0][0]
            if laid % 2:
                driver.click_at(tile.center)
                driver.click_at(end.center)
            else:
                driver.press(tile.center)
                driver.wait(0.2)
                driver.release(end.center)
            assert driver.view.position.turns[-1].move == play
            laid += 1
    assert laid > 3
