"""The menus make room for any number of games."""

from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar

import pytest

from game.engine.variants import GAMES
from game.engine.variants.longana import Longana
from game.storage.formats.old_record import GameRecord, HandStatistic
from game.text.catalog import phrases
from game.ui.widgets.drop_down import DropDown
from tests.support.games import write_json
from tests.support.released import write_record
from tests.support.widgets import labels, widgets

PHRASES = {
    "game.third": "Block dominoes",
    "menu.third": "Play block dominoes",
    "book.third": "Block dominoes",
    "book.third_text": "Match either end of the line, or pass. The first to go out wins the hand.",
}


@dataclass(frozen=True)
class Third(Longana):
    """A game with no house rule but its target, and no lessons, diagrams or strong levels."""

    game: ClassVar = "third"
    choices: ClassVar = {"target": (50, 100)}


@pytest.fixture
def driver(launch_app, monkeypatch):
    monkeypatch.setitem(GAMES, Third.game, Third)
    for key, phrase in PHRASES.items():
        monkeypatch.setitem(phrases("en"), key, phrase)
    return launch_app()


@pytest.mark.parametrize(
    ("clicks", "shown"),
    [
        ((), "Play block dominoes"),
        (("menu.setup",), "Block dominoes: set up the table"),
        (("menu.rules", "game.third"), PHRASES["book.third_text"]),
        (("menu.statistics",), "Block dominoes"),
        (("menu.learn",), "Longana: 0 of 11 done"),
    ],
)
def test_each_page_has_room_for_it(driver, clicks, shown):
    record = GameRecord("third", hands=(HandStatistic("Cuca", 1, True, False),))
    write_json(driver.folder / "statistics" / "a.json", write_record(record))
    driver.click(*clicks)
    assert any(shown in text for text in driver.texts())
    rects = [item.rect for item in driver.app.controls.items]
    assert all(driver.app.canvas.page.contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))


def test_its_seats_offer_only_the_levels_that_can_play_it(driver):
    driver.click("menu.setup")
    offered = [labels(menu) for menu in widgets(driver, DropDown)]
    assert offered == [["Person", "Novato", "Botagorda"], *[["Novato", "Botagorda"]] * 3]
