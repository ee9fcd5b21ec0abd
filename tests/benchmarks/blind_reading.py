"""Whether Longana's table can be read in greyscale, 480 pixels wide.

`python -m tests.benchmarks.blind_reading make FOLDER [COMMIT]` writes 30 pictures and their
questions, of this table or of a release's. `... mark FOLDER` marks a reader's FOLDER/answers.json.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from random import Random

import pygame

from game.engine.actions import Play
from game.engine.variants.longana import Longana
from tests.support.driver import Driver
from tests.support.games import NAMES, random_hand, saved

PICTURES, SIZE = 30, (480, 270)
SEATS = (4, 4, 3, 4, 2, 4)
QUESTIONS = """Each picture is a game of Longana on Ana's turn. Write answers.json, a list with this
for each picture in order:

{"opening_double": 7, "ends": {"Ana": 3, "Toño": 0}, "open": ["Toño"], "may_go": ["Ana"],
 "since": {"Toño": "pass", "Caridad": "7-3"}}

- opening_double: the number on the double that opened the hand.
- ends: for every player, the number at the end of the arm that belongs to them.
- open: the players whose zones are open.
- since: for every other player, the tile that they laid on their last turn, or "pass".
- may_go: the players in whose zones Ana may now lay this tile of hers:

"""


def positions():
    """Mid-hand turns of Ana's. Every third has two zones waiting on one number."""
    seeds = count()
    for number in count():
        rules, rng = Longana(seats=SEATS[number % len(SEATS)]), Random(number)
        for seed in seeds:
            turns = [m for m in random_hand(rules, seed) if _suits(m.view(0), number % 3 == 0)]
            if turns:
                match = rng.choice(turns)
                view = match.view(0)
                ends = view.position.board.ends
                yield match, max(view.rack, key=lambda t: (sum(e in t for e in ends), rng.random()))
                break


def _suits(view, with_an_order):
    board = view.position.board
    ordered = any(board.ahead_of(zone) for zone in board.queue)
    return (
        view.plays and len(view.position.laid) >= 2 * view.rules.seats and ordered == with_an_order
    )


def right_answers(match, tile):
    view = match.view(0)
    board = view.position.board
    return {
        "opening_double": board.salida.high,
        "ends": dict(zip(NAMES, board.ends, strict=False)),
        "open": {NAMES[zone] for zone in board.open_zones},
        "may_go": {NAMES[play.arm] for play in view.plays if play.tile == tile},
        "since": {
            NAMES[seat]: sorted(move.tile) if isinstance(move, Play) else "pass"
            for seat, move in view.position.turns[1 - view.rules.seats :]
        },
    }


def make(folder, commit=None):
    """In every other picture the tile has been picked up."""
    if commit:
        from tests.benchmarks.releases import tree_of  # which a release's own tree may lack

        tree, command = tree_of(commit), [sys.executable, "-P", __file__, "make", folder.resolve()]
        subprocess.run(command, cwd=tree, env=os.environ | {"PYTHONPATH": str(tree)}, check=True)
        return
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    folder.mkdir(parents=True, exist_ok=True)
    lines = []
    for number, (match, tile) in enumerate(islice(positions(), PICTURES), 1):
        with (
            tempfile.TemporaryDirectory() as data,
            closing(Driver(Path(data), saved([match]), language="en")) as driver,
        ):
            if number % 2 == 0:
                driver.click_at(driver.at_tile(tile))
                driver.wait(1)
            driver.pixels(afresh=True)
            small = pygame.transform.smoothscale(driver.window.surface, SIZE)
            pygame.image.save(pygame.transform.grayscale(small), folder / f"{number:02}.png")
        lines.append(f"{number:02}.png: the {tile}")
    (folder / "questions.txt").write_text(QUESTIONS + "\n".join(lines) + "\n", "utf-8")


def mark(folder):
    given = json.loads((folder / "answers.json").read_text("utf-8"))
    right, asked = Counter(), Counter()
    for answers, position in zip(given, positions(), strict=False):
        key = right_answers(*position)
        marks = [("opening_double", answers["opening_double"] == key["opening_double"])]
        marks += [("ends", answers["ends"].get(name) == end) for name, end in key["ends"].items()]
        marks += [(kind, set(answers[kind]) == key[kind]) for kind in ("open", "may_go")]
        for name, move in key["since"].items():
            said = answers["since"].get(name, "")
            marks.append(
                ("since", (sorted(map(int, said.split("-"))) if "-" in said else said) == move)
            )
        asked.update(kind for kind, _ in marks)
        right.update(kind for kind, is_right in marks if is_right)
    for kind in asked:
        print(f"{kind}: {right[kind]} of {asked[kind]}")
    print(f"in all: {right.total()} of {asked.total()}, {right.total() / asked.total():.1%}")


if __name__ == "__main__":
    {"make": make, "mark": mark}[sys.argv[1]](Path(sys.argv[2]), *sys.argv[3:])
