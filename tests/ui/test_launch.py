"""What the menu waits for at launch, and what is left until after it."""

import json
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

PROGRAM = """
import json, pathlib, sys
import game.cli, game.cli.play, game.ui.main_loop, game.ui.window

def show(_):
    loaded.setdefault("menu", list(sys.modules))

def load_and_quit(app):
    yield from usual(app)
    loaded["idle"] = list(sys.modules)
    app.quit()

loaded, usual = {}, game.ui.main_loop.load_and_warm_up
game.cli.play.data_folder = lambda: pathlib.Path(sys.argv[1])
game.ui.window.Window.show = show
game.ui.main_loop.load_and_warm_up = load_and_quit
game.ui.main_loop.rest = lambda app, until: app.profile.disk.wait()
assert game.cli.main(["play"]) == 0
print(json.dumps(loaded))
"""
NOT_FOR_THE_MENU = (
    *("pygame_gui", "asyncio", "ssl", "http", "game.arena", "game.ai.maestro", "game.layout"),
    *("game.ai.process_pool", "game.ui.scenes.people", "game.ui.scenes.night.night"),
    *("game.ui.scenes.setup", "game.ui.scenes.club.club", "game.ui.scenes.puzzles"),
    *("game.ui.table", "game.ui.scenes.game", "game.ui.scenes.lessons", "game.ui.scenes.judging"),
    "game.ui.scenes.common.table_scene",
)


@pytest.fixture(scope="module")
def loaded(tmp_path_factory):
    command = [sys.executable, "-c", PROGRAM, tmp_path_factory.mktemp("data")]
    return json.loads(subprocess.check_output(command, cwd=ROOT).splitlines()[-1])


@pytest.mark.parametrize("package", NOT_FOR_THE_MENU)
def test_the_menu_shows_before_this_is_imported(loaded, package):
    assert [name for name in loaded["menu"] if f"{name}.".startswith(f"{package}.")] == []


def test_the_table_and_the_widgets_are_loaded_once_the_menu_is_idle(loaded):
    wanted = {"pygame_gui", "game.ui.scenes.game.pause", "game.ui.scenes.judging.review"}
    assert wanted <= set(loaded["idle"])
