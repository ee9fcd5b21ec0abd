"""Pointing at laid tiles and at players, and the detail in the log."""

import pygame
import pytest

from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.layout.chairs import Chair
from game.ui.table.snapshot import Whole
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
    for _ in range(7):
        driver.key(pygame.K_m)
        asked_about.append(driver.snapshot.pointed_at)
    assert asked_about == [Whole.LINE, 1, 2, 3, 0, None, Whole.LINE]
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


def test_each_turn_since_mine_stays_with_its_player(driver, monkeypatch):
    faces, players = [], type(driver.snapshot.players)
    monkeypatch.setattr(
        players, "draw_face", lambda _, __, seat, at, *more: faces.append((seat, at))
    )
    assert {"laid 9-8", "laid 8-7", "passed: 7, 9"} <= set(driver.texts())
    assert "laid 9-9" not in driver.texts()
    lying = driver.snapshot.lying_tiles
    for seat, tile in ((1, Tile(9, 8)), (2, Tile(8, 7))):
        assert any(
            lying[tile].rect.inflate(50, 50).collidepoint(at) for s, at in faces if s == seat
        )


def test_one_press_colours_the_whole_line_until_the_next(driver):
    plain = brightness(driver, Tile(9, 9))
    driver.click_at(on_the_table(driver, Tile(9, 8)))
    driver.move((640, 100))
    assert driver.snapshot.pointed_at is Whole.LINE
    assert brightness(driver, Tile(9, 9)) != plain
    driver.click_at((640, 100))
    assert brightness(driver, Tile(9, 9)) == plain
