"""`doble-nueve hint`."""

import json

import pytest

from game.ai.levels import decide
from game.cli import main
from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.storage.formats.save import read_save, write_save
from game.storage.json_files import read_json
from tests.support.games import deal_with, find, played, saved, write_json
from tests.support.paths import ROOT
from tests.support.reviews import READABLE

CUBAN, LONGANA = ROOT / "saves" / "cuban.json", ROOT / "saves" / "longana.json"


@pytest.fixture
def hint(capsys):
    def run(*args):
        status = main(["hint", *map(str, args), "--json"])
        return status, *map(json.loads, capsys.readouterr().out.splitlines())

    return run


@pytest.fixture
def file_of(tmp_path):
    def write(history):
        write_json(path := tmp_path / f"{len(history)}.json", write_save(saved(history)))
        return path

    return write


def view_in(path):
    match = read_save(read_json(path)).match
    return match.view(match.turn)


@pytest.mark.parametrize("level", Level)
def test_a_hint_is_the_move_that_level_would_make(hint, level):
    wanted = {"move": str(decide(level, view_in(LONGANA), -4)), "seat": 0}
    assert hint(LONGANA, LONGANA, "--player", level.upper(), "--seed", -4) == (0, wanted, wanted)


def test_the_default_is_maestro_with_seed_0(hint, monkeypatch):
    monkeypatch.setattr("game.cli.hint.decide", lambda level, view, seed: (str(level), seed))
    assert hint(CUBAN)[1]["move"] == "('maestro', 0)"


def test_with_nobody_on_turn_it_says_why_and_goes_on(hint, file_of):
    between = file_of(find(Cuban(target=1000), lambda match: match.last_result))
    choosing = file_of(
        find(Cuban(next_opener="winning-team"), lambda m: m.view(0).position.choosers)
    )
    status, *answers = hint(CUBAN.with_stem("cuban-finished"), between, choosing, CUBAN)
    assert status == 1
    assert [answer.get("error") for answer in answers] == [
        "nobody is on turn: the game is over",
        *["nobody is on turn: the next hand hasn't begun"] * 2,
        None,
    ]


def test_a_seat_that_must_pass_is_told_to(hint, file_of):
    path = file_of(played(Cuban(), deal_with(Cuban(), "9-9"), 0, "9-9"))
    assert hint(path)[1]["move"] == "pass"
    assert [option["move"] for option in hint(path, "--explain")[1]["options"]] == ["pass"]


def test_explaining_adds_figures_and_leaves_the_move_alone(hint):
    (_, plain), (_, explained) = hint(CUBAN), hint(CUBAN, "--explain")
    assert plain.items() < explained.items()
    assert explained["options"][0]["move"] == plain["move"]
    assert {each["move"] for each in explained["options"]} == {*map(str, view_in(CUBAN).legal)}
    assert explained["beliefs"][0]["tiles"] == {str(tile): 1 for tile in view_in(CUBAN).rack}


def test_in_words_it_names_the_players(capsys):
    assert main(["hint", str(CUBAN), "--player", "botagorda", "--explain"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].endswith("You are on turn. botagorda would play the 7-7 on the 7 (7-7 on 7).")
    assert [line.split()[0] for line in lines[-3:]] == ["Toño", "Caridad", "Ramón"]


def test_explaining_gives_the_reason_and_the_reads_with_the_play_behind_each(hint, file_of):
    answer = hint(file_of(READABLE), "--explain")[1]
    assert answer["move"].partition("@")[0] in answer["text"]
    read = next(each for each in answer["reads"] if (each["seat"], each["number"]) == (3, 8))
    assert (read["move"], read["chance"] < 0.2) == (12, True)
    assert read["text"].endswith("so probably has no 8s.")
