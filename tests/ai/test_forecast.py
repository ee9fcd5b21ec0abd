"""The value network, and the playouts that it cuts short."""

from math import hypot

import numpy as np
import pytest

from game.ai.forecast.endings import as_chances, endings
from game.ai.forecast.value_network import can_forecast
from game.ai.maestro.match_equity import MatchEquity
from game.ai.maestro.prospects import play_ahead
from game.ai.maestro.report import report
from game.ai.maestro.search import FORECAST_ERROR, Effort
from game.ai.simulator.dealing import practice_hands
from game.ai.simulator.scoring import NOBODY, Outcomes
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.games import seen

RACK = "9-2 9-1 8-2 8-1 7-1 7-0 6-3 5-4 2-0 1-0"


def prospects(rules, cutoff, side=0, scores=(0, 0)):
    """The same 3,000 hands each time, with the network in every seat."""
    rng = np.random.default_rng(0)
    hands = practice_hands(rules, rng, 3000)
    styles = np.zeros(hands.racks.shape, np.intp)
    return play_ahead(hands, styles, cutoff, MatchEquity(rules, scores, side), rng)


@pytest.mark.parametrize("on_turn", [0, 1])
def test_an_outcome_shared_between_endings_keeps_its_winner_and_its_points(on_turn):
    outcomes = Outcomes.without_bonus(np.array([0, 0, 1, 1, NOBODY]), np.array([0, 41, 3, 199, 0]))
    chances, kinds = as_chances(outcomes, on_turn), endings(on_turn)
    assert chances.sum(axis=0) == pytest.approx(1)
    assert kinds.net(Cuban(), 0) @ chances == pytest.approx([0, 41, -3, -199, 0], abs=1e-4)
    assert (kinds.side == 0) @ chances == pytest.approx([1, 1, 0, 0, 0])


@pytest.mark.parametrize(
    ("rules", "cutoff", "side", "scores"),
    [
        (Cuban(), 20, 0, (0, 0)),
        (Cuban(), 21, 0, (95, 60)),
        (Cuban(tranca_count="team", score="all"), 21, 1, (0, 0)),
    ],
)
def test_forecasts_are_steadier_than_playouts_and_right_on_average(rules, cutoff, side, scores):
    forecast, played = (prospects(rules, stop, side, scores) for stop in (cutoff, None))
    for told, real in zip(forecast, played, strict=True):
        assert told.std() < 0.7 * real.std()
        for half in (told > np.median(told), told <= np.median(told)):
            assert abs((told - real)[half].mean()) < 0.1 * real.std()
        assert np.corrcoef(told, real)[0, 1] > 0.3  # who wins is the hardest to tell, at 0.36
        slope, _ = np.polyfit(told, real, 1)
        assert slope == pytest.approx(1, abs=0.15)


def test_a_hand_that_ends_before_the_cutoff_keeps_its_real_result():
    cut, played = prospects(Cuban(), 38), prospects(Cuban(), None)
    over = np.isin(cut.hand_chance, (0, 1))
    assert 0 < over.sum() < len(over)
    assert cut.points[over] == pytest.approx(played.points[over])


@pytest.mark.parametrize(
    "rules",
    [
        Cuban(capicua="double"),
        Cuban(salida_bonus=20),
        Cuban(tranca_tie="opener"),
        Cuban(highest=6),
        Cuban(teams=False),
        Longana(),
    ],
)
def test_hands_that_it_was_not_trained_for_are_not_forecast(rules):
    assert not can_forecast(rules)


def test_an_early_report_has_less_error_and_owns_up_to_the_forecasts():
    def errors(rules):
        found = report(seen(RACK, 2, "6-6 6-4@0", rules=rules), 0, Effort(plays=2000, rounds=1))
        return [option.cost_error for option in found.options]

    (chosen, forecast), (_, played) = errors(Cuban()), errors(Cuban(tranca_tie="opener"))
    assert chosen == 0
    assert hypot(FORECAST_ERROR, FORECAST_ERROR) < forecast < 0.7 * played
