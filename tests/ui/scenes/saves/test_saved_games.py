"""Saved games on the screen: copies, names, deleting, and files dropped on the window."""

from datetime import datetime

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.resources import EXAMPLES
from game.saves.saved_games import SaveKind
from game.storage.formats.save import write_save
from game.storage.json_files import read_json
from game.text.translator import Translator
from tests.support.data_folders import add_saves
from tests.support.games import find, saved, write_json
from tests.support.widgets import click_row, scroller, turn_wheel

GAME = saved(find(Cuban(), lambda match: match.results and match.view(0).legal[1:]))


def files(driver):
    return sorted(
        path
        for path in driver.folder.parent.rglob("*.json")
        if "spare" not in path.parts and path.stem != "settings"
    )


def keep_copy(driver, title):
    driver.click("table.menu", "pause.copy")
    driver.type(title)
    driver.key(pygame.K_RETURN)


def test_a_copy_stays_as_it_was_saved_while_the_game_goes_on(launch_app):
    driver = launch_app(save=GAME)
    before = driver.view
    keep_copy(driver, "Nochebuena")
    assert "The copy is in Your record, under Saved games." in driver.texts()
    driver.click("pause.resume")
    driver.drag_play(driver.plays[0])
    later = driver.view

    driver = launch_app()
    driver.click("menu.continue")
    assert driver.view == later
    for _ in range(2):
        driver.click("table.menu", "pause.main_menu", "saved games", "saves.copy")
        [copy] = driver.profile.saved_games.games(SaveKind.COPY)
        us, them = before.scores
        when = Translator("en")("saves.when", date=copy.date)
        assert {"Nochebuena", f"Us {us}, Them {them}", when} <= set(driver.texts())
        assert any("Ana, Toño, Caridad, Ramón" in text for text in driver.texts())
        driver.click("saves.open")
        assert driver.view == before
        driver.drag_play(driver.plays[-1])


@pytest.mark.parametrize(
    ("language", "written"), [("en", "Dec 24, 2026, 21:05"), ("es", "24 dic 2026, 21:05")]
)
def test_a_date_is_written_as_its_language_would(language, written):
    assert Translator(language)("saves.when", date=datetime(2026, 12, 24, 21, 5)) == written


@pytest.mark.parametrize("title", ["../../x", "CON", "a/b\\c:d?", "<b>%{x}"])
def test_any_name_is_kept_as_typed_and_never_becomes_a_path(launch_app, title):
    driver = launch_app(save=GAME)
    keep_copy(driver, title)
    [file] = files(driver)
    assert (file.parent, read_json(file)["title"]) == (driver.folder / "saves", title)
    driver.click("pause.main_menu", "saved games")
    assert title in driver.texts()


def test_renaming_changes_only_the_name_and_not_which_game_continues(launch_app):
    driver = launch_app()
    write_json(
        old := driver.folder / "saves" / "old.json", stored := write_save(GAME) | {"mine": 1}
    )
    driver.click("deal longana", "table.menu", "pause.main_menu", "saved games")
    click_row(driver, 1)
    for title in ("Ayer", "Con Cuca"):
        driver.click("saves.rename")
        driver.type(title)
        driver.click("saves.save")
        assert title in driver.texts()
    driver.click("saves.rename")
    driver.type("never mind")
    driver.key(pygame.K_ESCAPE)
    assert read_json(old) == stored | {"title": "Con Cuca"}
    driver.click("setup.back")
    assert driver.button("menu.continue").note.startswith("Longana")


@pytest.mark.parametrize("declined_by", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_deleting_asks_first(launch_app, declined_by):
    driver = launch_app()
    driver.click("deal longana", "table.menu", "pause.main_menu", "saved games", "saves.delete")
    driver.key(declined_by)
    assert (driver.scene, len(files(driver))) == ("RecordScene", 1)
    driver.click("saves.delete", "saves.delete")
    assert files(driver) == []
    assert "No game is waiting. Every game saves itself after each move." in driver.texts()


def test_a_long_list_scrolls_and_moves_back_when_its_last_game_is_deleted(launch_app):
    driver = launch_app()
    for number in range(6):
        write_json(
            driver.folder / "saves" / f"{number}.json", write_save(GAME) | {"title": f"#{number}"}
        )
    driver.click("saved games")
    assert [text for text in driver.texts() if "#" in text] == ["#5", "#4", "#3", "#2", "#1"]
    turn_wheel(driver, 3)
    assert [text for text in driver.texts() if "#" in text] == ["#4", "#3", "#2", "#1", "#0"]
    click_row(driver, 5)
    driver.click("saves.delete", "saves.delete")
    assert [text for text in driver.texts() if "#" in text] == ["#5", "#4", "#3", "#2", "#1"]


def test_the_list_knows_its_length_and_paging_reaches_the_last(launch_app):
    driver = launch_app()
    for number in range(23):
        title = {"title": f"#{number}"}
        write_json(driver.folder / "saves" / f"{number:02}.json", write_save(GAME) | title)
    driver.click("saved games")
    assert scroller(driver).length == 23
    seen = []
    for _ in range(5):
        seen += [text for text in driver.texts() if "#" in text]
        driver.key(pygame.K_PAGEDOWN)
    assert set(seen) == {f"#{number}" for number in range(23)}
    click_row(driver, 22, clicks=2)
    assert driver.scene == "GameScene"


def test_an_example_opens_from_the_list_and_cannot_be_deleted(launch_app):
    driver = launch_app()
    driver.click("saved games")
    assert not driver.button("saves.delete")
    assert scroller(driver).length == len(list(EXAMPLES.glob("*.json"))) > 2
    driver.click("saves.open")
    assert driver.view.position.turns


@pytest.mark.parametrize("where", [(), ("menu.settings",), ("deal cuban", "table.menu")], ids=str)
def test_a_save_dropped_anywhere_opens_and_loses_nothing(launch_app, tmp_path, where):
    write_json(file := tmp_path / "de Cuca.json", write_save(GAME))
    before, driver = file.read_bytes(), launch_app()
    driver.click(*where)
    driver.profile.set_language("en")  # so that there is a settings file already
    others = len(files(driver))
    driver.drop(file)
    assert (driver.scene, driver.view) == ("GameScene", GAME.match.view(0))
    driver.drag_play(driver.plays[0])
    assert (file.read_bytes(), len(files(driver))) == (before, others + 1)


def test_dropping_something_else_says_what_is_wrong_each_time(launch_app, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    driver = launch_app(save=GAME)
    driver.key(pygame.K_F1)
    for name, cause in [("photo.jpg", "broken")] * 2 + [("", "can't be read")]:
        driver.drop(tmp_path / name)
        assert any(cause in text and str(tmp_path / name) in text for text in driver.texts())
        driver.click("notice.ok")
    assert driver.view == GAME.match.view(0)


def test_scrolling_leaves_the_selected_game_selected(launch_app, tmp_path):
    add_saves(tmp_path / "data", 20)
    driver = launch_app()
    driver.click("saved games")
    turn_wheel(driver, 10)
    assert "#19" not in driver.texts()
    driver.click("saves.open")
    assert driver.saved.title == "#19"
