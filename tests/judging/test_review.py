"""After a hand: the replay, the review, trying again, and the luck of the deal."""

import pytest

from game.engine.variants.cuban import Cuban
from game.judging.review.review import judge
from game.play.replay import Replay
from tests.support.games import (
    deal_with,
    played,
    saved,
    with_hidden_tiles_changed,
)
from tests.support.reviews import finished, with_move


@pytest.mark.parametrize(
    ("game", "name", "moves", "mistake"),
    [
        ("cuban", "closing", "9-8@1", True),
        ("cuban", "closing", "9-8@0", False),
        ("cuban", "counting", "9-5@0", True),
        ("cuban", "counting", "9-9@0", False),
        ("longana", "string", "9-8@0", True),
        ("longana", "string", "9-4@0", False),
    ],
)
def test_a_planted_blunder_is_flagged_and_the_right_move_is_not_whatever_the_seed(
    game, name, moves, mistake
):
    history = with_move(game, name, moves)
    [hand] = Replay(finished(history)).hands
    decision = next(each for each in hand.decisions((0,)) if each.step == len(history) - 3)
    first, second = (judge(decision, seed).weighed for seed in (1, 2))
    assert first.is_worse == second.is_worse == mistake
    assert abs(first.cost - second.cost) <= 3 * (first.error + second.error)


def test_a_decision_is_judged_without_hindsight():
    before = with_move("longana", "string", "")[-1]
    verdicts, endings = set(), set()
    for match in (before, with_hidden_tiles_changed(before, 0, 3)):
        game = finished([match, match.act(0, match.view(0).plays[0])[0]])
        decision = next(
            Replay(saved((*with_move("longana", "string", "")[:-1], *game.history)))
            .hands[0]
            .decisions((0,))
        )
        verdicts.add(judge(decision).weighed)
        endings.add(game.match.last_result)
    assert (len(verdicts), len(endings)) == (1, 2)


def test_two_equal_ends_are_no_choice():
    deal = deal_with(Cuban(), "9-9", "9-4")
    [hand] = Replay(finished(played(Cuban(), deal, 0, "9-9 9-4@1"))).hands
    assert len(hand.view(1, 1).plays) == 2
    assert 1 not in [each.step for each in hand.decisions((1,))]
