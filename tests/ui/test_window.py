"""Sizes, sharpness, and drawing only when there is something new to draw."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.ui.paint import table_top, text_sprites, textures, tile_sprites
from game.ui.warm_up import warm_up
from game.ui.window import Window, first_size
from tests.support.games import find, saved, setup_of


def your_turn(rules):
    return saved(
        find(rules, lambda m: len(m.view(0).legal) > 1 and len(m.view(0).position.turns) > 8)
    )


@pytest.mark.parametrize(
    "desktop", [(1024, 600), (1366, 768), (1440, 900), (1080, 1920), (3840, 2160)]
)
def test_the_first_window_fits_the_desktop(desktop):
    width, height = first_size(desktop)
    assert min(1024, desktop[0]) <= width <= desktop[0]
    assert min(640, desktop[1] - 80) <= height <= desktop[1] - 80


@pytest.mark.parametrize("size", [(1024, 640), (1100, 1200), (2560, 1080), (3840, 2160)], ids=str)
def test_after_a_resize_the_picture_is_drawn_afresh_and_tiles_can_be_dragged(launch_app, size):
    game = your_turn(Longana())
    fresh = launch_app(save=game, size=size).pixels()
    driver = launch_app(save=game)
    driver.resize(size)
    assert driver.pixels() == fresh
    play = driver.plays[-1]
    driver.drag_play(play)
    assert driver.view.position.turns[-1].move == play


def test_a_window_forced_far_too_small_recovers(launch_app):
    driver = launch_app(save=your_turn(Longana()))
    before = driver.pixels()
    for size in ((300, 200), (40, 900), (1, 1), (1280, 720)):
        driver.resize(size)
    assert driver.pixels() == before


def test_on_a_hidpi_screen_the_pointer_is_scaled_to_pixels(launch_app, monkeypatch):
    monkeypatch.setattr(Window, "pixels_per_point", 2)
    driver = launch_app(size=(2560, 1440))
    x, y = driver.button("menu.deal").rect.center  # at this size, also in points
    driver.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    driver.send(pygame.MOUSEBUTTONUP, pos=(x, y), button=1)
    driver.app.frame()
    driver.until_needed()
    play = driver.plays[0]
    driver.drag_play(play)
    assert driver.view.position.turns[-1].move == play


def test_nothing_is_drawn_while_nothing_changes(launch_app):
    driver = launch_app()
    assert driver.wait(5, step=0.05) == 0
    driver = launch_app(save=your_turn(Cuban()))
    driver.move((640, 100))
    assert driver.wait(5, step=0.05) == 0
    driver.key(pygame.K_s)
    assert 3 <= driver.wait(5, step=0.05) <= 5, "the tiles slide, then all is still"


def test_the_game_waits_while_the_window_is_minimised(launch_app):
    driver = launch_app(save=your_turn(Cuban()))
    driver.drag_play(driver.plays[0])
    before = driver.view
    driver.send(pygame.WINDOWMINIMIZED)
    assert (driver.wait(10, step=0.5), driver.view) == (0, before)
    driver.send(pygame.WINDOWRESTORED)
    assert driver.wait(1, step=0.5)
    assert driver.view != before


def test_controls_show_behind_a_dialog_but_cannot_be_pressed_or_go_out_of_date(launch_app):
    driver = launch_app(save=your_turn(Cuban()))
    order, sort = driver.rack_order, driver.button("table.sort").rect.center
    driver.click("table.menu")
    driver.click_at(sort)
    assert ("Sort" in driver.texts(), driver.rack_order) == (True, order)
    driver.app.set_language("es")
    assert "Sort" not in driver.texts()


def test_a_redraw_makes_no_new_sprites(launch_app):
    driver = launch_app(save=your_turn(Longana()))
    caches = (tile_sprites.sprite, text_sprites.render_line, text_sprites.render_paragraph)
    made = [cache.cache_info().misses for cache in caches]
    driver.pixels()
    assert [cache.cache_info().misses for cache in caches] == made


def test_a_rehearsal_shows_nothing_and_leaves_the_first_deal_little_to_make(launch_app):
    driver = launch_app(size=(1111, 666))
    for rules in (Cuban(), Longana(seats=2)):
        driver.profile.tables.remember(setup_of(rules))
    driver.app.rebuild()
    driver.wait(0)
    driver.pixels()
    menu, driver.app.idle_tasks = driver.window.surface.get_buffer().raw, warm_up(driver.app)
    driver.wait(2, step=0.01)
    assert list(driver.app.idle_tasks) == []
    assert not list(driver.folder.rglob("saves/*"))
    assert driver.window.surface.get_buffer().raw == menu
    made = textures.wood.cache_info().misses, table_top.table_top.cache_info().misses
    driver.click("deal cuban")
    assert (textures.wood.cache_info().misses, table_top.table_top.cache_info().misses) == made
    (unrehearsed := launch_app()).click("deal cuban")
    assert driver.view.rack == unrehearsed.view.rack


def test_the_side_panel_takes_its_room_from_the_felt(launch_app):
    driver = launch_app(save=your_turn(Longana()))
    driver.key(pygame.K_l)
    snapshot = driver.snapshot
    assert not snapshot.regions.panel.colliderect(snapshot.regions.felt)
    assert all(
        snapshot.regions.felt.contains(snapshot.pose(spot).rect)
        for spot in snapshot.layout.laid.values()
    )
    assert "This hand" in driver.texts()
