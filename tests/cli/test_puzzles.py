"""The `puzzles` command."""

import json

from game.ai.difference import Difference
from game.cli import main
from game.coach.advice import RatedMove
from game.engine.notation import parse_move
from game.engine.variants.cuban import Cuban
from game.lessons.themes import LESSONS
from game.puzzles.puzzle_file import shipped_puzzles
from game.puzzles.shipped import HandSoFar, ShippedPuzzle
from game.storage.formats.save import read_save
from tests.support.games import deal_with

IDS = [puzzle.hand.id for game in LESSONS for puzzle in shipped_puzzles(game)]


def test_each_save_ends_on_the_turn_to_be_solved(capsys):
    assert main(["puzzles", "--json"]) == 0
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [entry["id"] for entry in listed] == IDS
    for entry in listed:
        match = read_save(entry["save"]).match
        assert set(entry["best"]) < {str(play) for play in match.view(match.turn).plays}
        assert entry["theme"] in LESSONS[entry["save"]["game"]]
        assert entry["reason"]


def test_the_best_move_is_listed_for_both_of_two_equal_ends(capsys, monkeypatch):
    deal = deal_with(Cuban(), "9-5 9-4", "9-8", "9-7", "9-9")
    best, other = map(parse_move, ("9-5@0", "9-4@0"))
    moves = RatedMove(best, 9, 0.6, 0, 0), RatedMove(other, 0, 0.5, 9, 1)
    hand = HandSoFar(Cuban(), deal, 3, (parse_move("9-9"),))
    puzzle = ShippedPuzzle(hand, 0, "pips_left", moves, other, Difference("pips_left", 5, 9, 0, 3))
    monkeypatch.setattr("game.cli.puzzles.shipped_puzzles", lambda _: [puzzle])
    main(["puzzles", "--json"])
    assert json.loads(capsys.readouterr().out.splitlines()[0])["best"] == ["9-5@0", "9-5@1"]


def test_the_plain_list_has_a_line_for_each(capsys):
    assert main(["puzzles"]) == 0
    _heading, *lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == IDS
    assert any(line.endswith("Tranca or not") for line in lines)
