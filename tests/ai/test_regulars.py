from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from game.ai.levels import decide
from game.ai.regulars import habits
from game.ai.regulars.calibrating import tolerance_for
from game.ai.regulars.characters import CHARACTERS
from game.ai.regulars.lapses import Lapse, as_remembered
from game.ai.regulars.listing import listings
from game.ai.regulars.measuring import leads_over_botagorda
from game.ai.regulars.scorer import RegularScorer, scorer_for
from game.ai.simulator.convert import ONE_TABLE, distinct_plays, table_of
from game.ai.simulator.tile_sets import SUIT, tiles_in
from game.ai.veterano import network_scores
from game.coach.counting import passed_on
from game.engine.setup import Level, Regular
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.benchmarks.regulars import traits
from tests.support.games import find, random_hand, to_act, with_hidden_tiles_changed

TABLES = (
    Cuban(),
    Cuban(teams=False, highest=6),
    Cuban(first_opener="highest-double", must_lead_double=True),
    Longana(seats=2),
    Longana(seats=3),
    Longana(),
)


def choices(rules, seed):
    """The states of a random hand in which somebody has more than one move."""
    in_play = (match for match in random_hand(rules, seed) if match.turn is not None)
    return [match for match in in_play if len(match.view(match.turn).legal) > 1]


def test_the_listed_points_rise_in_small_steps():
    points = [listing.points for listing in listings().values()]
    assert len(points) >= 12
    assert all(0 < stronger - weaker <= 3 for weaker, stronger in pairwise(points))


@pytest.mark.parametrize("regular", [Regular.YUNI, Regular.YAMI, Regular.ODALYS])
def test_the_listed_points_are_those_of_the_shipped_networks(regular):
    leads = leads_over_botagorda(scorer_for(regular, Cuban.game), Cuban(), 4000, seed=7)
    assert leads.mean() == pytest.approx(listings()[regular].points, abs=1.5)


def test_calibration_finds_the_tolerance_for_a_strength():
    tolerance, _ = tolerance_for(Regular.MIRTA, 4, Cuban(), hands=3000)
    scorer = RegularScorer(CHARACTERS[Regular.MIRTA], tolerance)
    assert leads_over_botagorda(scorer, Cuban(), 4000, seed=7).mean() == pytest.approx(4, abs=2.5)


def test_a_strength_out_of_reach_gets_the_nearest():
    tolerance, reached = tolerance_for(Regular.MIRTA, 40, Cuban(), hands=1000)
    assert tolerance == 0
    assert 5 < reached < 20


@pytest.mark.parametrize("regular", CHARACTERS)
def test_each_habit_and_lapse_shows_in_play(regular):
    found = traits(regular, Cuban(), deals=300)
    assert found["followed"] > found["network"] + 0.1
    assert (found["changed"] > 0) == bool(CHARACTERS[regular].lapses)


@pytest.mark.parametrize("rules", TABLES)
@pytest.mark.parametrize("regular", CHARACTERS)
def test_a_move_is_legal_and_owes_nothing_to_hidden_tiles(regular, rules):
    states = choices(rules, seed=3)
    for match in states[:: 5 if regular is Regular.EUSEBIO else 1]:
        view = match.view(match.turn)
        move = decide(regular, view, seed=1)
        assert move in view.legal
        other = with_hidden_tiles_changed(match, view.seat, seed=2)
        assert decide(regular, other.view(view.seat), seed=1) == move


@pytest.mark.parametrize("regular", [Regular.YUNI, Regular.CHUCHO])
def test_no_move_is_left_to_chance(regular):
    for match in choices(Cuban(), seed=5):
        assert len({decide(regular, match.view(match.turn), seed) for seed in range(4)}) == 1


def test_ofelia_plays_as_maestro_does():
    for match in choices(Cuban(), seed=5)[-3:]:
        view = match.view(match.turn)
        assert decide(Regular.OFELIA, view, 4) == decide(Level.MAESTRO, view, 4)


@pytest.mark.parametrize("regular", [Regular.YUNI, Regular.EUSEBIO])
def test_a_regular_can_choose_who_opens(regular):
    rules = Cuban(next_opener="winning-team")
    match = find(rules, lambda m: m.view(0).position.choosers)[-1]
    view = match.view(to_act(match))
    assert decide(regular, view, 0) in view.legal


def test_with_two_tiles_left_a_habit_gives_way_to_the_best_move():
    views = [match.view(match.turn) for seed in range(40) for match in choices(Cuban(), seed)]
    endings = [view for view in views if len(view.rack) == 2]
    assert len(endings) > 5
    for view in endings:
        scores = network_scores(view, table_of(view.position))
        assert decide(Regular.ODALYS, view, 0) == max(scores, key=scores.get)


def test_the_habits_read_the_table_as_the_engine_has_it():
    for match in [match for seed in range(4) for match in choices(Cuban(), seed)[1:]]:
        view = match.view(match.turn)
        position, table = view.position, table_of(view.position)
        rack, moves, plays = distinct_plays(table, view.rack)
        options = habits.Options(table, ONE_TABLE, rack, moves)
        ends = [position.after(view.seat, play).ends for play in plays]
        lacked = {
            n for seat in view.rules.opponents_of(view.seat) for n in passed_on(position)[seat]
        }
        assert options.ends.T.tolist() == [list(each) for each in ends]
        assert habits.hurries_doubles(options).tolist() == [play.tile.is_double for play in plays]
        repeated = [sum(end in lacked for end in each) for each in ends]
        assert habits.repeats_passes(options).tolist() == repeated


def test_lapses_lose_what_they_say_and_leave_the_real_table_alone():
    def has_an_old_pass(match):
        position = match.view(0).position
        return match.turn == 0 and set(passed_on(position)[2]) - set(position.board.ends)

    position = find(Cuban(), has_an_old_pass)[-1].view(0).position
    table = table_of(position)
    before = replace(table, lacks=table.lacks.copy(), number_uses=table.number_uses.copy())

    lacks = as_remembered(table, [Lapse.OLD_PASSES]).lacks[2, 0]
    recalled = {number for number in range(10) if lacks & SUIT[number] == SUIT[number]}
    assert recalled == set(passed_on(position)[2]) & set(position.board.ends)
    assert len(tiles_in(as_remembered(table, [Lapse.COUNT]).unplayed[0])) == 55
    alone = as_remembered(table, [Lapse.PARTNER])
    assert not alone.lacks[2].any()
    assert not alone.number_uses[2].any()
    assert np.array_equal(alone.number_uses[1], table.number_uses[1])
    assert np.array_equal(table.lacks, before.lacks)
    assert np.array_equal(table.number_uses, before.number_uses)
