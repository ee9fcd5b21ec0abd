"""The `puzzles` command."""

import json

from game.cli import main
from game.learn.puzzles.puzzle_file import shipped_puzzles
from game.learn.puzzles.themes import LESSONS
from game.storage.formats.save import read_save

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
    assert {len(entry["best"]) for entry in listed} == {1, 2}  # two equal ends are both listed


def test_the_plain_list_has_a_line_for_each(capsys):
    assert main(["puzzles"]) == 0
    _heading, *lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == IDS
    assert any(line.endswith("Tranca or not") for line in lines)
