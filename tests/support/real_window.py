"""A real X server, and a hand played in a real window on it with a real pointer."""

import os
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from game.engine.actions import Play
from game.layout.board import lay_out_board
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.ui.table.regions import Regions
from tests.benchmarks.tile_sizes import cameras

PATIENCE = 60
GAME = {"cuban": (330, 190), "longana": (330, 245)}  # on Home, both are on Play
DEAL, NO_GUIDED_HAND = (1080, 645), (578, 472)
ON_THE_WOOD = (470, 30)


@contextmanager
def new_screen(data):
    """The environment of a new X server, with the player's files under `data`."""
    command = "Xvfb -displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset"
    with subprocess.Popen(command.split(), stdout=subprocess.PIPE, text=True) as server:
        try:
            yield os.environ | {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
                "XDG_DATA_HOME": str(data),
            }
        finally:
            server.terminate()


class Player:
    """Works the window with xdotool, and follows the game in its autosave."""

    def __init__(self, program, env, data_folder=None, title=None):
        """A window is found by its `title` if it doesn't belong to the program's own process."""
        self.program, self.env = program, env
        self.saves = (data_folder or Path(env["XDG_DATA_HOME"], "doble-nueve")) / "saves"
        which = ("--name", title) if title else ("--pid", program.pid)
        self.window = self.until(lambda: self.xdotool("search", "--onlyvisible", *which))

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)
        return done.stdout.strip()

    def until(self, ready, nudge=None):
        deadline = time.monotonic() + PATIENCE
        while not (found := ready()):
            assert self.program.poll() is None, "the program stopped"
            assert time.monotonic() < deadline, "the program never answered"
            if nudge:
                nudge()
            time.sleep(0.3 if nudge else 0.1)
        return found

    def to(self, x, y):
        return "mousemove", "--window", self.window, round(x), round(y), "sleep", 0.05

    def click(self, at):
        self.xdotool(*self.to(*at), "click", 1)

    def match(self):
        files = list(self.saves.glob("*.json"))
        return read_save(read_json(files[0])).match if files else None

    def drag(self, view, play):
        regions = Regions((1280, 720), 1, view.rules)
        laid_out = lay_out_board(view.rules, view.position.board)
        start = regions.own_rack(len(view.rack))[view.rack.index(play.tile)]
        camera = cameras([after for _, _, after in view.position.steps()] or [view.position])[-1]
        x, y = camera.pixel(laid_out.spot_for(play).centre)
        path = (*self.to(start.x, start.y - 60), *self.to(x, y))
        self.xdotool(*self.to(start.x, start.y), "mousedown", 1, *path, "mouseup", 1)


def play_from_the_menu(player, game):
    """Up to the next deal. Returns the game as it stood at the end of the hand."""
    way_in = (GAME[game], GAME[game], GAME[game], DEAL, NO_GUIDED_HAND)
    match = player.until(player.match, nudge=lambda: [*map(player.click, way_in)])
    assert match.rules.game == game
    dragged = []
    while not match.last_result:
        view = match.view(0)
        player.click(ON_THE_WOOD)  # skips whatever is being animated
        if view.legal and isinstance(play := view.legal[-1], Play):
            player.drag(view, play)
            dragged.append(play)
        match = player.until(lambda old=match: (new := player.match()) != old and new)

    turns = match.hands[0].position.turns
    assert [move for seat, move in turns if seat == 0 and isinstance(move, Play)] == dragged
    assert len(dragged) >= 4

    player.xdotool("windowfocus", player.window)
    next_hand = lambda: len(player.match().hands) == 2  # noqa: E731
    player.until(next_hand, nudge=lambda: player.xdotool("key", "Return"))
    return match


def play_a_hand(doble_nueve, game, screen, folder):
    """Start the program, play and quit. `doble_nueve` is the command, to be run in `folder`."""
    command = [*doble_nueve, "play", "--size", "1280x720", "--seed", "3"]
    with subprocess.Popen(
        command, cwd=folder, env=screen, stderr=subprocess.PIPE, text=True
    ) as program:
        try:
            match = play_from_the_menu(Player(program, screen), game)
        except AssertionError as failure:
            if program.poll() is not None:
                failure.add_note(program.stderr.read())
            raise
        finally:
            program.terminate()  # SDL takes this as a request to quit
        assert (program.wait(PATIENCE), program.stderr.read()) == (0, "")
    return match
