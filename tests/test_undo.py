"""Taking a move back at the table."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from tests.support.games import Desk, deal_with, find, played, saved

DEAL = deal_with(Cuban(), "9-5 9-1 7-5", "9-4 8-5", "9-8 8-8", "9-7 8-7")


def at_the_start(humans=(0,)):
    return saved(played(Cuban(), DEAL, 0), humans)


def possible(rig):
    return {name for name in ("Undo", "Redo") if name in rig.buttons and rig.buttons[name].press}


def autosave(rig):
    (file,) = (rig.folder / "saves").iterdir()
    return read_save(read_json(file))


def test_undo_goes_back_to_your_last_tile_and_redo_returns(open_rig):
    rig = open_rig(save=at_the_start())
    assert not possible(rig)
    before = rig.view
    rig.drag_play(rig.plays[0])
    rig.until_needed()
    after = rig.view
    assert len(after.position.turns) >= 4
    assert not autosave(rig).assisted

    rig.click("Undo")
    assert (rig.view, possible(rig)) == (before, {"Redo"})
    rig.key(pygame.K_y)
    assert rig.view == after
    assert autosave(rig).assisted

    rig = open_rig()
    rig.click("Continue")
    rig.drag_play(rig.plays[0])
    assert autosave(rig).assisted


def test_a_reply_to_the_move_taken_back_is_dropped(open_rig):
    rig = open_rig(save=at_the_start(), desk=(desk := Desk(prompt=False)))
    rig.drag_play(rig.plays[0])
    rig.key(pygame.K_z)
    desk.answer(0)
    rig.wait(10, step=1)
    assert rig.view.position.turns == ()


def test_a_tile_in_the_fingers_is_put_down(open_rig):
    rig = open_rig(save=at_the_start())
    rig.drag_play(rig.plays[0])
    rig.until_needed()
    rig.lift(rig.at_tile(rig.plays[0].tile), (640, 300))
    rig.key(pygame.K_z)
    rig.release((640, 300))
    assert (rig.view.position.turns, rig.table.selection) == ((), None)


@pytest.mark.parametrize(
    ("liked", "humans", "offered"),
    [("alone", (0, 1), False), ("always", (0, 1), True), ("never", (0,), False)],
)
def test_it_is_offered_as_the_settings_say_and_uncovers_nobody(
    open_rig, preferences, humans, offered
):
    rig = open_rig(save=saved(played(Cuban(), DEAL, 0, "9-5"), humans))
    rig.app.prefer("undo", preferences)
    rig.wait(0)
    rig.uncover()  # between people, the second looks at their tiles
    assert ("Undo" in rig.buttons) == offered
    rig.key(pygame.K_z)
    assert (rig.view.position.turns == ()) == offered
    assert (rig.view.racks == (None,) * 4) == offered


@pytest.mark.parametrize("hands", [1, 2], ids=["with the racks turned up", "after the next deal"])
def test_a_finished_hand_stays_finished(open_rig, hands):
    def wanted(match):
        return match.results and len(match.hands) == hands

    history = find(Cuban(target=1000), wanted)
    rig = open_rig(save=saved(history))
    rig.key(pygame.K_z)
    assert not possible(rig)
    assert rig.view == history[-1].view(0)
