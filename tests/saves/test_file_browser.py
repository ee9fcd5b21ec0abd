"""Walking through folders."""

from pathlib import Path

import pytest

from game.saves import file_browser
from game.saves.file_browser import Shortcut, ShortcutKind, first_listing, listing_of, usual_places


@pytest.fixture
def places(tmp_path, monkeypatch):
    monkeypatch.setattr(
        file_browser, "usual_places", lambda: [Shortcut(ShortcutKind.HOME, tmp_path)]
    )
    return file_browser.usual_places()


def test_folders_come_first_and_only_saves_follow(places, tmp_path):
    for folder in ("zoo", "Album", ".hidden", "folder.json"):
        (tmp_path / folder).mkdir()
    for file in ("b.JSON", "a.json", "photo.jpg", ".a.json"):
        (tmp_path / file).touch()
    listing = listing_of(tmp_path, places, ".json")
    assert [(entry.path.name, entry.is_folder) for entry in listing.entries] == [
        *(("Album", True), ("folder.json", True), ("zoo", True)),
        *(("a.json", False), ("b.JSON", False)),
    ]


def test_it_never_goes_above_its_places(places, tmp_path):
    assert listing_of(tmp_path, places, ".json").parent is None
    assert listing_of(tmp_path / "inside", places, ".json").parent == tmp_path


def test_a_folder_that_cannot_be_read_has_a_reason_and_is_not_started_in(places, tmp_path):
    assert listing_of(tmp_path / "gone", places, ".json").trouble
    first = first_listing(tmp_path / "gone", ".json")
    assert (first.folder, first.trouble) == (tmp_path, None)


def test_the_usual_places_are_those_that_exist(tmp_path, monkeypatch):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    (tmp_path / "Downloads").mkdir()
    home, downloads, *disks = usual_places()
    assert (home.path, downloads.kind) == (tmp_path, ShortcutKind.DOWNLOADS)
    assert {disk.kind for disk in disks} == {ShortcutKind.DISK}
