"""Handovers and presses a hand, with four people: python -m tests.benchmarks.handovers [HANDS]

Each hand is the first of a seeded game, played through the window by `veterano`'s choices. A
handover is a rack being shown. A press is a key or the mouse button going down, so a drag is one.
"""

import os
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

import pygame

from game.ai.levels import decide
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.play.hot_seat import Waiting
from tests.support.driver import Driver
from tests.support.games import saved


class CountingDriver(Driver):
    presses = 0

    def send(self, kind, **fields):
        self.presses += kind in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        super().send(kind, **fields)

    def choice(self, _=None):
        return decide(Level.VETERANO, self.view, 0)


def press_then_drag(driver, seat):
    driver.click_at(driver.at_plate(seat))
    driver.drag_play(driver.choice())


def one_slide(driver, seat):
    driver.slide_play(seat, driver.choice)


def play_hand(rules, seed, take_turn, only_play):
    match, _ = deal_next(Match.new(rules), Random(seed))
    save, handovers = saved([match], humans=range(rules.seats)), 0
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(CountingDriver(Path(folder), save, size=(1024, 640))) as driver,
    ):
        driver.app.prefer("only_play", only_play)
        driver.wait(0)
        driver.until_needed()
        while driver.in_a_hand:
            assert driver.hot_seat.waiting_for is Waiting.UNCOVER
            take_turn(driver, driver.hot_seat.covered_for)
            handovers += 1
            driver.until_needed()
        return Counter(handovers=handovers, presses=driver.presses)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    hands = int(sys.argv[1]) if sys.argv[1:] else 20
    print(f"{'game':9}{'only move':11}{'turn':17}{'handovers':>10}{'presses':>9}")
    for game in (Cuban(), Longana()):
        for option in ("by_hand", "automatic"):
            for way in (press_then_drag, one_slide):
                total = sum((play_hand(game, n, way, option) for n in range(hands)), Counter())
                means = f"{total['handovers'] / hands:10.1f}{total['presses'] / hands:9.1f}"
                print(f"{game.game:9}{option:11}{way.__name__:17}{means}", flush=True)
