"""How often a review is ready when opened: python -m tests.benchmarks.review_ready GAME HANDS

It runs the window in real time, with its workers and its disk thread. The person takes a second and
a half to three seconds over each tile, and opens the review a second after its button shows.
"""

import os
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pygame

from game.play.hot_seat import Waiting
from game.play.worker import CoachWorker, Worker
from game.ui.main_loop import FRAME
from tests.support.driver import Driver

THINKS, BEFORE_OPENING = (1.5, 3), 1


def run_until(driver, done, most=120):
    """Returns the seconds that it took."""
    started = time.monotonic()
    while not done() and time.monotonic() < started + most:
        time.sleep(FRAME)
        driver.now = time.monotonic()
        driver.wait(0)
    return time.monotonic() - started


def rest(driver, seconds):
    run_until(driver, lambda: False, seconds)


def play_a_hand(driver, rng):
    def is_needed():
        waiting = driver.hot_seat.waiting_for in (Waiting.TILE, Waiting.CHOICE_OF_OPENER)
        return driver.hand_is_over or (waiting and not driver.table.busy)

    while run_until(driver, is_needed) is not None and not driver.hand_is_over:
        rest(driver, rng.uniform(*THINKS))
        driver.hot_seat.act(rng.choice(driver.view.legal))
        rest(driver, 0.3)


def wait_for_the_review(driver):
    """Seconds from opening it until it is whole."""
    rest(driver, BEFORE_OPENING)
    driver.click("review.title")
    waited = run_until(driver, lambda: driver.app.scene.cursor.review.progress.done)
    driver.key(pygame.K_ESCAPE)
    return waited


def waits(driver, game, hands):
    rng = Random(0)
    for hand in range(hands):
        if hand == 0 or driver.hot_seat.waiting_for is Waiting.NOTHING:
            driver.app.navigator.start_game(driver.profile.tables.solo_setup_for(game))
        else:
            driver.hot_seat.next_hand()
        rest(driver, 1)
        play_a_hand(driver, rng)
        yield wait_for_the_review(driver)


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as scratch, Worker() as worker, CoachWorker() as judge:
        window = Driver(Path(scratch), worker=worker, threads=True, judge=judge)
        found = list(waits(window, sys.argv[1], int(sys.argv[2])))
        rest(window, 5)
        print(f"ready in {sum(each < 0.1 for each in found)} of {len(found)}", end="; ")
        print(f"longest wait {max(found):.1f} s; idle afterwards: {window.profile.judging.is_idle}")
        window.close()
