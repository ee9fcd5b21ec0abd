"""Pointing at laid tiles and at players, and the detail in the log."""

import pygame
import pytest

from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.layout.chairs import Chair
from tests.support.games import deal_with, played, saved

WHO_LAID = "Toño played the 9-8.\nRound 1, 2 turns ago."
RAMON = "Ramón  ·  Botagorda\nRamón has passed on 7 and 9."


@pytest.fixture
def driver(launch_app):
    deal = deal_with(Cuban(), "9-9 9-1", "9-8", "8-7", "6-6 6-5 5-5 5-4 4-4 4-3 3-3 3-2 2-1 1-0")
    return launch_app(save=saved(played(Cuban(), deal, 0, "9-9 9-8@0 8-7@0 pass")))


def on_the_table(driver, tile):
    return driver.snapshot.lying_tiles[tile].rect.move(12, 0).center


def brightness(driver, tile):
    driver.pixels()
    rect = driver.app.canvas.pixels(driver.snapshot.lying_tiles[tile].rect)
    return sum(pygame.transform.average_color(driver.window.surface, rect)[:3])


def test_pointing_at_a_tile_says_who_laid_it_and_when(driver):
    driver.move(on_the_table(driver, Tile(9, 8)))
    assert driver.wait(0) == 1
    assert WHO_LAID in driver.texts()
    driver.move((640, 100))
    assert WHO_LAID not in driver.texts()


def test_pointing_at_a_player_lights_their_tiles_and_gives_their_passes(driver):
    driver.move(driver.snapshot.regions.plate(Chair.LEFT).center)
    assert RAMON in driver.texts()
    shaded = brightness(driver, Tile(9, 8))
    driver.move(driver.snapshot.regions.plate(Chair.RIGHT).center)
    assert "Toño  ·  Botagorda\nToño hasn't passed." in driver.texts()
    assert brightness(driver, Tile(9, 8)) > 1.5 * max(shaded, brightness(driver, Tile(8, 7)))


def test_a_key_goes_round_the_players(driver):
    asked_about = []
    for _ in range(6):
        driver.key(pygame.K_m)
        asked_about.append(driver.snapshot.pointed_at)
    assert asked_about == [1, 2, 3, 0, None, 1]
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene, driver.snapshot.pointed_at) == ("GameScene", None)


def test_the_log_says_what_was_covered_and_passed_on(driver):
    driver.key(pygame.K_l)
    assert {"Caridad played the 8-7 on the 8.", "Ramón passed on 7 and 9."} <= set(driver.texts())


def test_it_can_all_be_switched_off(driver):
    driver.app.prefer("memory", "off")
    driver.key(pygame.K_l)
    driver.move(on_the_table(driver, Tile(9, 8)))
    assert {"Caridad played the 8-7.", "Ramón passed."} <= set(driver.texts())
    assert WHO_LAID not in driver.texts()
    driver.key(pygame.K_m)
    assert driver.snapshot.pointed_at is None
    assert driver.phrase("aid.off") in driver.texts()
