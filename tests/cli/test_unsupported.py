"""A game with no `GameModel`: it has the two simple levels, and the commands say so."""

import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from game.ai.levels import default_level, levels_for
from game.ai.variants import model_for
from game.cli import main
from game.coach.advice import can_advise
from game.engine.setup import Level
from game.engine.variants import GAMES
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.storage.formats.save import write_save
from tests.support.games import find, saved, write_json
from tests.support.paths import ROOT

SIMPLE_LEVELS = '"novato" or "botagorda"'
NO_COACH = '"game" must be "cuban" or "longana", not "third"'


@dataclass(frozen=True)
class ThirdGame(Cuban):
    """The Cuban rules under a name that has no model."""

    game = "third"


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, ThirdGame.game, ThirdGame)


@pytest.fixture
def save(tmp_path):
    """A save with one hand to review, and a seat on turn in the next."""
    history = find(ThirdGame(target=1000), lambda match: len(match.hands) == 2)
    write_json(path := tmp_path / "third.json", write_save(saved(history)))
    return str(path)


@pytest.fixture
def command(capsys):
    def run(*args):
        status = main([*args, "--json"])
        return status, json.loads(capsys.readouterr().out)

    return run


def test_it_has_only_the_simple_levels_and_no_coach():
    assert levels_for("third") == (Level.NOVATO, Level.BOTAGORDA)
    assert default_level("third") is Level.BOTAGORDA
    assert not can_advise(ThirdGame())
    with pytest.raises(LookupError, match="'third'"):
        model_for(ThirdGame())


@pytest.mark.parametrize("rules", [Cuban(), Longana()])
def test_the_shipped_games_have_every_level_and_the_coach(rules):
    assert levels_for(rules.game) == tuple(Level)
    assert default_level(rules.game) is Level.VETERANO
    assert can_advise(rules)


def test_asking_what_a_game_has_does_not_load_numpy():
    program = (
        "import sys, game.ai.levels as levels, game.coach.advice as advice;"
        "from game.engine.variants.cuban import Cuban;"
        "levels.default_level('cuban'); advice.can_advise(Cuban());"
        "sys.exit('numpy' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_a_simple_level_gives_a_hint(command, save):
    status, answer = command("hint", save, "--player", "botagorda")
    assert status == 0
    assert answer["move"] in command("replay", save)[1]["legal"]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("hint", f'"--player" must be {SIMPLE_LEVELS}, not "maestro"'),
        ("hint --player veterano", f'"--player" must be {SIMPLE_LEVELS}, not "veterano"'),
        ("hint --explain", NO_COACH),
        ("hint --explain --player novato", NO_COACH),
        ("review", NO_COACH),
    ],
)
def test_hint_and_review_refuse_what_needs_a_strong_level(command, save, capsys, args, cause):
    assert command(*args.split(), save) == (1, {"error": cause, "file": save})
    assert main([*args.split(), save]) == 1
    assert capsys.readouterr().err == f"{save}: {cause}\n"


def test_the_arena_seats_the_simple_levels(command):
    status, found = command("arena", "botagorda", "novato", "--game=third", "--deals=2", "--jobs=1")
    assert (status, found["game"], found["hands"]) == (0, "third", 4)


@pytest.mark.parametrize(
    ("levels", "option"),
    [
        ("maestro novato", "LEVEL"),
        ("novato maestro", "OPPONENT"),
        ("novato novato --partner maestro", "--partner"),
    ],
)
def test_the_arena_refuses_a_strong_level(command, levels, option):
    status, found = command("arena", *levels.split(), "--game=third")
    assert status == 2
    assert found["error"].endswith(f'"{option}" must be {SIMPLE_LEVELS}, not "maestro"')
