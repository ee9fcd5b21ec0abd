"""How soon a click is answered at 3840×2160: python -m tests.benchmarks.clicks [ROUNDS]

Each figure runs from the button going down to the answering frame being drawn, after the warm-up
that the program does while the menu is idle. The window is SDL's dummy one, so copying the frame
to a screen is not included. The first round is shown apart, since it draws text never seen before.
"""

import os
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median

import pygame

from game.resources import EXAMPLES
from game.storage.formats.old_record import GameRecord, HandStatistic
from game.ui.warm_up import warm_up
from game.ui.widgets.drop_down import DropDown
from tests.support.driver import Driver
from tests.support.games import write_json
from tests.support.released import write_record
from tests.support.widgets import only_folder, scroller, widgets

SIZE = (3840, 2160)
SAVES, PEOPLE, FILES = 200, 40, 40


def fill(folder, home):
    (folder / "saves").mkdir()
    examples = [(EXAMPLES / f"{game}.json").read_bytes() for game in ("cuban", "longana")]
    for number in range(SAVES):
        (folder / "saves" / f"{number}.json").write_bytes(examples[number % 2])
    for number in range(PEOPLE):
        record = GameRecord("cuban", hands=(HandStatistic(f"Player {number}", 1, True, False),))
        write_json(folder / "statistics" / f"{number}.json", write_record(record))
    for number in range(FILES):
        (home / "games").mkdir(exist_ok=True)
        (home / "games" / f"game {number}.json").write_bytes(examples[0])


def clicks(driver):
    """Yields what each click is for, and where it goes. The click is made before the next."""

    def button(key, nth=0):
        return driver.buttons_with(driver.phrase(key))[nth].rect.center

    yield "open Play", button("menu.play")
    yield "press a chair", driver.buttons_with("Nena")[0].rect.center
    yield "close a dialog", button("notice.cancel")
    yield "open House rules", button("setup.rules")
    menu = widgets(driver, DropDown)[0]
    yield "drop-down: open", menu.rect.center
    yield "drop-down: choose", menu.rows[2 if menu.chosen == 1 else 1].center
    yield "back to Play", button("setup.done")
    yield "back to Home", button("setup.back")
    yield "open The club", button("club.title")
    driver.click("setup.back")
    yield "open Settings", button("menu.settings")
    driver.click("setup.done")
    yield "open Learn", button("menu.learn")
    yield "open How to play", button("menu.rules")
    driver.click("help.close", "setup.back")
    yield "open Your record", button("menu.record")
    yield "open Saved games", button("record.games")
    yield "list: select a game", scroller(driver).places[3].center
    x, bottom = scroller(driver).bar.midbottom
    yield "scroll bar: a row", (x, bottom - 10)
    yield "scroll bar: a page", (x, bottom - 40)
    yield "open Export", button("saves.export")
    yield "file dialog: a folder", scroller(driver).places[0].center
    driver.click("notice.cancel")
    yield "open Open a file", button("saves.open_file")
    driver.click("notice.cancel", "setup.back")


def milliseconds(deed, *args):
    started = time.perf_counter()
    deed(*args)
    return 1000 * (time.perf_counter() - started)


def click(driver, at):
    driver.press(at)
    driver.release(at)
    assert driver.app.frame()


def redraw(driver):
    driver.app.canvas.forget()
    driver.app.redraw()
    driver.app.frame()


def measure(driver, rounds):
    for _ in warm_up(driver.app):
        pass
    times = defaultdict(list)
    for _ in range(rounds):
        times["plain redraw of the menu"].append(milliseconds(redraw, driver))
        for name, at in clicks(driver):
            driver.move(at)
            driver.wait(1)
            times[name].append(milliseconds(click, driver, at))
    return times


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as scratch, only_folder(Path(scratch, "home")) as home:
        fill(Path(scratch), home)
        with closing(Driver(Path(scratch), size=SIZE, language="en")) as opened:
            found = measure(opened, int(sys.argv[1]) if sys.argv[1:] else 10)
    pygame.quit()
    print(f"{'ms':26}{'first':>7}{'median':>8}{'longest':>9}")
    for title, (first, *later) in found.items():
        print(f"{title:26}{first:7.0f}{median(later):8.0f}{max(later):9.0f}")
