"""Every way out asks first if something could not be written, and nothing else loses it."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.saves.saved_game_list import latest_unfinished
from game.storage.archive import write_archive
from game.ui.main_loop import run_frame
from tests.support.data_folders import open_profile, told
from tests.support.games import find, saved

GAME = saved(find(Cuban(), lambda match: len(match.view(0).plays) > 1))


def quit_from_home(driver):
    driver.click("table.menu", "pause.main_menu")
    if driver.scene == "NoticeScene":  # Windows also complains of reading the file in the way
        driver.click("notice.ok")
    driver.click("menu.quit")


WAYS_OUT = {
    "from the table": lambda driver: driver.click("table.menu", "menu.quit"),
    "from the menu": quit_from_home,
    "closing the window": lambda driver: (driver.send(pygame.QUIT), driver.wait(0)),
}
every_way_out = pytest.mark.parametrize("leave", WAYS_OUT.values(), ids=WAYS_OUT)


@pytest.fixture
def driver(launch_app):
    """A game whose latest move could not be written."""
    driver = launch_app(save=GAME)
    (driver.folder / "saves").write_text("in the way")
    driver.drag_play(driver.plays[0])
    driver.click("notice.ok")
    return driver


def continued(profile):
    return latest_unfinished(profile.saved_games).resume().hot_seat.view


@every_way_out
def test_it_asks_once_and_enter_stays(driver, leave):
    leave(driver)
    assert any("has not been saved" in text for text in driver.texts())
    driver.key(pygame.K_RETURN)
    for _ in range(2):
        driver.send(pygame.QUIT)
    driver.key(pygame.K_ESCAPE)
    assert driver.scene != "NoticeScene"
    leave(driver) if driver.scene == "GameScene" else driver.click("menu.quit")
    driver.click("data.lose")
    assert driver.app.scenes == []


@every_way_out
def test_everything_can_be_saved_to_a_file_as_it_stands(driver, tmp_path, leave):
    view = driver.view
    leave(driver)
    driver.click("data.to_a_file")
    driver.type("rescued")
    driver.click("saves.save")
    [file], elsewhere = tmp_path.rglob("rescued.zip"), open_profile(tmp_path / "elsewhere")
    elsewhere.restore(file)
    assert (driver.app.scenes, continued(elsewhere)) == ([], view)


@every_way_out
def test_nothing_is_asked_if_there_is_room_again(driver, leave):
    view = driver.view
    (driver.folder / "saves").unlink()
    leave(driver)
    assert (driver.app.scenes, continued(open_profile(driver.folder))) == ([], view)


def test_the_game_can_be_left_for_the_menu_and_continued(driver):
    view = driver.view
    driver.click("table.menu", "pause.main_menu")
    while driver.scene == "NoticeScene":
        driver.click("notice.ok")
    driver.click("menu.continue")
    assert driver.view == view


def test_a_restore_asks_too(driver, tmp_path):
    write_archive(open_profile(tmp_path / "other").store, file := tmp_path / "all.zip")
    driver.app.navigator.restore(file)
    driver.wait(0)
    driver.click("data.lose", "notice.ok")
    assert (driver.scene, latest_unfinished(driver.profile.saved_games)) == ("HomeScene", None)


def test_a_disk_task_that_raises_is_told_and_the_menu_stays(launch_app, expects_a_bug):
    driver = launch_app()
    driver.profile.disk.ask(lambda: 1 / 0, pytest.fail)
    run_frame(driver.app, ())
    driver.wait(0)
    assert any("doble-nueve.log" in text for text in driver.texts())
    driver.click("notice.ok")
    assert (driver.scene, told(driver.profile)) == ("HomeScene", [])
