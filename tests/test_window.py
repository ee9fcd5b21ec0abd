"""Sizes, sharpness, and drawing only when there is something new to draw."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.ui.paint import canvas, text_sprites, textures, tile_sprites
from game.ui.warm_up import warm_up
from game.ui.widgets.text_field import TextField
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
    assert min(640, desktop[1]) <= height <= desktop[1]


@pytest.mark.parametrize("size", [(1024, 640), (1100, 1200), (2560, 1080), (3840, 2160)], ids=str)
def test_after_a_resize_the_picture_is_drawn_afresh_and_tiles_can_be_dragged(open_rig, size):
    game = your_turn(Longana())
    fresh = open_rig(save=game, size=size).pixels()
    rig = open_rig(save=game)
    rig.resize(size)
    assert rig.pixels() == fresh
    play = rig.plays[-1]
    rig.drag_play(play)
    assert rig.view.position.turns[-1].move == play


def test_a_name_being_typed_survives_a_resize_and_grows_with_the_window(open_rig):
    def field():
        return next(item for item in rig.app.controls.items if isinstance(item, TextField))

    rig = open_rig()
    rig.click("Set up")
    rig.click(field().rect.center)
    rig.type("Ñico")
    assert field().entry.font.get_point_size() == 18
    rig.resize((2560, 1440))
    assert (field().entry.get_text(), field().entry.font.get_point_size()) == ("Ñico", 36)
    for size in ((40, 900), (1, 1)):
        rig.resize(size)
    assert field().entry.get_text() == "Ñico"


def test_a_window_forced_far_too_small_recovers(open_rig):
    rig = open_rig(save=your_turn(Longana()))
    before = rig.pixels()
    for size in ((300, 200), (40, 900), (1, 1), (1280, 720)):
        rig.resize(size)
    assert rig.pixels() == before


def test_on_a_hidpi_screen_the_pointer_is_scaled_to_pixels(open_rig, monkeypatch):
    monkeypatch.setattr(Window, "pixels_per_point", 2)
    rig = open_rig(size=(2560, 1440))
    x, y = rig.buttons["Play Cuban dominoes"].rect.center  # at this size, also in points
    rig.send(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=1)
    rig.send(pygame.MOUSEBUTTONUP, pos=(x, y), button=1)
    rig.app.frame()
    rig.until_needed()
    play = rig.plays[0]
    rig.drag_play(play)
    assert rig.view.position.turns[-1].move == play


def test_nothing_is_drawn_while_nothing_changes(open_rig):
    rig = open_rig()
    assert rig.wait(5, step=0.05) == 0
    rig = open_rig(save=your_turn(Cuban()))
    rig.move((640, 100))
    assert rig.wait(5, step=0.05) == 0
    rig.click(rig.at_tile(rig.plays[0].tile))
    assert 3 <= rig.wait(5, step=0.05) <= 5, "the tile rises, then all is still"


def test_a_cursor_blinks_for_a_while_and_then_stays_lit(open_rig):
    rig = open_rig()
    rig.click("Set up")
    rig.click(rig.fields[0].rect.center)
    pictures = set()
    for _ in range(40):
        rig.wait(0.2)
        pictures.add(pygame.image.tobytes(rig.window.surface, "RGB"))
    assert len(pictures) == 2
    assert (rig.wait(5, step=0.05), rig.fields[0].has_cursor) == (0, True)


def test_the_game_waits_while_the_window_is_minimised(open_rig):
    rig = open_rig(save=your_turn(Cuban()))
    rig.drag_play(rig.plays[0])
    before = rig.view
    rig.send(pygame.WINDOWMINIMIZED)
    assert (rig.wait(10, step=0.5), rig.view) == (0, before)
    rig.send(pygame.WINDOWRESTORED)
    assert rig.wait(1, step=0.5)
    assert rig.view != before


def test_controls_show_behind_a_dialog_but_cannot_be_pressed_or_go_out_of_date(open_rig):
    rig = open_rig(save=your_turn(Cuban()))
    order, sort = rig.table.rack.order, rig.buttons["Sort"].rect.center
    rig.click("Menu")
    rig.click(sort)
    assert ("Sort" in rig.texts(), rig.table.rack.order) == (True, order)
    rig.app.speak("es")
    assert "Sort" not in rig.texts()


def test_a_redraw_makes_no_new_sprites(open_rig):
    rig = open_rig(save=your_turn(Longana()))
    caches = (tile_sprites.sprite, text_sprites.render_line, text_sprites.render_paragraph)
    made = [cache.cache_info().misses for cache in caches]
    rig.pixels()
    assert [cache.cache_info().misses for cache in caches] == made


def test_a_rehearsal_shows_nothing_and_leaves_the_first_deal_little_to_make(open_rig):
    rig = open_rig(size=(1111, 666))
    for rules in (Cuban(), Longana(seats=2)):
        rig.profile.remember(setup_of(rules))
    menu, rig.app.idle_tasks = rig.pixels(), warm_up(rig.app)
    rig.wait(2, step=0.01)
    assert list(rig.app.idle_tasks) == []
    assert not list(rig.folder.rglob("saves/*"))
    assert pygame.image.tobytes(rig.window.surface, "RGB") == menu
    made = textures.wood.cache_info().misses, canvas._backdrop.cache_info().misses
    rig.click("Play Cuban dominoes")
    assert (textures.wood.cache_info().misses, canvas._backdrop.cache_info().misses) == made
    (unrehearsed := open_rig()).click("Play Cuban dominoes")
    assert rig.view.rack == unrehearsed.view.rack


def test_the_side_panel_takes_its_room_from_the_felt(open_rig):
    rig = open_rig(save=your_turn(Longana()))
    rig.click("Log")
    snapshot = rig.table.snapshot()
    assert not snapshot.regions.panel.colliderect(snapshot.regions.felt)
    assert all(
        snapshot.regions.felt.contains(snapshot.pose(spot).rect)
        for spot in snapshot.layout.laid.values()
    )
    assert "This hand" in rig.texts()
