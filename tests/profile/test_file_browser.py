"""Walking through folders."""

from pathlib import Path

import pytest

from game.profile import file_browser
from game.profile.file_browser import FileBrowser, Place, PlaceKind, usual_places


@pytest.fixture
def browser(tmp_path, monkeypatch):
    monkeypatch.setattr(file_browser, "usual_places", lambda: [Place(PlaceKind.HOME, tmp_path)])
    return FileBrowser()


def test_folders_come_first_and_only_saves_follow(browser, tmp_path):
    for folder in ("zoo", "Album", ".hidden", "folder.json"):
        (tmp_path / folder).mkdir()
    for file in ("b.JSON", "a.json", "photo.jpg", ".a.json"):
        (tmp_path / file).touch()
    browser.go_to(tmp_path)
    assert [(entry.path.name, entry.is_folder) for entry in browser.entries] == [
        *(("Album", True), ("folder.json", True), ("zoo", True)),
        *(("a.json", False), ("b.JSON", False)),
    ]
    assert (browser.has("a.json"), browser.has("c.json")) == (True, False)


def test_it_never_goes_above_its_places(browser, tmp_path):
    assert browser.parent is None
    browser.go_to(tmp_path / "inside")
    assert browser.parent == tmp_path


def test_a_folder_that_cannot_be_read_has_a_reason_until_it_is_left(browser, tmp_path):
    browser.go_to(tmp_path / "gone")
    assert browser.trouble
    browser.go_to(tmp_path)
    assert browser.trouble is None


def test_the_usual_places_are_those_that_exist(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "Downloads").mkdir()
    home, downloads, *disks = usual_places()
    assert (home.path, downloads.kind) == (tmp_path, PlaceKind.DOWNLOADS)
    assert {disk.kind for disk in disks} == {PlaceKind.DISK}
