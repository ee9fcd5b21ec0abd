"""What the computer players say at the table."""

import pytest

from game.text.catalog import phrases
from game.text.table_talk import WORDS, TableTalk
from tests.support.games import TABLE_IDS, TABLES, random_hand, seen


def last_remark(moves, talkers=(0, 1, 2, 3)):
    laid = sum(move != "pass" for move in moves.split()[len(moves.split()) % 4 :: 4])
    position = seen("0-0 " * (10 - laid), 0, moves).position
    remarks = TableTalk().remarks(position, talkers)
    return [said[1:] for said in remarks if said.turn == len(position.turns) - 1]


@pytest.mark.parametrize(
    ("moves", "wanted"),
    [
        ("9-5 9-9@0", [(1, "gorda")]),
        ("6-6", [(0, "caja")]),
        ("9-5 9-4@0", []),
        ("9-5 9-4@0 5-4@1", [(2, "number_4")]),
        ("2-1 3-2@0 4-3@0 5-1@1 5-5@1 4-4@0 6-4@0 5-2@1 8-6@0", [(0, "fresca")]),
        ("2-1 3-2@0 4-3@0 5-1@1 5-5@1 4-4@0 6-4@0 5-2@1 6-1@0", []),
        ("7-1 3-1@1 7-2@0 4-2@0 4-4@0 5-4@0 7-5@0 8-7@0", [(3, "matar")]),
    ],
)
def test_each_kind_of_play_prompts_its_remark(moves, wanted):
    assert last_remark(moves) == wanted
    assert last_remark(moves, talkers=()) == []


def test_an_opponent_calls_out_a_number_that_was_held_back():
    moves = "7-1 pass 2-1@1 pass 3-2@1 pass 3-3@1 pass 3-1@1 pass 1-1@1 pass 4-1@1 pass 7-2@0"
    assert last_remark(moves, talkers=(1, 2)) == [(1, "agachao")]
    assert last_remark(moves, talkers=(0, 2)) == []


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_talk_is_the_same_after_moves_undos_new_hands_and_changes_of_player(rules):
    talk, said = TableTalk(), set()
    for seed in range(4):
        positions = [hand.view(0).position for hand in random_hand(rules, seed)]
        for position in (*positions[::2], positions[-1], *positions[5::7]):
            talkers = (1,) if len(position.turns) % 10 == 0 else range(rules.seats)
            said.update(remarks := talk.remarks(position, talkers))
            assert remarks == TableTalk().remarks(position, talkers)
    assert said


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_talk_is_sparing_and_every_word_is_explained(rules):
    hands = [list(random_hand(rules, seed))[-1].view(0).position for seed in range(40)]
    said = [remark for hand in hands for remark in TableTalk().remarks(hand, range(1, rules.seats))]
    assert 0.02 < len(said) / sum(len(hand.turns) for hand in hands) < 0.125
    needed = {f"word.{word}.said" for _, _, word in said}
    for word in (*WORDS, *(word for _, _, word in said)):
        needed |= {f"word.{word}.term", f"word.{word}.meaning"}
    assert needed <= set(phrases("en"))
