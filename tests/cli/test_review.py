"""The review command."""

import json

from game.cli import main
from game.coach.accuracy import accuracy
from game.storage.formats.save import write_save
from tests.support.games import (
    saved,
    write_json,
)
from tests.support.reviews import BLUNDER


def reviewed(capsys, tmp_path, game, *options):
    write_json(file := tmp_path / "game.json", write_save(game))
    status = main(["review", str(file), *options])
    return status, capsys.readouterr().out


def test_the_command_gives_each_real_choice(capsys, tmp_path):
    status, out = reviewed(capsys, tmp_path, BLUNDER, "--json")
    decisions = json.loads(out)["decisions"]
    real = [
        (match.turn, len(match.view(0).position.turns) + 1)
        for match in BLUNDER.history[1:-1]
        if len(match.view(match.turn).plays) > 1
    ]
    assert (status, [(each["seat"], each["move"]) for each in decisions]) == (0, real)
    assert all(
        each["loss"] >= 0 and (each["loss"] == 0) == (each["best"] == each["played"])
        for each in decisions
    )
    blunder = next(each for each in decisions if each["played"] == "8-0@0")
    assert (blunder["best"], blunder["mistake"]) == ("8-5@0", True)
    reason = blunder["reason"]
    assert (reason["kind"], reason["best"] > reason["played"]) == ("tranca_won", True)
    assert reason["text"].startswith("The 8-5 blocks the hand")
    assert all(("reason" in each) == each["mistake"] for each in decisions)

    _, out = reviewed(capsys, tmp_path, BLUNDER, "--seat", "0")
    assert "? hand 1, move 5: You played the 8-0 in your zone. Better, by" in out
    assert "Toño played" not in out


def test_the_command_skips_an_unfinished_hand_and_refuses_a_seat_that_is_not_there(
    capsys, tmp_path
):
    unfinished = saved(BLUNDER.history[:-1])
    assert reviewed(capsys, tmp_path, unfinished, "--json") == (
        0,
        '{"decisions": [], "accuracy": [null, null]}\n',
    )
    status, out = reviewed(capsys, tmp_path, BLUNDER, "--json", "--seat", "2")
    assert (status, json.loads(out)["error"]) == (1, '"--seat" must be a seat from 0 to 1, not 2')


def test_accuracy_is_given_for_each_seat_that_was_judged(capsys, tmp_path):
    answer = json.loads(reviewed(capsys, tmp_path, BLUNDER, "--json", "--seat", "0")[1])
    score = accuracy("longana", (each["loss"] for each in answer["decisions"])).score
    assert answer["accuracy"] == [score, None]
    assert f"Accuracy {score}, like" in reviewed(capsys, tmp_path, BLUNDER, "--seat", "0")[1]
