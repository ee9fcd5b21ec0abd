"""Whether a reason can be followed at the table, against the reasons of release 07d9512.

`python -m tests.benchmarks.reasons make FOLDER [COUNT]` writes three sheets for each game, of the
same clear mistakes: with today's reasons, with that release's, and with none. Give each sheet to a
different reader. `python -m tests.benchmarks.reasons mark FOLDER` marks their answers.
"""

import json
import re
import subprocess
import sys
from collections import Counter
from itertools import islice
from pathlib import Path
from random import Random

from game.coach import counting
from game.coach.advice import advise, choices
from game.coach.reasons import explain
from game.engine.setup import HUMAN, Level, Seat, Setup
from game.engine.variants import GAMES
from game.judging.reason_text import why
from game.storage.formats.save import SavedGame, write_save
from game.text.moves import move
from game.text.translator import SPARE_NAMES, Translator
from tests.benchmarks import positions
from tests.benchmarks.releases import tree_of

SHEETS = ("today", "released", "none")
TASK = """Each item is a turn of a game of double-nine dominoes, and two moves, A and B. A coach
holds that one is better. In its reason, if one is given, the moves' names are masked. Write
{answers}, a list with this for each item in order:

{{"move": "A", "checkable": true}}

- move: the one that the reason argues for or, with no reason, the one that you think is better.
- checkable: whether the reason names something that can be checked on the table. With none, false.
"""
_RELEASED = """
import json, sys
from game.coach.advice import Advice, RatedMove
from game.coach.reasons import reason_for
from game.engine.notation import parse_move
from game.learn.reason_text import why
from game.storage.formats.save import read_save
from game.text.translator import Translator
for save, best, other in json.load(sys.stdin):
    saved, best = read_save(save), parse_move(best)
    view = saved.match.view(saved.match.turn)
    reason = reason_for(view, best, parse_move(other), 0)
    advice = Advice(view, (RatedMove(best, 0, 0, 0, 0),), reason)
    print(json.dumps(why(Translator("en", saved.setup.names, view.seat), advice)))
"""


def mistakes(rules, seed):
    """Endless matches, each with its advice and one of its clearly worse moves."""
    for number, match in enumerate(positions.choices(rules, "veterano", seed)):
        view = match.view(match.turn)
        if len(choices(view)) > 1:
            advice = advise(view, effort=1)
            if worse := [each.play for each in advice.moves if each.is_worse]:
                yield match, advice, Random(number).choice(worse)


def described(words, view):
    position, rules = view.position, view.rules
    turns = (
        f"{words.names[seat]} {'passed' if str(made) == 'pass' else move(words, before, made)}"
        for before, (seat, made), _ in position.steps()
    )
    seats = (
        f"{words.names[seat]}{' (partner)' if seat in rules.team_of(view.seat) else ''} holds"
        f" {position.counts[seat]}, passed on {sorted(counting.passed_on(position)[seat])}"
        for seat in rules.seats_from(view.seat)[1:]
    )
    ends = position.board.ends
    if rules.zone_of(0) is not None:
        is_open = position.board.open_zones.__contains__
        ends = [f"{words.names[n]} {end}{' open' * is_open(n)}" for n, end in enumerate(ends)]
    return (
        f"You are {words.names[view.seat]}, holding {' '.join(map(str, view.rack))}.\n"
        f"After you: {'; '.join(seats)}.\nSo far: {'; '.join(turns)}.\nEnds: {list(ends)}."
    )


def masked(text, words, position, plays):
    for play in plays:
        for name in (move(words, position, play), f"the {play.tile}"):
            text = re.sub(re.escape(name), "[a move]", text, flags=re.IGNORECASE)
    return text


def make(folder, count=100):
    folder.mkdir(parents=True, exist_ok=True)
    for game, rules in GAMES.items():
        found = list(islice(mistakes(rules(), seed=31), count))
        setup = Setup(rules(), tuple(Seat(name, HUMAN) for name in SPARE_NAMES))
        asked = [(write_save(SavedGame(setup, (m,))), str(a.best), str(p)) for m, a, p in found]
        command, tree = [sys.executable, "-c", _RELEASED], tree_of("07d9512")
        old = subprocess.check_output(command, input=json.dumps(asked), cwd=tree, text=True)
        sheets, key, facts, lengths = {name: [] for name in SHEETS}, [], Counter(), []
        for number, ((_, advice, other), line) in enumerate(
            zip(found, old.splitlines(), strict=True)
        ):
            view, plays = advice.view, Random(number).sample([advice.best, other], 2)
            words = Translator("en", SPARE_NAMES, view.seat)
            told = explain(advice, other, (Level.VETERANO,) * 4)
            first, second = (move(words, view.position, play) for play in plays)
            item = f"{number + 1}. {described(words, view)}\nA: {first}. B: {second}."
            for name, text in zip(SHEETS, (why(words, told), json.loads(line), ""), strict=True):
                reason = text and f"\nReason: {masked(text, words, view.position, plays)}"
                sheets[name].append(item + reason)
            key.append("AB"[plays.index(advice.best)])
            facts.update([told.fact.kind, *["WITH A CONSEQUENCE"] * bool(told.cause)])
            lengths.append(len(why(words, told).split()))
        for name, items in sheets.items():
            task = TASK.format(answers=f"{game}-{name}.json")
            (folder / f"{game}-{name}.txt").write_text("\n\n".join([task, *items]) + "\n", "utf-8")
        (folder / f"{game}.key").write_text("".join(key), "utf-8")
        print(f"{game}: at most {max(lengths)} words; {dict(facts.most_common())}", flush=True)


def mark(folder):
    for path in sorted(folder.glob("*-*.json")):
        key = (folder / f"{path.stem.partition('-')[0]}.key").read_text("utf-8")
        answers = list(zip(json.loads(path.read_text("utf-8")), key, strict=True))
        right = [given for given, wanted in answers if given["move"] == wanted]
        both = sum(given["checkable"] for given in right)
        print(
            f"{path.stem}: of {len(key)}, {len(right)} name the move, and {both} can be checked too"
        )


if __name__ == "__main__":
    {"make": make, "mark": mark}[sys.argv[1]](Path(sys.argv[2]), *map(int, sys.argv[3:]))
