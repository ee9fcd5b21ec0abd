"""Four phones on loopback: the delay of a tap, the size of the page, and the idle load.

python -m tests.benchmarks.phones [TAPS]

The real program runs under Xvfb, and each phone is a page of headless Chromium.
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
from tests.benchmarks.window import cpu_seconds
from tests.support.browser import Phone, Program, chromium
from tests.support.games import find, saved
from tests.support.real_window import new_screen

IDLE_SECONDS = 20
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


def idle_load(program):
    time.sleep(8)  # for the deal, and the warm-up
    before = cpu_seconds(program.process.pid)
    time.sleep(IDLE_SECONDS)
    return (cpu_seconds(program.process.pid) - before) / IDLE_SECONDS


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
    """The baseline: taps that only pick a tile up or put it down, which the laptop never hears."""
    for _ in range(taps):
        phone.tap(phone[".tile"].first)
        time.sleep(0.3)
        yield phone.page.evaluate("drawn - tapped")


def report(name, values):
    p95 = statistics.quantiles(values, n=20)[-1]
    print(
        f"{name}: median {statistics.median(values):.0f} ms, 95% {p95:.0f}, most {max(values):.0f}"
    )


def measure(folder, taps):
    size = sum(len(file.body) for file in page_files("en").values())
    print(f"The page, with all its files: {size / 1000:.1f} kB")
    game = saved(find(Cuban(target=1000), lambda match: match.turn is not None), humans=range(4))
    with new_screen(folder) as screen, chromium() as browser, ExitStack() as stack:
        program = Program(folder, game, screen, ("-c", ON_THE_LAPTOP), passing="by_hand")
        stack.enter_context(closing(program))
        print(f"Idle before any phone joins: {idle_load(program):.1%} of a core")
        phones = [Phone(browser, link) for link in program.links.values()]
        for phone in phones:
            stack.enter_context(closing(phone))
            phone.wait_for_table()
            phone.page.evaluate(IN_EACH_PAGE)
        print(f"Idle with four phones: {idle_load(program):.1%} of a core")
        report("Baseline, a tap that stays on its phone", list(local_delays(phones[0], 40)))
        on_laptop, on_phones = zip(*delays(program, phones, game.match.turn, taps), strict=True)
        report(f"{taps} taps, to the laptop", on_laptop)
        report(f"{taps} taps, to the last of four phones", on_phones)
        print(f"The machine's load was {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(scratch), int(sys.argv[1]) if sys.argv[1:] else 100)
