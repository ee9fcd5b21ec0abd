"""The menus following the index, and staying usable while it is made."""

from unittest.mock import patch

import pytest

from game.saves.scan import ScanProgress
from game.storage.formats import save
from tests.support.data_folders import add_saves
from tests.support.widgets import turn_wheel


def test_a_save_copied_in_appears_on_the_menu_that_is_open(launch_app):
    driver = launch_app()
    [file] = add_saves(driver.folder, 1)
    driver.wait(0.1)
    assert driver.button("menu.continue").note.startswith("Cuban")
    driver.click("saved games")
    assert "#0" in driver.texts()
    file.rename(driver.folder / "elsewhere.json")
    driver.profile.indexer.refresh()
    driver.wait(0.1)
    assert "#0" not in driver.texts()


def test_no_menu_replays_a_save(launch_app, tmp_path):
    add_saves(tmp_path / "data", 9)
    launch_app()
    with patch.object(save, "read_setup", side_effect=AssertionError):
        driver = launch_app()
        driver.click("saved games")
        turn_wheel(driver, 9)
        assert "#0" in driver.texts()
        driver.click("saves.examples", "record.figures")


@pytest.mark.parametrize("page", [(), ("saved games",), ("figures",)], ids=str)
def test_each_shows_how_far_the_indexing_has_got(launch_app, page):
    driver = launch_app()
    driver.click(*page)
    for progress in (ScanProgress(50, 400), None):
        driver.profile.indexer._show(progress)
        driver.wait(0.1)
        assert ("Reading your games: 50 of 400 files" in driver.texts()) == bool(progress)


def test_progress_between_a_press_and_its_release_does_not_lose_the_click(launch_app):
    driver = launch_app()
    at = driver.button("menu.record").rect.center
    driver.press(at)
    driver.profile.indexer._show(ScanProgress(50, 400))
    driver.wait(0.1)
    driver.release(at)
    assert driver.scene == "RecordScene"
