"""Rules and corners of rules that the rule cases don't reach."""

from collections import Counter
from random import Random

import pytest

from game.engine import events
from game.engine.actions import ChooseOpener, Pass, Play
from game.engine.board import Arm, Board
from game.engine.dealer import deal_next, draw_for_opening
from game.engine.match import Match
from game.engine.notation import parse_tile
from game.engine.opening import OpeningReason
from game.engine.outcome import HandResult, Verdict
from game.engine.refusals import IllegalActionError, Reason
from game.engine.tiles import Tile, doubles, full_set, weight
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.games import deal_with, find, played


def reason(action, *args, **kwargs):
    with pytest.raises(IllegalActionError) as refused:
        action(*args, **kwargs)
    return refused.value.refusal.reason


def racks(*written):
    return tuple(tuple(map(parse_tile, rack.split())) for rack in written)


def test_the_set():
    tiles = full_set(9)
    assert (len(tiles), len(doubles(tiles)), weight(tiles)) == (55, 10, 495)
    assert (Cuban().asleep, Cuban(highest=6).asleep, Longana(seats=3).asleep) == (15, 0, 31)


@pytest.mark.parametrize(
    ("rules", "changes", "why"),
    [
        (Cuban(), {"target": 0}, Reason.BAD_TARGET),
        (Cuban(), {"target": 1001}, Reason.BAD_TARGET),
        (Cuban(), {"target": True}, Reason.BAD_TARGET),
        (Cuban(), {"teams": 1}, Reason.BAD_RULE),
        (Cuban(), {"highest": 12}, Reason.BAD_RULE),
        (Cuban(), {"seats": 4}, Reason.UNKNOWN_RULE),
        (Cuban(), {"blocked": "void"}, Reason.UNKNOWN_RULE),
        (Longana(), {"capicua": "double"}, Reason.UNKNOWN_RULE),
    ],
)
def test_house_rules_are_checked(rules, changes, why):
    assert reason(rules.with_house_rules, changes) is why


@pytest.mark.parametrize(
    ("rules", "tiles", "why"),
    [
        (Cuban(five_doubles=True), "0-0 1-1 2-2 3-3 4-4", Reason.FIVE_DOUBLES),
        (Cuban(first_opener="gorda-redeal"), "8-8", Reason.GORDA_ASLEEP),
        (Cuban(first_opener="gorda"), "", Reason.NO_DOUBLE),
        (Cuban(first_opener="highest-double"), "", Reason.NO_DOUBLE),
        (Longana(), "", Reason.NO_DOUBLE),
    ],
)
def test_a_deal_that_had_to_be_thrown_in_is_refused(rules, tiles, why):
    assert reason(Match.new(rules).deal, deal_with(rules, tiles), 0) is why


def test_four_doubles_stand_and_la_gorda_matters_only_in_the_first_hand():
    rules = Cuban(five_doubles=True, first_opener="gorda-redeal")
    last = HandResult(Verdict.TIED, 0, None, ())
    assert rules.thrown_in(deal_with(rules, "0-0 1-1 2-2 3-3"), last) is None


def test_the_dealer_deals_again_and_says_why():
    rules, again = Cuban(first_opener="gorda-redeal"), 0
    for seed in range(40):
        match, happened = deal_next(Match.new(rules), Random(seed))
        assert Tile(9, 9) in match.view(match.turn).rack
        assert match.view(None).position.opening.shown == Tile(9, 9)
        if events.ThrownIn(Reason.GORDA_ASLEEP) in happened:
            again += 1
    assert again > 3


def test_with_double_six_la_gorda_is_the_six_six():
    rules = Cuban(highest=6, first_opener="gorda-redeal", must_lead_double=True)
    match, _ = deal_next(Match.new(rules), Random(1))
    assert match.view(match.turn).legal == (Play(Tile(6, 6)),)


def test_the_highest_draw_opens_and_only_the_tied_draw_again():
    draws = [draw_for_opening(Cuban(), Random(seed)) for seed in range(400)]
    for draw in draws:
        drawing = [0, 1, 2, 3]
        for drawn in draw.rounds:
            assert [seat for seat, _ in drawn] == drawing
            best = max(tile.pips for _, tile in drawn)
            drawing = [seat for seat, tile in drawn if tile.pips == best]
        assert drawing == [draw.seat]
    assert any(len(draw.rounds) > 1 for draw in draws)
    assert min(Counter(draw.seat for draw in draws)[seat] for seat in range(4)) > 70


@pytest.mark.parametrize(("teams", "sides"), [(True, [0, 1]), (False, [0, 1, 2, 3])])
def test_a_draw_by_teams_takes_one_player_from_each_side(teams, sides):
    rules = Cuban(first_opener="draw-teams", teams=teams)
    for seed in range(20):
        drawn = draw_for_opening(rules, Random(seed)).rounds[0]
        assert sorted(rules.side_of(seat) for seat, _ in drawn) == sides


def test_the_winners_see_their_tiles_and_then_choose_who_opens():
    match = find(Cuban(next_opener="winning-team"), lambda m: m.view(None).position.choosers)[-1]
    winner = match.results[-1].winner
    partner, loser = (winner + 2) % 4, (winner + 1) % 4
    assert match.turn is None
    assert set(match.view(partner).legal) == {ChooseOpener(winner), ChooseOpener(partner)}
    assert reason(match.act, winner, Play(match.view(winner).rack[0])) is Reason.OPENER_UNCHOSEN
    assert reason(match.act, loser, ChooseOpener(winner)) is Reason.NOTHING_TO_CHOOSE
    assert reason(match.act, winner, ChooseOpener(loser)) is Reason.WRONG_OPENER
    assert match.act(winner, ChooseOpener(partner))[0].turn == partner


@pytest.mark.parametrize(
    ("house", "left", "opener", "winner", "points"),
    [
        # Tied partners: the first in turn from the opener.
        ({}, ("2-1", "9-9", "3-0", "8-8"), 1, 2, 34),
        ({}, ("2-1", "9-9", "3-0", "8-8"), 3, 0, 34),
        # The opener's side is among the tied even if the opener isn't.
        ({"tranca_tie": "opener"}, ("9-9", "2-1", "3-0", "8-8"), 0, 2, 19),
        ({"tranca_tie": "opener", "teams": False}, ("9-9", "2-1", "3-0", "8-8"), 0, None, 0),
        ({"tranca_tie": "opener", "teams": False}, ("9-9", "2-1", "3-0", "8-8"), 2, 2, 37),
        ({"tranca_count": "team"}, ("1-0", "3-2", "9-0", "4-1"), 0, None, 0),
        ({"tranca_count": "team", "tranca_tie": "opener"}, ("1-0", "3-2", "9-0", "4-1"), 2, 0, 10),
        ({"tranca_count": "team", "teams": False}, ("1-0", "3-2", "9-9", "4-1"), 1, 0, 28),
        ({"score": "all"}, ("1-0", "3-2", "9-9", "4-1"), 1, 0, 29),
    ],
)
def test_who_wins_a_tranca(house, left, opener, winner, points):
    result = Cuban(**house).tranca(racks(*left), opener)
    assert (result.winner, result.points) == (winner, points)


def test_going_out_wins_even_if_the_partner_holds_only_la_blanquita():
    before = Board(Tile(5, 3), (Arm(5), Arm(3)))
    result = Cuban().domino(racks("0-0", "9-9", "", "1-0"), 0, 2, Tile(5, 1), before)
    assert (result.winner, result.points, result.capicua) == (2, 19, False)


def test_a_pollona_needs_every_other_side_at_zero():
    last = HandResult(Verdict.WENT_OUT, opener=0, winner=1, left=())
    assert Cuban(teams=False).game_result((0, 120, 0, 0), last).games == 2
    assert Cuban(teams=False).game_result((0, 120, 0, 1), last).games == 1
    assert not Longana(seats=2).game_result((0, 120), last).pollona


def test_after_a_longana_hand_without_a_winner_the_search_starts_at_its_opener():
    rules, last = Longana(), HandResult(Verdict.TIED, 2, None, ())
    opening = rules.opening(deal_with(rules, "1-1", "9-9"), last)
    assert (opening.seats, opening.why) == ((0,), OpeningReason.NEXT_WITH_DOUBLE)
    assert opening.without_double == (2, 3)


def test_zones_report_opening_and_closing():
    rules = Longana(seats=2)
    deal = deal_with(rules, "9-9 9-8 9-7", "8-7")
    match, happened = played(rules, deal, moves="9-9")[-1].act(1, Pass())
    assert happened == (events.Passed(1), events.ZoneOpened(1))
    match, _ = match.act(0, Play(Tile(9, 8), 1))
    _, happened = match.act(1, Play(Tile(8, 7), 1))
    assert happened == (events.Played(1, Tile(8, 7), 1), events.ZoneClosed(1))


def test_the_order_of_passes():
    rules = Longana()
    board = Board(Tile(9, 9), (Arm(5), Arm(5), Arm(5), Arm(9)))
    for seat in (2, 1, 0, 2):  # passing again keeps your place
        board = rules.after_pass(board, seat)
    assert [board.ahead_of(zone) for zone in range(3)] == [(2, 1), (2,), ()]
    board = rules.after_play(board, 3, Tile(5, 5), 2)  # a double changes no number
    assert board.ahead_of(1) == (2,)
    board = rules.after_play(board, 3, Tile(5, 1), 2)
    board = rules.after_play(board, 3, Tile(5, 1), 2)  # back on 5, but out of the queue
    assert [board.ahead_of(zone) for zone in range(3)] == [(1,), (), ()]
    assert rules.after_pass(board, 2).ahead_of(2) == (1, 0)


def test_hands_come_in_order_and_stop_when_the_game_is_won():
    rules = Cuban(target=1)
    history, deal = find(rules, lambda match: match.result), deal_with(rules)
    assert reason(history[0].act, 0, Pass()) is Reason.NO_HAND
    assert reason(history[2].deal, deal, 0) is Reason.HAND_UNFINISHED
    assert reason(history[-1].deal, deal, 0) is Reason.GAME_OVER
