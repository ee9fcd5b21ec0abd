"""The window on the player's desktop: its place, the screen saver and the language."""

import json
from contextlib import closing

import pygame
import pytest

from game.profile.window_memory import WindowMemory
from game.storage.formats.window_place import WindowPlace
from game.text.catalog import system_language
from game.ui.window import Window, desktop_languages, first_size

PLACE = WindowPlace(40, 30, 1300, 700, "1920x1080")


@pytest.fixture
def desktop(monkeypatch):
    sizes = [(1920, 1080)]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: sizes)
    return sizes


def test_the_window_comes_back_where_it_was(tmp_path, desktop):
    WindowMemory(tmp_path).remember(PLACE)
    with closing(Window("test", place=WindowMemory(tmp_path).place)) as window:
        assert window.place == PLACE
        window.toggle_full_screen()
        assert window.place == PLACE


@pytest.mark.parametrize(
    "change", [{"screens": "1920x1080 800x600"}, {"x": -32000}, {"width": 10**30}, {"height": 0}]
)
def test_a_place_that_may_be_off_the_screen_is_not_used(desktop, change):
    with closing(Window("test", place=PLACE._replace(**change))) as window:
        assert window.surface.size == first_size(desktop[0])


def test_a_damaged_place_is_replaced_and_a_later_releases_is_left(tmp_path):
    file = tmp_path / "window.json"
    file.write_text("{")
    WindowMemory(tmp_path).remember(PLACE)
    assert WindowMemory(tmp_path).place == PLACE
    file.write_text(later := json.dumps({"format": "doble-nueve-window", "version": 2}))
    WindowMemory(tmp_path).remember(PLACE)
    assert file.read_text() == later


@pytest.mark.parametrize("size", [None, (800, 400)])
def test_on_a_netbook_the_window_leaves_room_for_the_bars(desktop, size):
    desktop[0] = (1024, 600)
    with closing(Window("test", size)) as window:
        assert window.surface.size == (1024, 520)


def test_the_screen_may_sleep(launch_app):
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    launch_app()
    assert pygame.display.get_allow_screensaver()


def test_with_no_language_in_the_environment_the_desktops_is_used(monkeypatch):
    locales = [{"language": code, "country": None} for code in ("fr", "es", "en")]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert system_language(desktop_languages()) == "en"
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    assert system_language(desktop_languages()) == "es"
