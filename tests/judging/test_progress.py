"""The figures of Progress."""

from random import Random

import pytest

from game.engine.setup import Regular
from game.judging.progress.placing import FEWEST_HANDS
from game.judging.progress.report import progress_report
from game.judging.queries import MistakeRow
from tests.support.progress import made_up_hand

LADDER = list(Regular)


def hands_on(steps):
    rng = Random(2)
    return [made_up_hand(number, step, rng) for number, step in enumerate(steps, 1)]


def test_too_few_hands_give_no_figures():
    found = progress_report("cuban", hands_on([5] * (FEWEST_HANDS - 1)), [])
    assert (found.hands, found.place, found.points_lost, found.results) == (9, None, (), None)
    assert progress_report("cuban", hands_on([5] * FEWEST_HANDS), []).place


@pytest.mark.parametrize("step", [0, 5, 11])
def test_a_player_is_placed_by_what_they_lose_and_more_surely_with_more_hands(step):
    few, many = (
        progress_report("cuban", hands_on([step] * count), []).place for count in (10, 100)
    )
    assert abs(LADDER.index(many.regular) - step) <= 1
    widths = [LADDER.index(each.highest) - LADDER.index(each.lowest) for each in (few, many)]
    assert widths[1] <= widths[0]


def test_hands_that_do_not_tell_the_regulars_apart_place_nobody():
    hands = [(hand, found._replace(losses=[[0] * 11])) for hand, found in hands_on([5] * 20)]
    assert progress_report("cuban", hands, []).place is None


@pytest.mark.parametrize(
    ("steps", "trend"),
    [([0] * 20 + [11] * 20, "better"), ([11] * 20 + [0] * 20, "worse"), ([5] * 40, "unclear")],
)
def test_a_change_is_told_only_when_it_is_clear(steps, trend):
    found = progress_report("cuban", hands_on(steps), [])
    assert (found.trend, [each.hands for each in found.points_lost]) == (trend, [10] * 4)


def test_hints_on_the_hardest_choices_do_not_flatter():
    def with_hints(hand, found):
        easy, hard = (rows := sorted(found.losses, key=lambda row: sum(row[1:])))[:2], rows[2:]
        losses = [*easy, *([0, *row[1:]] for row in hard)]
        return hand._replace(helped=True), found._replace(hinted=3, losses=losses)

    hands = hands_on([1] * 100)
    plain, hinted = (
        progress_report("cuban", each, []) for each in (hands, [with_hints(*h) for h in hands])
    )
    lost = [sum(each.mean for each in found.points_lost) for found in (plain, hinted)]
    assert lost[1] > 0.9 * lost[0]
    assert LADDER.index(hinted.place.regular) <= LADDER.index(plain.place.regular) + 1
    assert (hinted.results, hinted.trancas.total()) == (None, 0)


def test_luck_is_what_the_deals_promised():
    hands = [(h._replace(points=30), f._replace(deal_points=22)) for h, f in hands_on([5] * 10)]
    assert progress_report("cuban", hands, []).results == (30, (8, 0, 10))


def test_mistakes_are_grouped_by_their_lesson_and_ranked_by_cost():
    [(hand, _)] = hands = hands_on([5])
    costs = {"that_double_dies": 4, "pips_left": 5, "tranca_lost": 8, "points": 50}
    rows = [MistakeRow("", *each, hand.game_id, 1, 0, 0, 0) for each in costs.items()]
    assert progress_report("cuban", hands, rows).kinds == (
        ("double_dies", 2, 9),
        ("tranca_lost", 1, 8),
    )
