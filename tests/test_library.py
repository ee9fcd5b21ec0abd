"""Saved games on the screen: copies, names, deleting, and files dropped on the window."""

from datetime import datetime

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.profile.saved_games import SaveKind
from game.resources import EXAMPLES
from game.storage.formats.save import write_save
from game.storage.json_files import read_json
from game.text.translator import Translator
from tests.support.games import find, saved, write_json

GAME = saved(find(Cuban(), lambda match: match.results and match.view(0).legal[1:]))


def files(rig):
    return sorted(path for path in rig.folder.parent.rglob("*.json") if "spare" not in path.parts)


def keep_copy(rig, title):
    rig.choose("table.menu", "pause.copy")
    rig.type(title)
    rig.key(pygame.K_RETURN)


def test_a_copy_stays_as_it_was_saved_while_the_game_goes_on(open_rig):
    rig = open_rig(save=GAME)
    before = rig.view
    keep_copy(rig, "Nochebuena")
    assert "The copy is in Saved games, on the main menu." in rig.texts()
    rig.click("Back to the table")
    rig.drag_play(rig.plays[0])
    later = rig.view

    rig = open_rig()
    rig.click("Continue")
    assert rig.view == later
    for _ in range(2):
        rig.choose("table.menu", "pause.main_menu", "menu.saves", "saves.copy")
        [copy] = rig.profile.saved_games.games(SaveKind.COPY)
        us, them = before.scores
        when = Translator("en")("saves.when", date=copy.date)
        assert {"Nochebuena", f"Us {us}, Them {them}", when} <= set(rig.texts())
        assert any("Ana, Toño, Caridad, Ramón" in text for text in rig.texts())
        rig.click("Open")
        assert rig.view == before
        rig.drag_play(rig.plays[-1])


@pytest.mark.parametrize(
    ("language", "written"), [("en", "Dec 24, 2026, 21:05"), ("es", "24 dic 2026, 21:05")]
)
def test_a_date_is_written_as_its_language_would(language, written):
    assert Translator(language)("saves.when", date=datetime(2026, 12, 24, 21, 5)) == written


@pytest.mark.parametrize("title", ["../../x", "CON", "a/b\\c:d?", "<b>%{x}"])
def test_any_name_is_kept_as_typed_and_never_becomes_a_path(open_rig, title):
    rig = open_rig(save=GAME)
    keep_copy(rig, title)
    [file] = files(rig)
    assert (file.parent, read_json(file)["title"]) == (rig.folder / "saves", title)
    rig.choose("pause.main_menu", "menu.saves")
    assert title in rig.texts()


def test_renaming_changes_only_the_name_and_not_which_game_continues(open_rig):
    rig = open_rig()
    write_json(old := rig.folder / "saves" / "old.json", stored := write_save(GAME) | {"mine": 1})
    rig.choose("menu.longana", "table.menu", "pause.main_menu", "menu.saves")
    for title in ("Ayer", "Con Cuca"):
        rig.click("Rename", nth=1)
        rig.type(title)
        rig.click("Save")
    rig.click("Rename", nth=1)
    rig.type("never mind")
    rig.key(pygame.K_ESCAPE)
    assert read_json(old) == stored | {"title": "Con Cuca"}
    rig.click("Done")
    assert rig.buttons["Continue"].note.startswith("Longana")


@pytest.mark.parametrize("declined_by", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_deleting_asks_first(open_rig, declined_by):
    rig = open_rig()
    rig.choose("menu.longana", "table.menu", "pause.main_menu", "menu.saves", "saves.delete")
    rig.key(declined_by)
    assert (rig.scene, len(files(rig))) == ("SavedGamesScene", 1)
    rig.choose("saves.delete", "saves.delete")
    assert files(rig) == []
    assert "No game is waiting. Every game saves itself after each move." in rig.texts()


def test_a_long_list_has_pages_and_an_emptied_page_turns_back(open_rig):
    rig = open_rig()
    for number in range(6):
        write_json(
            rig.folder / "saves" / f"{number}.json", write_save(GAME) | {"title": f"#{number}"}
        )
    rig.click("Saved games")
    assert [text for text in rig.texts() if "#" in text] == ["#5", "#4", "#3", "#2", "#1"]
    rig.click("Next")
    assert [text for text in rig.texts() if "#" in text] == ["#0"]
    rig.choose("saves.delete", "saves.delete")
    assert "#5" in rig.texts()


def test_an_example_opens_from_the_list_and_cannot_be_deleted(open_rig):
    rig = open_rig()
    rig.click("Saved games")
    assert "Delete" not in rig.buttons
    assert rig.texts().count("Open") == len(list(EXAMPLES.glob("*.json"))) > 2
    rig.click("Open")
    assert rig.view.position.turns


@pytest.mark.parametrize("where", [(), ("menu.settings",), ("menu.cuban", "table.menu")], ids=str)
def test_a_save_dropped_anywhere_opens_and_loses_nothing(open_rig, tmp_path, where):
    write_json(file := tmp_path / "de Cuca.json", write_save(GAME))
    before, rig = file.read_bytes(), open_rig()
    rig.choose(*where)
    others = len(files(rig))
    rig.drop(file)
    assert (rig.scene, rig.view) == ("PlayingScene", GAME.match.view(0))
    rig.drag_play(rig.plays[0])
    assert (file.read_bytes(), len(files(rig))) == (before, others + 1)


def test_dropping_something_else_says_what_is_wrong_each_time(open_rig, tmp_path):
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff")
    rig = open_rig(save=GAME)
    rig.key(pygame.K_F1)
    for name, cause in [("photo.jpg", "broken")] * 2 + [("", "can't be read")]:
        rig.drop(tmp_path / name)
        assert any(cause in text and str(tmp_path / name) in text for text in rig.texts())
        rig.click("OK")
    assert rig.view == GAME.match.view(0)


def test_leaving_a_game_that_could_not_be_saved_asks_first(open_rig, tmp_path):
    (tmp_path / "data").write_text("in the way")
    rig = open_rig()
    rig.choose("menu.longana", "notice.ok", "table.menu", "pause.main_menu")
    assert "This game could not be saved, so leaving loses it." in rig.texts()
    rig.click("Leave anyway")
    assert rig.scene == "MainMenuScene"
