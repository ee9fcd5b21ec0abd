"""The mining command."""

import pytest

from game.coach.advice import RatedMove
from game.engine.actions import Play
from game.engine.tiles import Tile
from game.puzzles.mining.command import main
from game.puzzles.mining.hands import seen_from_the_mover, turns_of_hand
from game.puzzles.mining.miner import is_clear
from game.puzzles.puzzle_file import path_of, read_puzzles, shipped_puzzles


def mined(folder, count, *more):
    main(["--game", "longana", "--out", str(folder), "--count", str(count), *more])
    return read_puzzles("longana", folder).puzzles


def test_it_takes_up_where_it_left_off_and_finds_the_shipped_puzzles(tmp_path):
    assert len(mined(tmp_path, 1, "--step", "find")) == 1
    found = [(puzzle.hand.id, puzzle.best) for puzzle in mined(tmp_path, 2)]
    assert found == [(puzzle.hand.id, puzzle.best) for puzzle in shipped_puzzles("longana")[:2]]


@pytest.mark.parametrize(
    ("written", "more", "cause"),
    [
        ('{"format":"doble-nueve-puzzles","version":1,"seed":0}', ["--seed", "1"], "with seed 0"),
        ('{"format":"doble-nueve-puzzles","version":3,"seed":0}', [], "version 3"),
        ("my notes", [], "not a file of puzzles"),
        ("", [], "not a file of puzzles"),
    ],
)
def test_a_file_that_it_cannot_add_to_is_left_alone(tmp_path, capsys, written, more, cause):
    path_of("longana", tmp_path).write_text(written)
    with pytest.raises(SystemExit):
        mined(tmp_path, 1, *more)
    assert cause in capsys.readouterr().err
    assert path_of("longana", tmp_path).read_text() == written


@pytest.mark.parametrize("game", ["cuban", "longana"])
def test_renumbering_the_seats_changes_no_choice(game):
    turns = turns_of_hand(game, 0, 1)
    assert len({view.seat for _, view in turns}) > 1
    for hand, view in turns:
        renumbered = seen_from_the_mover(hand).replayed().view(0)
        assert renumbered.rack == view.rack
        assert sorted(p.tile for p in renumbered.plays) == sorted(p.tile for p in view.plays)


@pytest.mark.parametrize(("cost", "error", "clear"), [(6, 1, True), (4, 0.1, False), (9, 3, False)])
def test_a_lead_must_be_wide_and_sure(cost, error, clear):
    best, other = Play(Tile(1, 0), 0), Play(Tile(2, 0), 0)
    moves = [RatedMove(best, 0, 0, 0, 0), RatedMove(other, 0, 0, cost, error)]
    assert is_clear(moves, best) is clear
    assert not is_clear(moves, other)
