"""Four phones on loopback: the delay of a tap beside an earlier release's, and the page's size.

python -m tests.benchmarks.phones [TAPS]

The real program runs under Xvfb, and each phone is a page of headless Chromium. The two versions
take turns, twice each.
"""

import os
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from game.engine.variants.cuban import Cuban
from game.phones.page_files import page_files
from tests.benchmarks.releases import tree_of
from tests.support.browser import Phone, Program, chromium, middle_of
from tests.support.games import find, saved
from tests.support.paths import ROOT
from tests.support.real_window import new_screen

RELEASE, ROUNDS = "07d9512", 2
REST = 2.5  # seconds before every tenth tap, so that the window has dozed off

# Notes, by the system's clock, each lifted finger, the frame after it, and each new view's frame.
IN_EACH_PAGE = """() => {
  window.shown = {};
  addEventListener("pointerup", () => (window.tapped = Date.now()), true);
  addEventListener("click", () => requestAnimationFrame(() => (window.drawn = Date.now())));
  const table = document.getElementById("table");
  new MutationObserver(() => {
    const view = table.dataset.view;
    requestAnimationFrame(() => (window.shown[view] ??= Date.now()));
  }).observe(table, { attributeFilter: ["data-view"] });
}"""

# The program, noting when the window first shows each position.
ON_THE_LAPTOP = """
import os, sys, time
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from game.cli import main
from game.ui.app import App

frame, last = App.frame, None

def noting(app):
    global last
    drew = frame(app)
    if drew and (position := app.scene.view.position) != last:
        last = position
        print(1000 * time.time(), flush=True)
    return drew

App.frame = noting
sys.exit(main())
"""


def delays(program, phones, turn, taps):
    """For each tap, milliseconds until the laptop, and the last of the phones, has shown it."""
    program.process.stdout.readline()  # the first position
    for number in range(taps):
        time.sleep(REST if number % 10 == 0 else 0.3)
        phone = phones[turn]
        phone.take_turn()
        on_laptop = float(program.process.stdout.readline())
        time.sleep(0.3)  # asking the pages would take the cores from them
        tapped, view = phone.page.evaluate("tapped"), phone.view_number
        on_phones = max(each.page.evaluate(f"shown[{view}]") for each in phones)
        yield on_laptop - tapped, on_phones - tapped
        turn = program.match.turn or 0


def local_delays(phone, taps):
    """Taps that only pick a tile up or put it down, which the laptop never hears."""
    for _ in range(taps):
        phone.page.touchscreen.tap(*middle_of(phone[".tile"].first))
        time.sleep(0.2)
        yield phone.page.evaluate("drawn - tapped")


def measure(tree, browser, taps):
    """Return the milliseconds of taps: on their own phone, to the laptop, and to the last phone."""
    game = saved(find(Cuban(target=1000), lambda match: match.turn is not None), humans=range(4))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        screen = stack.enter_context(new_screen(folder))
        program = Program(folder, game, screen, ("-c", ON_THE_LAPTOP), tree, passing="by_hand")
        stack.enter_context(closing(program))
        phones = [Phone(browser, link) for link in program.links.values()]
        for phone in phones:
            stack.enter_context(closing(phone))
            phone.wait_for_table()
            phone.page.evaluate(IN_EACH_PAGE)
        local = list(local_delays(phones[0], 20))
        return local, *zip(*delays(program, phones, game.match.turn, taps), strict=True)


def main(taps):
    size = sum(len(file.body) for file in page_files("en").values())
    print(f"The page, with all its files: {size / 1000:.0f} kB")
    names = ("A tap that stays on its phone", "A move, to the laptop", "A move, to the last phone")
    with chromium() as browser:
        trees = {"now": ROOT, RELEASE: tree_of(RELEASE)}
        runs = [
            (v, measure(tree, browser, taps)) for _ in range(ROUNDS) for v, tree in trees.items()
        ]
    for index, name in enumerate(names):
        now, then = (
            statistics.median(ms for of, run in runs if of == version for ms in run[index])
            for version in trees
        )
        print(f"{name}: median {now:.0f} ms, against {then:.0f} ms: {now / then:.2f} times")
    print(f"The machine's load was {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
