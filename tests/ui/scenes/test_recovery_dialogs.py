"""Damaged files, full disks, two windows, faults in the program, and being killed."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.storage.json_files import read_json
from tests.support.games import find, saved


@pytest.mark.parametrize("damage", [b"", b"\0" * 300, b'{"format": "doble-nue'], ids=len)
@pytest.mark.parametrize("accepted", [True, False])
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_offered(launch_app, damage, accepted):
    driver = launch_app()
    driver.click("menu.longana")
    driver.until_needed()
    view, [file] = driver.view, (driver.folder / "saves").iterdir()
    file.write_bytes(damage)
    driver = launch_app()
    driver.click("notice.use_copy" if accepted else "notice.no_copy")
    assert file.with_name(f"{file.name}.unreadable-1").read_bytes() == damage
    driver.click("menu.continue")
    assert (driver.view == view) if accepted else (driver.scene == "MainMenuScene")
    assert launch_app().scene == "MainMenuScene"
    assert accepted or read_json(next(driver.folder.rglob("*.declined-1")))["game"] == "longana"


def test_the_offer_names_what_it_holds_and_stands_until_it_is_answered(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    driver.profile.note_lesson("cuban/deal")
    driver.play_hand()
    view = driver.view
    for pattern in ("lessons.json", "saves/*", "statistics/*"):
        next(driver.folder.glob(pattern)).write_text("oops")
    launch_app().profile.statistics.people()
    driver = launch_app()
    for what in ("your finished lessons", "(Cuban dominoes, hand 1; ", "one game's statistics"):
        driver.key(pygame.K_ESCAPE)
        assert any(what in text for text in driver.texts())
        driver.click("notice.use_copy")
    driver.click("menu.continue")
    assert (driver.view, driver.profile.progress.done) == (view, {"cuban/deal"})
    assert driver.profile.statistics.people()


def test_so_are_damaged_settings_and_statistics(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    driver.app.prefer("tiles", "cards")
    driver.play_hand()
    for file in (driver.folder / "settings.json", *(driver.folder / "statistics").iterdir()):
        file.write_text("oops")
    driver = launch_app()
    driver.click("notice.use_copy", "menu.statistics", "notice.use_copy")
    assert driver.app.canvas.preferences.tiles == "cards"
    assert any(text.endswith(" of 1") for text in driver.texts())
