"""Plain block dominoes, added as docs/architecture.md says: a rules class, a layout and phrases."""

import json
from dataclasses import dataclass
from itertools import combinations
from typing import ClassVar

import pygame
import pytest

from game.cli import main
from game.engine.board import Arm, Board
from game.engine.opening import Lead, Opening, OpeningReason, by_highest_double
from game.engine.outcome import HandResult, Verdict
from game.engine.refusals import Reason, refusal
from game.engine.rules import Rules, weigh
from game.engine.tiles import doubles, full_set
from game.engine.variants import GAMES
from game.layout.arm import ArmPath
from game.layout.geometry import DOWN, LEFT, RIGHT, UP
from game.layout.table_plan import STANDING, TablePlan
from game.layout.variants import LAYOUTS
from game.text.catalog import LANGUAGES, phrases
from game.ui.warm_up import warm_up


@dataclass(frozen=True)
class Block(Rules):
    game: ClassVar = "block"
    seat_counts: ClassVar = (2, 3, 4)
    choices: ClassVar = {"target": (50, 100)}

    seats: int = 2
    target: int = 50
    tiles = full_set(6)
    rack_size = 7

    def thrown_in(self, deal, last):
        return None if any(map(doubles, deal)) else refusal(Reason.NO_DOUBLE)

    def opening(self, deal, last):
        if last is None or last.winner is None:
            return by_highest_double(deal, Lead.SHOWN)
        return Opening(OpeningReason.WON, (last.winner,))

    def after_salida(self, tile):
        return Board(tile, (Arm(tile.high), Arm(tile.low)))

    def domino(self, left, opener, winner, tile, before):
        return HandResult(Verdict.WENT_OUT, opener, winner, left, self.opponents_of(winner))

    def tranca(self, left, opener):
        ranked, lightest = weigh(left, self.sides)
        if len(lightest) > 1:
            return HandResult(Verdict.TIED, opener, None, left, weighed=ranked)
        [[winner]] = lightest
        counted = self.opponents_of(winner)
        return HandResult(Verdict.LIGHTEST_PLAYER, opener, winner, left, counted, weighed=ranked)


def short_line(seats, home):
    row = (-9.5, 9.5)
    return TablePlan((ArmPath(UP, LEFT, row), ArmPath(DOWN, RIGHT, row)), double_salida=STANDING)


PHRASES = {
    "game.block": "Block dominoes",
    "game.block_short": "Block",
    "book.block": "The rules",
    "book.block_text": "Match either end, or pass. The first to go out scores the others' pips.",
}


@pytest.fixture(autouse=True)
def block_dominoes(monkeypatch):
    monkeypatch.setitem(GAMES, Block.game, Block)
    monkeypatch.setitem(LAYOUTS, Block.game, short_line)
    for language in LANGUAGES:
        for key, text in PHRASES.items():
            monkeypatch.setitem(phrases(language), key, text)


def overlapping(driver):
    pairs = combinations(driver.app.controls.items, 2)
    return [(one, other) for one, other in pairs if one.rect.colliderect(other.rect)]


def test_it_is_on_the_menu_and_plays_to_the_end_against_botagorda(launch_app):
    driver = launch_app(new=True)
    list(warm_up(driver.app))
    assert overlapping(driver) == []
    driver.click("deal block")
    assert [seat.player for seat in driver.hot_seat.setup.seats] == ["human", "botagorda"]
    driver.play_game()
    assert (driver.scene, driver.view.rules) == ("GameOverScene", Block())
    assert max(driver.view.scores) >= 50
    driver.click("pause.main_menu", "figures")
    assert "Block dominoes" in driver.texts()
    assert driver.profile.people.results()[0][1]["block"].games == 1


def test_it_saves_and_loads_in_the_window_and_on_the_command_line(launch_app, capsys):
    driver = launch_app()
    driver.click("deal block")
    driver.until_needed()
    driver.drag_play(driver.plays[0])
    driver.until_needed()
    left = driver.view
    driver = launch_app()
    driver.click("menu.continue")
    assert driver.view == left
    [file] = (driver.folder / "saves").iterdir()
    assert main(["replay", str(file), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["legal"] == [str(move) for move in left.legal]


def test_it_does_without_the_coach(launch_app):
    driver = launch_app()
    driver.app.prefer("estimates", "on")
    driver.click("deal block")
    driver.until_needed()
    for key in (pygame.K_h, pygame.K_n, pygame.K_c):
        driver.key(key)
    assert driver.phrase("counting.title") in driver.texts()
    assert not any(map(driver.button, ("aid.hints", "aid.planner", "counting.hide")))
    driver.play_hand()
    driver.key(pygame.K_r)
    assert (driver.hand_is_over, driver.button("review.title")) == (True, None)
    driver.click("table.menu")
    assert not driver.button("review.title").press
    driver.click("pause.main_menu", "saved games")
    assert not driver.button("review.title").press


@pytest.mark.parametrize(
    ("way_in", "said"),
    [
        (("set-up block",), "Block dominoes"),
        (("set-up block", "setup.rules"), "Block dominoes"),
        (("figures",), "Block dominoes"),
        (("club.title",), "Longana"),
        (("rules", "game.block"), PHRASES["book.block_text"]),
        (("menu.learn",), "Longana"),
    ],
)
def test_the_other_pages_make_room_for_it(launch_app, way_in, said):
    driver = launch_app()
    driver.click(*way_in)
    texts = driver.texts()
    assert any(said in text for text in texts)
    assert (overlapping(driver), "Maestro" in texts) == ([], False)
