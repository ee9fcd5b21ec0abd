"""Every way out of a game that could not be saved asks first."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.ui.main_loop import run_frame
from game.ui.table.table import Table
from tests.support.games import find, saved, won_by_seat_0
from tests.support.paths import SAVES

GAME = saved(find(Cuban(), lambda match: len(match.view(0).plays) > 1))
WAYS_OUT = {
    "main menu": lambda driver: driver.click("table.menu", "pause.main_menu"),
    "quit": lambda driver: driver.click("table.menu", "menu.quit"),
    "closing the window": lambda driver: (driver.send(pygame.QUIT), driver.wait(0)),
    "dropping a file": lambda driver: driver.drop(SAVES / "longana.json"),
}
every_way_out = pytest.mark.parametrize("leave", WAYS_OUT.values(), ids=WAYS_OUT)


def after_a_failed_save(launch_app, game=GAME, move=None):
    driver = launch_app(save=game)
    driver.folder.mkdir(exist_ok=True)
    (driver.folder / "saves").write_text("in the way")
    driver.drag_play(move or driver.plays[0])
    driver.click("notice.ok")
    return driver


def has_left(driver, hot_seat):
    return all(getattr(scene, "hot_seat", None) is not hot_seat for scene in driver.app.scenes)


@every_way_out
def test_it_asks_and_enter_stays(launch_app, leave):
    driver = after_a_failed_save(launch_app)
    hot_seat = driver.hot_seat
    leave(driver)
    assert "This game could not be saved, so leaving loses it." in driver.texts()
    driver.key(pygame.K_RETURN)
    assert not has_left(driver, hot_seat)
    driver.send(pygame.QUIT)
    driver.send(pygame.QUIT)
    driver.key(pygame.K_ESCAPE)
    assert driver.scene in ("GameScene", "PauseScene"), "asked once, however often it is closed"


@every_way_out
def test_it_can_be_left_anyway(launch_app, leave):
    driver = after_a_failed_save(launch_app)
    hot_seat = driver.hot_seat
    leave(driver)
    driver.click("pause.leave")
    assert has_left(driver, hot_seat)


@every_way_out
def test_it_can_be_saved_elsewhere_as_it_stands(launch_app, tmp_path, leave):
    driver = after_a_failed_save(launch_app)
    hot_seat = driver.hot_seat
    leave(driver)
    driver.click("pause.elsewhere")
    driver.type("rescued")
    driver.click("saves.save")
    assert has_left(driver, hot_seat)
    [file] = tmp_path.rglob("rescued.json")
    assert read_save(read_json(file)).match.view(0) == hot_seat.view != GAME.match.view(0)


@every_way_out
def test_nothing_is_asked_if_there_is_room_again(launch_app, leave):
    driver = after_a_failed_save(launch_app)
    hot_seat = driver.hot_seat
    (driver.folder / "saves").unlink()
    leave(driver)
    assert has_left(driver, hot_seat)
    [file] = (driver.folder / "saves").iterdir()
    assert read_save(read_json(file)).match.view(0) == hot_seat.view


def test_a_rematch_asks_too(launch_app):
    driver = after_a_failed_save(launch_app, *won_by_seat_0(Cuban(target=5)))
    driver.play_game()
    driver.click("over.rematch")
    assert driver.scene == "UnsavedGameScene"
    driver.click("pause.leave")
    assert (driver.view.results, any(driver.hot_seat.series.tally)) == ((), True)


def test_so_does_an_error_at_the_table(launch_app, monkeypatch):
    driver = after_a_failed_save(launch_app)
    with monkeypatch.context() as patch:
        patch.setattr(Table, "draw", lambda *_: 1 / 0)
        driver.app.redraw()
        run_frame(driver.app, ())
    driver.wait(0)
    assert driver.button("pause.elsewhere").press
