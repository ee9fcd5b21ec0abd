"""Dragging, clicking and arranging tiles."""

import math

import pygame
import pytest

from game.engine.actions import Play
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.layout.geometry import Point
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.ui.table.layers.rack import own_tiles
from tests.support.games import deal_with, played, saved
from tests.support.paths import SAVES

BOTH, NINE, NEITHER = Tile(9, 5), Tile(9, 1), Tile(7, 7)


@pytest.fixture
def driver(launch_app):
    """Ana is to play, with a 9 on the left and a 5 on the right."""
    rules = Cuban()
    deal = deal_with(rules, "9-5 9-1 7-7", "9-4 5-5", "9-8", "8-5")
    return launch_app(save=saved(played(rules, deal, 2, "9-8 8-5@1")))


def last_move(driver):
    return driver.view.position.turns[-1].move


def on_table(driver, x, y):
    return driver.snapshot.camera.pixel(Point(x, y))


def piece(driver, tile):
    return next(piece for piece in own_tiles(driver.snapshot) if piece.face == tile)


def brightness(driver, at):
    driver.pixels()
    return sum(driver.window.surface.get_at(driver.app.canvas.pixel(at))[:3])


def test_playable_tiles_are_bright_and_raised(driver):
    assert [piece(driver, tile).dim for tile in (BOTH, NINE, NEITHER)] == [False, False, True]
    assert piece(driver, NINE).pose.y < piece(driver, NEITHER).pose.y


def test_a_press_lights_only_that_tiles_targets(driver):
    far_halves = [on_table(driver, *slot.far) for slot in driver.snapshot.layout.slots]
    dark = [brightness(driver, at) for at in far_halves]
    for tile, lit in ((NINE, [True, False]), (BOTH, [True, True]), (NEITHER, [False, False])):
        driver.click_at(driver.at_tile(tile))
        assert [
            brightness(driver, at) > was for at, was in zip(far_halves, dark, strict=True)
        ] == lit


def test_three_pixels_start_a_drag_and_the_tile_keeps_its_grab_offset(driver):
    x, y, *_ = piece(driver, NINE).pose
    driver.press((x + 10, y - 30))
    driver.move((x + 12, y - 30))
    assert driver.snapshot.dragged_tile is None
    driver.move((x + 13, y - 30))
    assert driver.snapshot.dragged_tile == NINE
    driver.move((900, 150))
    assert piece(driver, NINE).pose[:2] == pytest.approx((890, 180), abs=1)


def test_near_a_target_the_tile_turns_the_way_it_will_lie(driver):
    play = Play(NINE, 0)
    driver.lift(driver.at_tile(NINE), driver.at_target(play))
    driver.wait(0.2)
    snapshot = driver.snapshot
    assert piece(driver, NINE).pose[2:] == snapshot.pose(snapshot.layout.spot_for(play))[2:]


@pytest.mark.parametrize(
    ("tile", "at", "arm"), [(BOTH, (-8, 4), 0), (BOTH, (8, -4), 1), (NINE, (8, 4), 0)]
)
def test_a_drop_anywhere_on_the_felt_snaps_to_the_nearest_legal_end(driver, tile, at, arm):
    driver.drag(driver.at_tile(tile), on_table(driver, *at))
    assert last_move(driver) == Play(tile, arm)


@pytest.mark.parametrize(
    ("tile", "message"),
    [
        (NINE, "The 9-1 doesn't fit there: that end needs the number 5"),
        (NEITHER, "The 7-7 doesn't fit: it would need the number 5 or 9"),
    ],
)
def test_a_refused_drop_says_why_and_the_tile_glides_home(driver, tile, message):
    before, home = driver.view, piece(driver, tile).pose
    driver.drag_play(Play(tile, 1))
    assert message in driver.texts()
    driver.wait(0.05)
    assert 0 < math.dist(piece(driver, tile).pose[:2], home[:2]) < 300
    driver.wait(0.3)
    assert (driver.view, piece(driver, tile).pose) == (before, home)
    driver.wait(6)
    assert message not in driver.texts()


def test_a_drop_in_a_closed_zone_names_its_owner(launch_app):
    rules = Longana()
    deal = deal_with(rules, "9-1", "9-2", "9-3", "9-9")
    driver = launch_app(save=saved(played(rules, deal, moves="9-9")))
    driver.drag(driver.at_tile(NINE), on_table(driver, 7, 3))
    assert "Toño's zone is closed: only a double can go there" in driver.texts()
    driver.drag(driver.at_tile(NINE), on_table(driver, -7, 3))
    assert last_move(driver) == Play(NINE, 0)


def test_a_refusal_does_not_cover_the_end_to_try_instead(launch_app):
    driver = launch_app(save=read_save(read_json(SAVES / "longana.json")))
    snapshot = driver.snapshot
    own_end = driver.app.canvas.pixels(snapshot.pose(snapshot.layout.slots[0]).rect)
    before = pygame.image.tobytes(driver.window.surface.subsurface(own_end), "RGB")
    driver.drag_play(Play(Tile(3, 1), 1))
    driver.wait(1)
    assert "Caridad passed on 1 before Toño, so that zone comes first" in driver.texts()
    assert pygame.image.tobytes(driver.window.surface.subsurface(own_end), "RGB") == before


def test_a_drop_out_of_turn_says_whose_turn_it_is(driver):
    driver.drag_play(Play(NINE, 0))
    driver.drag_play(Play(BOTH, 1))
    assert "It is Toño's turn" in driver.texts()


@pytest.mark.parametrize("how", ["escape", "right click", "focus", "off the table"])
def test_a_drag_can_be_called_off(driver, how):
    before, order, target = driver.view, driver.rack_order, driver.at_target(Play(NINE, 0))
    driver.lift(driver.at_tile(NINE), driver.at_tile(driver.view.rack[-1]))
    driver.move(target)
    if how == "escape":
        driver.key(pygame.K_ESCAPE)
    elif how == "right click":
        driver.press(target, button=3)
    elif how == "focus":
        driver.send(pygame.WINDOWFOCUSLOST)
    else:
        driver.move(target := (30, 120))
    driver.release(target)
    assert (driver.scene, driver.view, driver.snapshot.selection) == ("GameScene", before, None)
    assert driver.rack_order == order


def test_a_shaky_click_still_picks_the_tile(driver):
    x, y = driver.at_tile(NINE)
    driver.drag((x, y), (x + 5, y - 4))
    driver.click_at(driver.at_target(Play(NINE, 0)))
    assert last_move(driver) == Play(NINE, 0)


def test_a_second_click_puts_the_tile_down(driver):
    driver.click_at(driver.at_tile(NINE))
    driver.click_at(driver.at_tile(NINE))
    assert driver.snapshot.selection is None


def test_a_tile_picked_on_an_earlier_turn_is_not_played_by_a_stray_click(driver):
    driver.drag_play(Play(NINE, 0))
    driver.click_at(driver.at_tile(BOTH))
    driver.wait(2)
    assert len(driver.view.position.turns) == 4
    assert driver.snapshot.selection is None


def test_the_rack_can_be_reordered_flipped_and_sorted(driver):
    hot_seat, start = driver.hot_seat, driver.rack_order
    driver.drag(driver.at_tile(BOTH), driver.at_tile(NEITHER))
    assert hot_seat.rack_order[:3] == ((9, 1), (7, 7), (9, 5))
    driver.click_at(driver.at_tile(NINE), button=3)
    driver.click_at(driver.at_tile(BOTH))
    driver.click("table.flip")
    assert hot_seat.rack_order[:3] == ((1, 9), (7, 7), (5, 9))
    driver.key(pygame.K_ESCAPE)
    driver.click("table.sort")
    assert hot_seat.rack_order == driver.rack_order == start


def test_rearranging_goes_on_while_others_play(driver):
    driver.drag_play(Play(NINE, 0))
    driver.wait(0.5)
    place = driver.at_tile(driver.view.rack[-1])
    driver.lift(driver.at_tile(BOTH), place)
    driver.wait(2)
    assert len(driver.view.position.turns) == 4
    driver.release(place)
    assert driver.hot_seat.rack_order[-1] == BOTH


def test_a_tile_pressed_as_another_seat_plays_is_still_in_the_fingers(driver):
    driver.drag_play(Play(NINE, 0))
    driver.wait(0.5)
    driver.press(driver.at_tile(BOTH))
    driver.wait(2)
    driver.move((640, 300))
    assert driver.snapshot.dragged_tile == BOTH


def double_click(driver, tile, pause=0.2):
    driver.click_at(driver.at_tile(tile))
    driver.wait(pause)
    driver.click_at(driver.at_tile(tile))


def test_a_double_click_plays_a_tile_that_has_one_place(driver):
    double_click(driver, NINE)
    assert last_move(driver) == Play(NINE, 0)


@pytest.mark.parametrize("tile", [BOTH, NEITHER])
def test_a_double_click_only_picks_any_other_tile(driver, tile):
    before = driver.view
    double_click(driver, tile)
    assert (driver.view, driver.table.selected_tile) == (before, tile)


def test_two_slow_clicks_play_nothing(driver):
    before = driver.view
    double_click(driver, NINE, pause=0.8)
    assert (driver.view, driver.table.selected_tile) == (before, None)


def test_two_ends_with_the_same_number_are_one_place_for_a_double_click(launch_app):
    deal = deal_with(Cuban(), "9-1", "9-4", "9-8", "9-9")
    driver = launch_app(save=saved(played(Cuban(), deal, 3, "9-9")))
    double_click(driver, NINE)
    assert last_move(driver).tile == NINE


def test_a_picked_tile_has_a_frame_that_a_playable_one_lacks(driver):
    x, y = driver.snapshot.rack_homes[NINE].rect.midleft
    dark = brightness(driver, (x - 3, y))
    driver.click_at(driver.at_tile(NINE))
    assert brightness(driver, (x - 3, y)) > dark + 300
