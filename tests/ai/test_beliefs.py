"""The deals that `maestro` imagines."""

from collections import Counter
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from game.ai.levels import decide
from game.ai.maestro.beliefs import DealSampler
from game.ai.maestro.play_likelihood import PlayLikelihood, infer_styles
from game.ai.maestro.play_styles import RANDOM_MOVE_RATE, STYLE_PRIOR, PlayStyle
from game.ai.maestro.possible_deals import PossibleDeals
from game.ai.simulator.convert import table_of
from game.ai.simulator.tile_sets import BIT, set_of, tiles_in
from game.engine.dealer import deal_next
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.opening import OpeningReason
from game.engine.refusals import IllegalActionError
from game.engine.tiles import Tile, doubles
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.games import deal_with, find, house_rules, played, random_game, seeds, seen


def engine_agrees(view, racks):
    """Whether the hand could have been dealt so, and have gone exactly as the seat saw it."""
    position, last = view.position, view.results[-1] if view.results else None
    deal = tuple((*rack, *position.laid_by(seat)) for seat, rack in enumerate(racks))
    try:
        hand = Hand.dealt(view.rules, deal, last, position.opener)
        for seat, move in position.turns:
            hand, _ = hand.act(seat, move)
    except IllegalActionError:
        return False
    return hand.position == position and hand.racks[view.seat] == view.rack


def assert_deals_agree(view, count=20):
    beliefs = DealSampler(view, table_of(view.position), 300, np.random.default_rng(0))
    for racks in beliefs.draw(count).racks.T:
        assert engine_agrees(view, [*map(tiles_in, racks)])


@settings(max_examples=25)
@given(house_rules(), seeds)
def test_every_imagined_deal_agrees_with_all_the_seat_has_seen(rules, seed):
    rng = Random(seed)
    matches = [match for match, _ in random_game(rules, seed) if not match.last_result]
    for match in (matches[0], *rng.choices(matches, k=2), *matches[-1:]):
        assert_deals_agree(match.view(rng.randrange(rules.seats)))  # on turn or not


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        (Cuban(first_opener="gorda"), lambda p: len(p.turns) == 2 and p.opening.shown == (7, 7)),
        (Cuban(five_doubles=True), lambda p: len(doubles(p.laid_by(1))) == 3),
        (Cuban(highest=6), lambda p: len(p.turns) + sum(p.counts) > 33),
        (Longana(), lambda p: len(p.opening.without_double) > 1 and not p.turns),
        (
            Longana(seats=2),
            lambda p: p.opening.why is OpeningReason.WON and p.opener and not p.turns,
        ),
    ],
    ids=["a low double shown", "five doubles", "many passes", "seats skipped", "a double to lead"],
)
def test_imagined_deals_agree_with_what_the_rules_have_given_away(rules, wanted):
    history = find(rules, lambda match: not match.last_result and wanted(match.hands[-1].position))
    assert_deals_agree(history[-1].view(0), count=200)


@pytest.fixture(scope="module")
def endgame():
    """A view with few enough deals to list them all, and those deals."""

    def wanted(match):
        position = match.hands[-1].position
        one_pass = len(position.turns) + sum(position.counts) == 29
        return match.turn == 0 and position.counts[1:] == (2, 2, 3) and one_pass

    match = find(Cuban(highest=6, target=1), wanted)[-1]
    view, hidden = match.view(0), {tile for rack in match.hands[0].racks[1:] for tile in rack}
    deals = [
        (view.rack, right, across, tuple(hidden - {*right, *across}))
        for right in combinations(sorted(hidden), 2)
        for across in combinations(sorted(hidden - {*right}), 2)
    ]
    possible = [tuple(map(set_of, racks)) for racks in deals if engine_agrees(view, racks)]
    assert 20 < len(possible) < len(deals)
    return view, possible


def test_every_possible_deal_starts_out_equally_likely(endgame):
    view, possible = endgame
    drawn = PossibleDeals(view, table_of(view.position)).deals(
        400 * len(possible), np.random.default_rng(0)
    )
    counts = Counter(map(tuple, drawn[:-1].T))
    assert set(counts) == set(possible)
    assert 320 < min(counts.values()) <= max(counts.values()) < 480  # four standard deviations


def assert_holdings_match(view, evenly, drawn, within):
    """Who holds what in `drawn`, against deals listed `evenly` and weighted by the evidence."""
    evidence = PlayLikelihood.of_each_seat(view.position)
    fits = [evidence[seat].likelihood(evenly[seat]) @ STYLE_PRIOR for seat in (1, 2, 3)]

    def holds(racks, weights=None):
        return np.average(racks[:, None] & BIT[:, None] != 0, axis=2, weights=weights)

    exact = holds(evenly, np.prod(fits, axis=0))
    assert abs(exact - holds(evenly)).max() > 3 * within, "the plays say too little"
    assert abs(exact - holds(drawn)).max() < within


def test_deals_are_drawn_in_proportion_to_how_well_they_explain_the_plays(endgame):
    view, possible = endgame
    beliefs = DealSampler(view, table_of(view.position), 200_000, np.random.default_rng(0))
    assert_holdings_match(view, np.array(possible).T, beliefs.draw(10_000).racks, 0.04)


def test_deals_are_drawn_by_likelihood_with_tiles_asleep_too():
    # Early in the hand, or too few of the evenly drawn deals would carry any weight.
    view = seen("9-8 8-0 7-6 6-3 6-1 5-0 4-4 3-2 2-1 2-0", 1, "7-7 7-1@0 7-4@1")
    table, rng = table_of(view.position), np.random.default_rng(0)
    racks = PossibleDeals(view, table).deals(30_000, rng)[:-1]
    assert_holdings_match(
        view, racks, DealSampler(view, table, 40_000, rng).draw(8000).racks, 0.045
    )


def test_a_light_play_makes_a_heavier_tile_unlikely_in_a_heaviest_first_rack():
    deal = deal_with(Cuban(), "9-9", "9-1")
    position = played(Cuban(), deal, 0, "9-9 9-1@1")[-1].view(2).position
    racks = np.array([set_of([Tile(*tile)]) for tile in ((5, 5), (9, 0), (9, 8))])
    forced, heaviest, lightest = PlayLikelihood.of_each_seat(position)[1].likelihood(racks)
    assert forced.tolist() == [1] * len(PlayStyle)
    assert heaviest[PlayStyle.SHEDDING] == pytest.approx(
        1 - RANDOM_MOVE_RATE[PlayStyle.SHEDDING] / 2
    )
    assert lightest[PlayStyle.SHEDDING] == pytest.approx(RANDOM_MOVE_RATE[PlayStyle.SHEDDING] / 2)
    assert lightest[PlayStyle.CARELESS] == pytest.approx(1 / 2)


def test_finished_hands_show_how_each_seat_plays():
    levels, rng = ("veterano", "botagorda", "veterano", "botagorda"), Random(0)
    match, _ = deal_next(Match.new(Cuban(target=1000)), rng)
    assert infer_styles(match.view(0)) == pytest.approx(np.tile(STYLE_PRIOR, (4, 1)))
    while len(match.results) < 4:
        if match.last_result:
            match, _ = deal_next(match, rng)
        match, _ = match.act(match.turn, decide(levels[match.turn], match.view(match.turn), 0))
    known = infer_styles(match.view(0))
    assert known.argmax(axis=1).tolist() == [PlayStyle.EXACT, PlayStyle.SHEDDING] * 2
    assert known.max(axis=1).min() > 0.8
