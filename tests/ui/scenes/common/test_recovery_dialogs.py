"""Damaged files, full disks, two windows, faults in the program, and being killed."""

import shutil

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.saves.saved_games import SaveKind
from game.storage.json_files import read_json
from tests.support.data_folders import DATABASE, RELEASED, add_saves
from tests.support.games import find, saved


@pytest.mark.parametrize("damage", [b"", b"\0" * 300, b'{"format": "doble-nue'], ids=len)
@pytest.mark.parametrize("accepted", [True, False])
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_offered(launch_app, damage, accepted):
    driver = launch_app()
    driver.click("deal longana")
    driver.until_needed()
    view, [file] = driver.view, (driver.folder / "saves").iterdir()
    file.write_bytes(damage)
    driver = launch_app()
    driver.click("notice.use_copy" if accepted else "notice.no_copy")
    assert file.with_name(f"{file.name}.unreadable-1").read_bytes() == damage
    assert bool(driver.button("menu.continue")) == accepted
    if accepted:
        driver.click("menu.continue")
        assert driver.view == view
    assert launch_app().scene == "HomeScene"
    assert accepted or read_json(next(driver.folder.rglob("*.declined-1")))["game"] == "longana"


def test_the_offer_names_what_it_holds_and_stands_until_it_is_answered(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    driver.app.prefer("tiles", "cards")
    driver.play_hand()
    view = driver.view
    for pattern in ("settings.json", "saves/*"):
        next(driver.folder.glob(pattern)).write_text("oops")
    for folder in ("statistics", "spare/statistics"):
        shutil.copytree(RELEASED / "statistics", driver.folder / folder)
    next(driver.folder.glob("statistics/*")).write_text("oops")
    launch_app()
    driver = launch_app()
    for what in ("your settings", "(Cuban dominoes, hand 1; ", "one game's statistics"):
        driver.key(pygame.K_ESCAPE)
        assert any(what in text for text in driver.texts())
        driver.click("notice.use_copy")
    driver.click("menu.continue")
    assert (driver.view, driver.profile.preferences.tiles) == (view, "cards")
    assert {person.name for person, _ in driver.profile.people.results()} == {"Ana", "José"}


def test_so_are_damaged_settings_and_statistics(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    driver.app.prefer("tiles", "cards")
    driver.play_hand()
    driver.profile.close()
    for name in ("settings.json", DATABASE):
        (driver.folder / name).write_text("oops")
    driver = launch_app()
    driver.click("notice.use_copy")
    assert any(f"{DATABASE}.unreadable-1" in text for text in driver.texts())
    driver.click("notice.ok", "figures", "record.others")
    driver.click_text("Ana")
    assert driver.app.canvas.preferences.tiles == "cards"
    assert any(text.endswith(" of 1") for text in driver.texts())


def test_thirty_saves_from_a_later_release_are_one_dialog(launch_app, tmp_path):
    add_saves(tmp_path / "data", 30, game="mexican train")
    driver = launch_app()
    assert any(text.startswith("30 files") for text in driver.texts())
    driver.click("notice.ok", "saved games")
    assert driver.scene == "RecordScene"


@pytest.mark.parametrize(("copies", "answer"), [(0, "notice.ok"), (20, "notice.use_copy")])
def test_thirty_damaged_saves_are_one_dialog(launch_app, tmp_path, copies, answer):
    add_saves(tmp_path / "data" / "spare", copies)
    for file in add_saves(tmp_path / "data", 30):
        file.write_text("oops")
    driver = launch_app()
    assert any(text.startswith("30 files") for text in driver.texts())
    driver.click(answer, "saved games")
    assert driver.scene == "RecordScene"
    assert driver.profile.saved_games.count(SaveKind.UNFINISHED) == copies


def test_a_save_that_goes_bad_while_it_is_listed_says_so_when_opened(launch_app, tmp_path):
    [file] = add_saves(tmp_path / "data", 1)
    driver = launch_app()
    file.write_text("oops")
    driver.click("menu.continue")
    assert any(f"{file.name}.unreadable-1" in text for text in driver.texts())
    driver.click("notice.ok")
    assert driver.button("menu.continue") is None
