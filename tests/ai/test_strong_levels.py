"""`veterano` and `maestro`: honest, legal, repeatable, and good to have as a partner."""

from dataclasses import replace
from itertools import count

import numpy as np
import pytest
from hypothesis import given, settings

from game.ai.levels import decide
from game.ai.maestro import search
from game.ai.maestro.match_equity import MatchEquity
from game.ai.maestro.report import report
from game.ai.maestro.search import Effort, Search
from game.ai.simulator.convert import table_of
from game.ai.simulator.scoring import NOBODY, Outcomes
from game.ai.veterano import expected_bonus, network_scores
from game.engine.actions import ChooseOpener
from game.engine.setup import Level
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.games import (
    TABLE_IDS,
    TABLES,
    deal_with,
    find,
    house_rules,
    seeds,
    seen,
    some_turns,
    to_act,
    with_hidden_tiles_changed,
)

STRONG = ("veterano", "maestro")
SLIGHT = Effort(plays=100, rounds=1, tiles=1000)
# Of the fives, only the 8-5 and the 5-4 are still to be played. The ends are 4 and 5.
FIVES_NEARLY_GONE = (
    "5-5 5-1@0 6-1@0 6-5@0 5-2@0 7-2@0 7-5@0 5-3@0 3-0@0 5-0@0 9-5@0 9-3@0 8-3@0 8-6@0 6-3@0 4-3@0"
)
# Everyone else has passed on nines. The ends are 3 and 9.
ALL_HAVE_PASSED = (
    "8-8 8-0@0 7-0@0 9-8@1 7-3@0 4-3@0 4-4@0 9-9@1 8-4@0 9-5@1 5-3@1 8-6@0 9-6@0 3-1@1 9-0@0 1-1@1 "
    "4-1@1 7-4@1 7-6@1 6-1@1 3-0@0 7-1@1 6-3@0 9-7@1 pass 6-5@0 pass 8-5@0 8-3@0 pass pass"
)


@settings(max_examples=30)
@given(house_rules(), seeds)
def test_every_level_plays_legally_and_repeatably_under_any_house_rules(rules, seed):
    for number, match in enumerate(some_turns(rules, seed, 6)):
        view = match.view(to_act(match))
        for level in set(Level) - {"maestro"}:
            assert decide(level, view, seed) == decide(level, view, seed) in view.legal
        if number == 0:
            found = report(view, seed, SLIGHT)
            assert found.choice == Search(view, seed, SLIGHT).best()
            assert {option.action for option in found.options} == set(view.legal)
            assert all(0 <= option.game_chance <= 1 for option in found.options)


@pytest.mark.parametrize("teams", [True, False])
def test_counting_a_tranca_by_team_matters_only_with_teams(teams):
    def scores(tranca_count):
        rules = Cuban(teams=teams, tranca_count=tranca_count)
        view = seen("9-9 9-7 8-8 8-7 5-4 4-2", 0, FIVES_NEARLY_GONE, rules=rules)
        return network_scores(view, table_of(view.position))

    assert (scores("team") != scores("player")) == teams


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_rearranging_the_tiles_a_seat_cannot_see_never_changes_its_choice(rules):
    for match in some_turns(rules, seed=1, count=2):
        seat = to_act(match)
        other = with_hidden_tiles_changed(match, seat, seed=2)
        assert other.hands[-1].racks != match.hands[-1].racks
        for level in Level:
            assert decide(level, other.view(seat), 3) == decide(level, match.view(seat), 3)
        assert report(other.view(seat), 3, SLIGHT) == report(match.view(seat), 3, SLIGHT)


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize(
    ("rack", "opener", "moves", "wanted"),
    [
        ("9-2 9-1 8-2 8-1 7-1 7-0 6-3 5-4 2-0 1-0", 2, "6-6 6-4@0", "5-4@0"),
        ("9-8 8-0 7-6 6-3 6-1 5-0 4-4 3-2 2-1 2-0", 2, "7-7 9-7@0", "9-8@0"),
        (
            "9-7 7-4 7-0 6-5 6-4 4-3 4-0 3-2",
            2,
            "5-5 5-1@0 9-1@0 9-3@0 5-3@0 5-0@0 1-0@0 8-5@1 8-8@1 6-1@0",
            "6-5@0",
        ),
        ("9-8 9-7 8-7 8-4 6-3 6-2 5-4 4-0 1-0", 0, "3-3 pass 3-1@0 6-1@0", "6-3@0"),
        ("9-8 9-7 8-7 8-2 7-2 6-4 5-3 2-0 1-0", 0, "3-3 pass 3-1@0 6-1@0", "6-4@0"),
        ("5-4 4-2 2-0 1-1 1-0 0-0", 0, FIVES_NEARLY_GONE, "5-4@0"),
        ("9-9 9-7 8-8 8-7 5-4 4-2", 0, FIVES_NEARLY_GONE, "4-2@0 5-4@1"),
        ("9-3 3-2 0-0", 3, ALL_HAVE_PASSED, "9-3@0"),
        ("9-3 8-7 3-2", 3, ALL_HAVE_PASSED, "9-3@1"),
    ],
    ids=[
        "leaves its partner's salida",
        "even for a number it is long in",
        "feeds the number its partner repeats",
        "squares the ends on an opponent's pass",
        "leaves that number showing",
        "closes the game when light",
        "but not when heavy",
        "makes a sure tranca when light",
        "but first sheds when heavy",
    ],
)
def test_the_strong_levels_play_as_a_partner_would_expect(level, rack, opener, moves, wanted):
    assert str(decide(level, seen(rack, opener, moves), 0)) in wanted.split()


def test_when_the_winners_choose_a_rack_with_doubles_takes_the_salida():
    rules = Cuban(next_opener="winning-team", target=1000)
    match = find(rules, lambda match: match.last_result and match.last_result.winner == 0)[-1]
    dealt, _ = match.deal(deal_with(rules, "9-9 9-8 9-7 8-8 8-5 7-7 7-4 6-1 2-0 3-1"))
    assert decide("veterano", dealt.view(0), 0) == ChooseOpener(0)
    assert decide("veterano", dealt.view(2), 0) == ChooseOpener(0)
    assert decide("maestro", dealt.view(0), 0) == ChooseOpener(0)


def game_chances(rules, scores, *endings):
    outcomes = Outcomes.without_bonus(*np.array(endings).T)
    return MatchEquity(rules, scores, side=0).game_chance(outcomes).tolist()


def test_the_chance_of_the_game_follows_the_score_and_the_target():
    even, small, big, won, lost = game_chances(
        Cuban(), (40, 40), (NOBODY, 0), (0, 10), (0, 50), (0, 60), (1, 300)
    )
    assert (even, won, lost) == (pytest.approx(0.5, abs=0.005), 1, 0)
    assert even < small < big < won
    assert even < game_chances(Cuban(target=200), (40, 40), (0, 50))[0] < big
    assert game_chances(Longana(target=1000), (0,) * 4, (NOBODY, 0)) == pytest.approx(
        [0.25], abs=0.01
    )
    assert game_chances(Cuban(target=1), (0, 0), (NOBODY, 0)) == pytest.approx([0.5], abs=0.01)


def test_maestro_gambles_on_a_big_hand_only_when_the_score_calls_for_it():
    def choice(rack, scores):
        return str(decide("maestro", seen(rack, 0, FIVES_NEARLY_GONE, scores), 0))

    # Closing wins no more often than playing on, but for higher stakes either way.
    assert choice("9-9 8-8 5-4 4-2 2-0 1-1", scores=(0, 99)) == "5-4@0"
    assert choice("9-9 8-8 5-4 4-2 2-0 1-1", scores=(99, 0)) != "5-4@0"


def test_the_report_gives_a_certain_tranca_a_chance_of_one():
    found = report(seen("9-3 1-0 0-0", 3, ALL_HAVE_PASSED, scores=(99, 0)), 0)
    closing, other = found.options
    assert str(closing.action) == "9-3@0"
    assert other.hand_chance < other.game_chance < closing.hand_chance == closing.game_chance == 1
    for seat in (0, 1, 3):
        belief = found.beliefs[seat]
        assert belief.numbers[9] == 0
        assert sum(belief.tiles.values()) == pytest.approx(4 if seat == 1 else 3)
        assert Tile(0, 0) not in belief.tiles


def test_the_standard_errors_are_about_as_big_as_the_scatter_between_seeds():
    view = seen("9-9 9-7 8-8 8-7 5-4 4-2", 0, FIVES_NEARLY_GONE)
    effort = Effort(plays=1500, rounds=1, tiles=12_000)
    options = [
        next(each for each in report(view, seed, effort).options if str(each.action) == "4-2@0")
        for seed in range(20)
    ]
    scatter = np.std([option.points for option in options], ddof=1)
    assert 0.6 < scatter / np.mean([option.points_error for option in options]) < 1.6


def test_a_time_cap_cuts_the_search_short_and_only_then_is_the_clock_heeded(monkeypatch):
    view = seen("9-9 9-7 8-8 8-7 5-4 4-2", 0, FIVES_NEARLY_GONE)
    monkeypatch.setattr(search, "HOPELESS", 100)  # so that only effort or time can end it
    monkeypatch.setattr(search.time, "monotonic", count().__next__)  # a second at each look
    rounds = {}
    for seconds in (None, 3, 0.5):
        thinking = Search(view, 0, replace(SLIGHT, rounds=3, seconds=seconds))
        assert thinking.best() in view.legal
        rounds[seconds] = len(thinking.rounds)
    assert rounds == {None: 3, 3: 1, 0.5: 0}


def test_a_bonus_that_reaches_the_target_decides_the_game_whoever_wins_the_hand():
    rules = Cuban(salida_bonus=20)
    endings = [(1, 90, 0), (0, 90, 1), (1, 90, NOBODY), (NOBODY, 0, 0)]
    outcomes = Outcomes(*np.array(endings).T)
    chances = MatchEquity(rules, (80, 80), side=0).game_chance(outcomes)
    assert chances.tolist() == pytest.approx([1, 0, 0, 1])
    assert outcomes.net(rules, side=0).tolist() == [-70, 70, -90, 20]


def test_a_double_salida_is_credited_with_the_bonus_that_it_may_earn():
    def credits(rules):
        view = seen("5-5 5-0 5-1 5-2 5-3 5-4 6-5 7-5 8-5 9-9", 0, "", rules=rules)
        return {str(play): credit for play in view.plays if (credit := expected_bonus(view, play))}

    # One five is among the 45 unseen tiles, and the next seat has ten of those.
    assert credits(Cuban(salida_bonus=20)) == {
        "5-5": pytest.approx(20 * 35 / 45),
        "9-9": pytest.approx(1.59, abs=0.01),
    }
    assert credits(Cuban()) == {}
