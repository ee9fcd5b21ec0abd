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
from tests.support.games import deal_with, played, saved
from tests.support.tour import SAVES

BOTH, NINE, NEITHER = Tile(9, 5), Tile(9, 1), Tile(7, 7)


@pytest.fixture
def rig(open_rig):
    """Ana is to play, with a 9 on the left and a 5 on the right."""
    rules = Cuban()
    deal = deal_with(rules, "9-5 9-1 7-7", "9-4 5-5", "9-8", "8-5")
    return open_rig(save=saved(played(rules, deal, 2, "9-8 8-5@1")))


def last_move(rig):
    return rig.view.position.turns[-1].move


def on_table(rig, x, y):
    return rig.table.snapshot().camera.pixel(Point(x, y))


def piece(rig, tile):
    return next(
        piece for piece in rig.table.rack.pieces(rig.table.snapshot()) if piece.face == tile
    )


def brightness(rig, at):
    rig.pixels()
    return sum(rig.window.surface.get_at(rig.app.canvas.pixel(at))[:3])


def test_playable_tiles_are_bright_and_raised(rig):
    assert [piece(rig, tile).dim for tile in (BOTH, NINE, NEITHER)] == [False, False, True]
    assert piece(rig, NINE).pose.y < piece(rig, NEITHER).pose.y


def test_a_press_lights_only_that_tiles_targets(rig):
    far_halves = [on_table(rig, *slot.far) for slot in rig.table.snapshot().layout.slots]
    dark = [brightness(rig, at) for at in far_halves]
    for tile, lit in ((NINE, [True, False]), (BOTH, [True, True]), (NEITHER, [False, False])):
        rig.click(rig.at_tile(tile))
        assert [brightness(rig, at) > was for at, was in zip(far_halves, dark, strict=True)] == lit


def test_three_pixels_start_a_drag_and_the_tile_keeps_its_grab_offset(rig):
    x, y, *_ = piece(rig, NINE).pose
    rig.press((x + 10, y - 30))
    rig.move((x + 12, y - 30))
    assert rig.table.rack.carried is None
    rig.move((x + 13, y - 30))
    assert rig.table.rack.carried == NINE
    rig.move((900, 150))
    assert piece(rig, NINE).pose[:2] == pytest.approx((890, 180), abs=1)


def test_near_a_target_the_tile_turns_the_way_it_will_lie(rig):
    play = Play(NINE, 0)
    rig.lift(rig.at_tile(NINE), rig.at_target(play))
    rig.wait(0.2)
    snapshot = rig.table.snapshot()
    assert piece(rig, NINE).pose[2:] == snapshot.pose(snapshot.layout.spot_for(play))[2:]


@pytest.mark.parametrize(
    ("tile", "at", "arm"), [(BOTH, (-9, 4), 0), (BOTH, (9, -4), 1), (NINE, (10, 4), 0)]
)
def test_a_drop_anywhere_on_the_felt_snaps_to_the_nearest_legal_end(rig, tile, at, arm):
    rig.drag(rig.at_tile(tile), on_table(rig, *at))
    assert last_move(rig) == Play(tile, arm)


@pytest.mark.parametrize(
    ("tile", "message"),
    [
        (NINE, "The 9-1 doesn't fit there: that end needs the number 5"),
        (NEITHER, "The 7-7 doesn't fit: it would need the number 5 or 9"),
    ],
)
def test_a_refused_drop_says_why_and_the_tile_glides_home(rig, tile, message):
    before, home = rig.view, piece(rig, tile).pose
    rig.drag_play(Play(tile, 1))
    assert message in rig.texts()
    rig.wait(0.05)
    assert 0 < math.dist(piece(rig, tile).pose[:2], home[:2]) < 300
    rig.wait(0.3)
    assert (rig.view, piece(rig, tile).pose) == (before, home)
    rig.wait(6)
    assert message not in rig.texts()


def test_a_drop_in_a_closed_zone_names_its_owner(open_rig):
    rules = Longana()
    deal = deal_with(rules, "9-1", "9-2", "9-3", "9-9")
    rig = open_rig(save=saved(played(rules, deal, moves="9-9")))
    rig.drag(rig.at_tile(NINE), on_table(rig, 11, -3))
    assert "Toño's zone is closed: only a double can go there" in rig.texts()
    rig.drag(rig.at_tile(NINE), on_table(rig, -7, 4))
    assert last_move(rig) == Play(NINE, 0)


def test_a_refusal_does_not_cover_the_end_to_try_instead(open_rig):
    rig = open_rig(save=read_save(read_json(SAVES / "longana.json")))
    snapshot = rig.table.snapshot()
    own_end = rig.app.canvas.pixels(snapshot.pose(snapshot.layout.slots[0]).rect)
    before = pygame.image.tobytes(rig.window.surface.subsurface(own_end), "RGB")
    rig.drag_play(Play(Tile(3, 1), 1))
    rig.wait(1)
    assert "Caridad passed on 1 before Toño, so that zone comes first" in rig.texts()
    assert pygame.image.tobytes(rig.window.surface.subsurface(own_end), "RGB") == before


def test_a_drop_out_of_turn_says_whose_turn_it_is(rig):
    rig.drag_play(Play(NINE, 0))
    rig.drag_play(Play(BOTH, 1))
    assert "It is Toño's turn" in rig.texts()


@pytest.mark.parametrize("how", ["escape", "right click", "focus", "off the table"])
def test_a_drag_can_be_called_off(rig, how):
    before, order, target = rig.view, rig.table.rack.order, rig.at_target(Play(NINE, 0))
    rig.lift(rig.at_tile(NINE), rig.at_tile(rig.view.rack[-1]))
    rig.move(target)
    if how == "escape":
        rig.key(pygame.K_ESCAPE)
    elif how == "right click":
        rig.press(target, button=3)
    elif how == "focus":
        rig.send(pygame.WINDOWFOCUSLOST)
    else:
        rig.move(target := (30, 120))
    rig.release(target)
    assert (rig.scene, rig.view, rig.table.selection) == ("PlayingScene", before, None)
    assert rig.table.rack.order == order


def test_a_shaky_click_still_picks_the_tile(rig):
    x, y = rig.at_tile(NINE)
    rig.drag((x, y), (x + 5, y - 4))
    rig.click(rig.at_target(Play(NINE, 0)))
    assert last_move(rig) == Play(NINE, 0)


def test_a_second_click_puts_the_tile_down(rig):
    rig.click(rig.at_tile(NINE))
    rig.click(rig.at_tile(NINE))
    assert rig.table.selection is None


def test_a_tile_picked_on_an_earlier_turn_is_not_played_by_a_stray_click(rig):
    rig.drag_play(Play(NINE, 0))
    rig.click(rig.at_tile(BOTH))
    rig.wait(2)
    assert len(rig.view.position.turns) == 4
    assert rig.table.selection is None


def test_the_rack_can_be_reordered_flipped_and_sorted(rig):
    session, start = rig.app.scene.session, rig.table.rack.order
    rig.drag(rig.at_tile(BOTH), rig.at_tile(NEITHER))
    assert session.rack_order[:3] == ((9, 1), (7, 7), (9, 5))
    rig.click(rig.at_tile(NINE), button=3)
    rig.click(rig.at_tile(BOTH))
    rig.click("Flip")
    assert session.rack_order[:3] == ((1, 9), (7, 7), (5, 9))
    rig.click("Sort")
    assert session.rack_order == rig.table.rack.order == start


def test_rearranging_goes_on_while_others_play(rig):
    rig.drag_play(Play(NINE, 0))
    rig.wait(0.5)
    place = rig.at_tile(rig.view.rack[-1])
    rig.lift(rig.at_tile(BOTH), place)
    rig.wait(2)
    assert len(rig.view.position.turns) == 4
    rig.release(place)
    assert rig.app.scene.session.rack_order[-1] == BOTH


def test_a_tile_pressed_as_another_seat_plays_is_still_in_the_fingers(rig):
    rig.drag_play(Play(NINE, 0))
    rig.wait(0.5)
    rig.press(rig.at_tile(BOTH))
    rig.wait(2)
    rig.move((640, 300))
    assert rig.table.rack.carried == BOTH
