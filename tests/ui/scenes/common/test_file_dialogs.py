"""Opening a save from a folder, and exporting one."""

import errno
import os

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.storage.formats.save import write_save
from tests.support.games import find, saved, write_json
from tests.support.widgets import click_file, only_folder, scroller, tab_to

GAME = saved(find(Cuban(), lambda match: match.results and match.view(0).legal[1:]))


@pytest.fixture
def exporting(launch_app):
    """The driver at the export dialog, and the bytes of the save."""
    driver = launch_app()
    write_json(file := driver.folder / "saves" / "a.json", write_save(GAME))
    driver.click("saved games", "saves.export")
    return driver, file.read_bytes()


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


@pytest.mark.parametrize(
    "name", ["de Cuca", "%{x}", "pygame-gui.OK", "李明", "a\u200b😀"], ids=ascii
)
def test_a_save_is_found_in_a_folder_and_opened(launch_app, home, name):
    write_json(home / name / f"{name}.json", write_save(GAME))
    driver = launch_app()
    driver.click("saved games", "saves.open_file")
    assert not driver.button("files.up").press
    click_file(driver, name, clicks=2)
    assert driver.scene == "OpenFileScene", "a double click on the folder doesn't open its file"
    driver.click("files.up")
    click_file(driver, name)
    click_file(driver, f"{name}.json")
    assert (driver.scene, driver.view) == ("GameScene", GAME.match.view(0))


def test_a_dialog_starts_in_the_folder_where_the_last_one_was(launch_app, home):
    write_json(home / "Domingo" / "parque.json", write_save(GAME))
    driver = launch_app()
    driver.click("saved games", "saves.open_file")
    click_file(driver, "Domingo")
    driver.click("notice.cancel", "saves.open_file")
    assert "parque.json" in driver.texts()


def test_the_keyboard_alone_opens_a_save(launch_app, home):
    (home / "a").mkdir()
    write_json(home / "b" / "game.json", write_save(GAME))
    driver = launch_app()
    driver.click("saved games")
    tab_to(driver, driver.button("saves.open_file"))
    driver.key(pygame.K_RETURN)
    tab_to(driver, scroller(driver))
    for key in (pygame.K_DOWN, pygame.K_RETURN, pygame.K_RETURN):
        driver.key(key)
    assert driver.scene == "GameScene"


def test_a_file_that_is_no_save_gives_a_notice_and_then_the_same_folder(launch_app, home):
    (home / "notes.json").write_text("[]")
    driver = launch_app()
    driver.click("saved games", "saves.open_file")
    click_file(driver, "notes.json")
    assert str(home / "notes.json") in driver.app.scene.notice
    driver.click("notice.ok")
    assert "notes.json" in driver.texts()


def test_a_folder_that_cannot_be_read_says_why_and_can_be_left(launch_app, home, monkeypatch):
    (home / "locked").mkdir()
    driver = launch_app()
    driver.click("saved games", "saves.open_file")
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", failing(errno.EACCES))
        click_file(driver, "locked")
    assert driver.phrase("files.unreadable", why=os.strerror(errno.EACCES)) in driver.texts()
    driver.click("files.up")
    assert "locked" in driver.texts()


@pytest.mark.parametrize("typed", ["para Cuca", "para Cuca.json"])
def test_an_export_is_the_save_itself_under_the_typed_name(exporting, home, typed):
    driver, data = exporting
    driver.type(typed)
    driver.key(pygame.K_RETURN)
    assert [(file.name, file.read_bytes()) for file in home.iterdir()] == [("para Cuca.json", data)]
    assert str(home / "para Cuca.json") in driver.app.scene.notice
    driver.click("notice.ok")
    assert driver.scene == "RecordScene"


def test_the_keyboard_alone_exports_into_another_folder(launch_app, home):
    (home / "Juegos").mkdir()
    driver = launch_app()
    driver.click("saved games", "saves.export")
    tab_to(driver, scroller(driver))
    driver.key(pygame.K_RETURN)
    tab_to(driver, driver.button("saves.save"))
    driver.key(pygame.K_RETURN)
    assert [file.parent.name for file in home.rglob("*.json")] == ["Juegos"]


def test_replacing_a_file_asks_first(exporting, home):
    driver, data = exporting
    (file := home / "old.json").write_text("precious")
    driver.click("files.home")
    click_file(driver, "old.json")
    driver.click("saves.save")
    driver.key(pygame.K_RETURN)
    assert (driver.scene, file.read_text()) == ("SaveAsScene", "precious")
    driver.click("saves.save", "files.replace")
    assert file.read_bytes() == data


def test_a_name_that_is_a_path_is_refused(exporting, home):
    driver, _ = exporting
    driver.type("../away")
    driver.key(pygame.K_RETURN)
    assert driver.app.scene.notice.startswith("A file can't have that name")
    assert not list(home.parent.rglob("away*"))


def test_a_failed_export_names_the_cause_and_can_be_tried_again(exporting, home, monkeypatch):
    driver, _ = exporting
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", failing(errno.ENOSPC))
        driver.click("saves.save")
    assert os.strerror(errno.ENOSPC) in driver.app.scene.notice
    assert list(home.iterdir()) == []
    driver.click("notice.ok", "saves.save")
    assert len(list(home.iterdir())) == 1


def test_choosing_a_folder_leaves_the_cursor_in_the_name(launch_app, tmp_path):
    with only_folder(tmp_path / "mine") as folder:
        driver = launch_app()
        driver.click("saved games", "saves.export", "files.home")
        driver.type("Domingo")
        driver.key(pygame.K_RETURN)
    assert [file.name for file in folder.iterdir()] == ["Domingo.json"]
