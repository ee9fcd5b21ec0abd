"""Accuracy: the scale, a game's figure, and a person's trend."""

from dataclasses import replace
from random import Random

from game.coach.accuracy import USUAL, accuracy
from game.engine.setup import Regular
from game.engine.variants.cuban import Cuban
from game.judging.game_accuracy import GameAccuracy
from game.judging.judge import Judge
from game.judging.progress.report import progress_report
from game.play.replay import Replay
from game.play.work_queue import WorkQueue
from game.storage.formats.help import Help, HelpKind
from tests.support.judging import QuickJudge, quick_judge
from tests.support.progress import finished_game, made_up_hand

GAME = finished_game(Cuban(), humans=(0, 1))


def scored(game):
    found = GameAccuracy(Judge(WorkQueue(QuickJudge())), Replay(game))
    assert found.of(0) is None
    while not found.is_done:
        found.update()
    return found


def test_the_scale_runs_from_0_to_100_and_one_disaster_costs_only_its_share():
    assert [accuracy("cuban", costs).score for costs in ([0], [2], [90])] == [100, 50, 0]
    assert accuracy("cuban", [0] * 19 + [500]).score == 95
    assert accuracy("cuban", []) is None


def test_a_better_score_resembles_a_stronger_regular():
    for game, usual in USUAL.items():
        assert list(usual) == sorted(set(usual))
        assert [accuracy(game, [cost]).regular for cost in (90, 0)] == [
            Regular.YUNI,
            Regular.OFELIA,
        ]


def test_each_person_is_scored_on_their_own_choices_and_the_computer_is_not():
    found = scored(GAME)
    for seat in (0, 1):
        decisions = (each for hand in Replay(GAME).hands for each in hand.decisions((seat,)))
        assert found.of(seat) == accuracy("cuban", (quick_judge(d).weighed.cost for d in decisions))
    assert found.of(2) is None


def test_a_hinted_move_is_left_out():
    position = next(Replay(GAME).hands[0].decisions((0,))).view.position
    hint = Help(HelpKind.HINT, 1, position.opener, tuple(turn.move for turn in position.turns))
    assert scored(replace(GAME, assisted=True, help=(hint,))).costs(0) == scored(GAME).costs(0)[1:]


def test_the_trend_has_a_score_for_each_game_in_order():
    rng = Random(0)
    hands = [made_up_hand(n, 11 * (n > 20), rng) for n in range(1, 41)]
    hands = [(hand._replace(game_id=str(hand.hand > 20)), found) for hand, found in hands]
    first, second = progress_report("cuban", hands, []).accuracies
    assert (first.played, second.played, first.accuracy.choices) == (20, 40, 100)
    assert second.accuracy.score > first.accuracy.score + 20
