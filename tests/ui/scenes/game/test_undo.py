"""Taking a move back at the table."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from tests.support.games import FakeWorker, deal_with, find, played, saved

DEAL = deal_with(Cuban(), "9-5 9-1 7-5", "9-4 8-5", "9-8 8-8", "9-7 8-7")


def at_the_start(humans=(0,)):
    return saved(played(Cuban(), DEAL, 0), humans)


def possible(driver):
    buttons = {name: driver.button(f"table.{name}") for name in ("undo", "redo")}
    return {name for name, button in buttons.items() if button and button.press}


def autosave(driver):
    (file,) = (driver.folder / "saves").iterdir()
    return read_save(read_json(file))


def test_undo_goes_back_to_your_last_tile_and_redo_returns(launch_app):
    driver = launch_app(save=at_the_start())
    assert not possible(driver)
    before = driver.view
    driver.drag_play(driver.plays[0])
    driver.until_needed()
    after = driver.view
    assert len(after.position.turns) >= 4
    assert not autosave(driver).assisted

    driver.click("table.undo")
    assert (driver.view, possible(driver)) == (before, {"redo"})
    driver.key(pygame.K_y)
    assert driver.view == after
    assert autosave(driver).assisted

    driver = launch_app()
    driver.click("menu.continue")
    driver.drag_play(driver.plays[0])
    assert autosave(driver).assisted


def test_a_reply_to_the_move_taken_back_is_dropped(launch_app):
    driver = launch_app(save=at_the_start(), worker=(worker := FakeWorker(prompt=False)))
    driver.drag_play(driver.plays[0])
    driver.key(pygame.K_z)
    worker.answer(0)
    driver.wait(10, step=1)
    assert driver.view.position.turns == ()


def test_a_tile_in_the_fingers_is_put_down(launch_app):
    driver = launch_app(save=at_the_start())
    driver.drag_play(driver.plays[0])
    driver.until_needed()
    driver.lift(driver.at_tile(driver.plays[0].tile), (640, 300))
    driver.key(pygame.K_z)
    driver.release((640, 300))
    assert (driver.view.position.turns, driver.snapshot.selection) == ((), None)


@pytest.mark.parametrize(
    ("setting", "humans", "offered"),
    [("alone", (0, 1), False), ("always", (0, 1), True), ("never", (0,), False)],
)
def test_it_is_offered_as_the_settings_say_and_uncovers_nobody(
    launch_app, setting, humans, offered
):
    driver = launch_app(save=saved(played(Cuban(), DEAL, 0, "9-5"), humans))
    driver.app.prefer("undo", setting)
    driver.wait(0)
    driver.uncover()  # between people, the second looks at their tiles
    assert bool(driver.button("table.undo")) == offered
    driver.key(pygame.K_z)
    assert (driver.view.position.turns == ()) == offered
    assert (driver.view.racks == (None,) * 4) == offered


@pytest.mark.parametrize("hands", [1, 2], ids=["with the racks turned up", "after the next deal"])
def test_a_finished_hand_stays_finished(launch_app, hands):
    def wanted(match):
        return match.results and len(match.hands) == hands

    history = find(Cuban(target=1000), wanted)
    driver = launch_app(save=saved(history))
    driver.key(pygame.K_z)
    assert not possible(driver)
    assert driver.view == history[-1].view(0)
