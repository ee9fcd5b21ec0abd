"""Phones played by headless Chromium, and the real program for them to join, on loopback."""

import json
import math
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from game.storage.formats.save import read_save, write_save
from game.storage.json_files import read_json
from tests.support.games import write_json
from tests.support.paths import ROOT
from tests.support.phones import PATIENCE, wait_until

UPRIGHT, SIDEWAYS, SMALLEST, SMALLEST_SIDEWAYS = (390, 664), (844, 340), (320, 568), (568, 320)
TABLET, COMPUTER = (768, 1024), (1366, 700)
_DOUBLE_TAP, _DOUBLE_TAP_PIXELS = 0.72, 60

# What is wrong with the page's layout: text that is cut or off the side, and small buttons.
_FAULTS = """() => [...document.querySelectorAll("body *")].flatMap((each) => {
  const box = each.getBoundingClientRect();
  if (!box.width || each.closest("svg, .unseen, #plays") || each.matches("video")) return [];
  const name = `${each.id || each.className || each.tagName} ${each.textContent.slice(0, 20)}`;
  const spills = each.matches("button, li, p") && each.scrollWidth > each.clientWidth + 1;
  return [
    (box.right > document.body.clientWidth + 1 || box.left < -1) && `off the side: ${name}`,
    spills && `cut: ${name}`,
    each.matches("button") && Math.min(box.width, box.height) < 43.5 && `small: ${name}`,
  ].filter(Boolean);
})"""

# Choosing the size that is lit has the page draw itself again.
_CHOOSE = """async (choices) => {
  const { remember } = await import("./storage.js");
  for (const [name, value] of Object.entries(choices)) remember(name, value);
  document.getElementById("options").click();
  document.querySelector('#choices [aria-pressed="true"]').click();
}"""

_SLOW_LINE = """(delay) => {
  const { send } = WebSocket.prototype;
  const onmessage = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  WebSocket.prototype.send = function (text) { setTimeout(() => send.call(this, text), delay); };
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(hear) { onmessage.set.call(this, hear && ((event) => setTimeout(hear, delay, event))); },
  });
}"""

expect.set_options(timeout=1000 * PATIENCE)


def chromium_path():
    return shutil.which("chromium") or shutil.which("google-chrome")


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path())
        try:
            yield browser
        finally:
            browser.close()


class Program:
    """`doble-nueve play --phones` in a process of its own. By default it has no screen."""

    def __init__(
        self, folder, saved_game, env=None, python=("-m", "game"), tree=ROOT, **preferences
    ):
        self.data, self._python, self._tree = folder / "doble-nueve", python, tree
        self.env = (env or os.environ) | {"XDG_DATA_HOME": str(folder)}
        settings = {"format": "doble-nueve-settings", "version": 1, "preferences": preferences}
        write_json(self.data / "settings.json", settings)
        write_json(folder / "game.json", write_save(saved_game))
        self.start(folder / "game.json", "--phones", "127.0.0.1:0")

    def start(self, *arguments):
        command = [sys.executable, *self._python, "play", "--size", "1280x720", *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        self.process = subprocess.Popen(command, cwd=self._tree, env=self.env, text=True, **pipes)
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        self.links = {int(seat): link for seat, link in json.loads(line)["join"].items()}
        self.address = next(iter(self.links.values())).split("/")[2]

    @property
    def match(self):
        """The game, from its autosave."""
        (file,) = (self.data / "saves").glob("*.json")
        return read_save(read_json(file)).match

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def close(self):
        if self.process.returncode is None:
            self.process.terminate()
            _, errors = self.process.communicate(timeout=PATIENCE)
            assert (self.process.returncode, errors) == (0, "")
        assert not (self.data / "doble-nueve.log").exists()


class Phone:
    """A page with a touch screen and storage of its own."""

    def __init__(self, browser, link, size=UPRIGHT, locale="en-US", laptop=None):
        """A `laptop` in this process is given time whenever the phone waits."""
        self.laptop = laptop
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            is_mobile=True,
            locale=locale,
        )
        self.context.set_default_timeout(1000 * PATIENCE)
        self.page, self.errors, self.fetched = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("request", lambda request: self.fetched.append(request.url))
        self._last_tap = (0, 0), 0
        self._touch = self.context.new_cdp_session(self.page)
        self.page.goto(link)

    def close(self):
        self.context.close()
        assert self.errors == []

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def tile(self, tile):
        return self[f'.tile[data-tile="{tile}"]']

    @property
    def rack(self):
        """Each tile as it stands, upper half first."""
        return self[".tile"].evaluate_all(
            "tiles => tiles.map((tile) => tile.ariaLabel.slice(0, 3))"
        )

    @property
    def view_number(self):
        return self["#table"].get_attribute("data-view")

    def faults(self):
        return self.page.evaluate(_FAULTS)

    @property
    def overflow(self):
        """How far the page scrolls."""
        return self.page.evaluate("document.documentElement.scrollHeight - innerHeight")

    def prefer(self, size, **choices):
        """Turn into another phone, with the choices of its Options."""
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(_CHOOSE, choices)
        if "language" in choices:
            self.page.reload()
            self.wait_for_table()

    def slow_the_line(self, seconds):
        """From now on, hold every message to or from the laptop for that long."""
        self.page.add_init_script(f"({_SLOW_LINE})({1000 * seconds})")
        self.page.reload()

    def wait_for_table(self):
        self.wait_for("#table:not(.lost)")

    def wait_for(self, selector):
        """Wait until there is such an element to be seen, and return it."""
        found = self[selector].first
        if self.laptop:
            wait_until(self.laptop, found.is_visible)
        else:
            found.wait_for()
        return found

    def press(self, label):
        self.tap(self.wait_for(f"button:has-text({json.dumps(label, ensure_ascii=False)}):visible"))

    def tap(self, target):
        """Tap once. Near the last tap it waits, or the page might take it for a double tap."""
        target.scroll_into_view_if_needed()
        at, (last_at, when) = middle_of(target), self._last_tap
        if math.dist(at, last_at) <= _DOUBLE_TAP_PIXELS:
            self.page.wait_for_timeout(1000 * max(0, when + _DOUBLE_TAP - time.monotonic()))
        self.page.touchscreen.tap(*at)
        self._last_tap = at, time.monotonic()

    def double_tap(self, target, pause=0.15):
        at = middle_of(target)
        self.tap(target)
        self.page.wait_for_timeout(1000 * pause)
        self.page.touchscreen.tap(*at)

    def drag(self, source, target, aside=0):
        (x, y), (to_x, to_y) = middle_of(source), middle_of(target)
        to_x += aside
        self._touch_event("touchStart", {"x": x, "y": y})
        self._touch_event("touchMove", {"x": (x + to_x) / 2, "y": (y + to_y) / 2})
        self._touch_event("touchMove", {"x": to_x, "y": to_y})
        # A finger that lifts at speed starts a fling, and Chromium spends the next tap stopping it.
        self.page.wait_for_timeout(150)
        self._touch_event("touchEnd")

    def _touch_event(self, kind, *points):
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def wait_for_turn(self):
        self.wait_for("#table.your-turn:not(.lost)")

    def take_turn(self, *, by_dragging=False):
        """Do the first thing that the page offers, and wait for the laptop's answer."""
        before, first = self.view_number, self["#buttons button, .tile:not(.dim)"].first
        has_button = self["#buttons button"].count()
        self.tap(first)
        if not has_button:
            end = self[".end.yes"].last
            if by_dragging:
                self.drag(first, end)
            else:
                self.tap(end)
        self.wait_for(f'#table:not([data-view="{before}"])')


def middle_of(target):
    box = target.evaluate("(element) => element.getBoundingClientRect()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
