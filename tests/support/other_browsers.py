"""A hand in WebKit or Firefox: python -m tests.support.other_browsers webkit|firefox [PICTURE]

The real program runs on loopback, and the browser is worked through WebDriver. WebKit needs
WebKitWebDriver and Xvfb, and Firefox needs geckodriver.
"""

import base64
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from game.engine.variants.cuban import Cuban
from tests.support.browser import Program
from tests.support.games import find, saved
from tests.support.phones import PATIENCE
from tests.support.real_window import new_screen

DRIVERS = {
    "webkit": ("WebKitWebDriver", {}),
    "firefox": ("geckodriver", {"moz:firefoxOptions": {"args": ["-headless"]}}),
}
AFTER_A_TAP = 0.75  # seconds, for which the page takes another at that place for a double tap


class WebDriver:
    """A browser with one page."""

    def __init__(self, name, env):
        program, capabilities = DRIVERS[name]
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._process = subprocess.Popen([program, f"--port={port}"], env=env, **quiet)
        self._root = f"http://127.0.0.1:{port}"
        until(lambda: _is_listening(port))
        session = self.ask("/session", capabilities={"alwaysMatch": capabilities})
        self._root += f"/session/{session['sessionId']}"
        self.version = session["capabilities"]["browserVersion"]

    def ask(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(
            self._root + path, data, {"Content-Type": "application/json"}, method=method
        )
        with build_opener(ProxyHandler({})).open(request, timeout=4 * PATIENCE) as answer:
            return json.load(answer)["value"]

    def find(self, selector):
        found = self.ask("/elements", using="css selector", value=selector)
        return next((each for element in found for each in element.values()), None)

    def click(self, selector):
        self.ask(f"/element/{until(lambda: self.find(selector))}/click")

    def run(self, script):
        return self.ask("/execute/sync", script=f"return {script}", args=[])

    def close(self):
        try:
            self.ask("", "DELETE")
        finally:
            self._process.terminate()
            self._process.wait()


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def _is_listening(port):
    with socket.socket() as trial:
        return trial.connect_ex(("127.0.0.1", port)) == 0


def play_a_hand(browser, program):
    """Play against the computer through a restart of the laptop, and return the moves made."""
    browser.ask("/url", url=program.links[0])
    moves = 0
    while until(lambda: browser.find(".your-turn:not(.lost), .counting")):
        if browser.find(".counting"):
            return moves
        before = browser.run("document.getElementById('table').dataset.view")
        if browser.find("#buttons button"):
            browser.click("#buttons button")
        else:
            browser.click(".tile:not(.dim)")
            browser.click(".end.yes")
        until(lambda view=before: browser.find(f'#table:not([data-view="{view}"])'))
        time.sleep(AFTER_A_TAP)
        if (moves := moves + 1) == 2:
            program.kill()
            until(lambda: browser.find("#table.lost"))
            time.sleep(3)
            program.start("--phones", program.address)
    raise AssertionError("the hand never ended")


def main(name, picture=None):
    game = saved(find(Cuban(), lambda match: match.turn == 0))
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        env = stack.enter_context(new_screen(folder)) if name == "webkit" else os.environ
        no_screen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        preferences = {"passing": "by_hand", "pace": "brisk", "motion": "reduced"}
        program = stack.enter_context(closing(Program(folder, game, no_screen, **preferences)))
        browser = stack.enter_context(closing(WebDriver(name, env)))
        moves, result = play_a_hand(browser, program), program.match.last_result
        assert str(result.points) in browser.run("document.getElementById('count').textContent")
        assert browser.run("document.getElementById('too-old').offsetParent") is None
        playing = browser.run("!document.getElementById('awake').paused")
        if picture:
            Path(picture).write_bytes(base64.b64decode(browser.ask("/screenshot", "GET")))
        print(
            f"{name} {browser.version}: {moves} moves, a restart, and the count of {result.points}"
        )
        print(f"The video that keeps a screen on is {'playing' if playing else 'not playing'}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
