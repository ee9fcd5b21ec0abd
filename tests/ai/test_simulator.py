"""The arrays that the strong levels think with, held to the engine."""

from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.ai.simulator import tile_sets
from game.ai.simulator.convert import moves_as_arrays
from game.ai.simulator.dealing import new_tables, practice_hands
from game.ai.simulator.longest_string import left_after_longest_string
from game.ai.simulator.playouts import Playouts
from game.ai.simulator.scoring import NOBODY
from game.engine.actions import Pass, Play
from game.engine.hand import Hand
from game.engine.opening import Lead, Opening, OpeningReason
from game.engine.outcome import Verdict
from game.engine.position import Position
from game.engine.tiles import Tile, full_set, weight
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.support.games import deal_with, house_rules, random_game, seeds

racks = st.lists(st.sampled_from(full_set(9)), max_size=10, unique=True)


def plays_at(hands, table):
    tables = hands.tables
    playable = tables.reach()[:, table] & hands.racks[tables.turn, table]
    return {
        Play(tile, arm if tables.turns else None)
        for arm, tiles in enumerate(playable)
        for tile in tile_sets.tiles_in(tiles)
    }


def assert_same_plays(hands, table, hand):
    position = hand.position
    assert hands.tables.turn == position.turn
    wanted = set(position.plays(position.turn, hand.racks[position.turn]))
    if not isinstance(position.rules, Longana) and len(position.board.numbers) == 1:
        wanted = {play for play in wanted if play.arm == 0}
    assert plays_at(hands, table) == wanted


def assert_same_state(hands, table, hand):
    assert [set(tile_sets.tiles_in(rack)) for rack in hands.racks[:, table]] == [
        *map(set, hand.racks)
    ]
    assert tuple(hands.tables.ends[:, table]) == hand.position.board.ends
    assert tuple(hands.tables.counts[:, table]) == hand.position.counts
    assert not (hands.tables.lacks[:, table] & hands.racks[:, table]).any()
    assert hands.live[table] == (hand.result is None)


def assert_same_result(outcomes, table, hand):
    winner, rules = hand.result.winner, hand.position.rules
    assert outcomes.side[table] == (NOBODY if winner is None else rules.side_of(winner))
    assert outcomes.points[table] == hand.result.points
    earner = rules.side_of(hand.result.opener) if hand.result.bonus else NOBODY
    assert outcomes.bonus_side[table] == earner


@settings(max_examples=60, deadline=None)
@given(house_rules(), seeds)
def test_the_simulator_follows_whole_games_move_for_move(rules, seed):
    for match, _ in random_game(rules, seed):
        hand = match.hands[-1]
        position = hand.position
        if position.opener is None:
            continue
        if not position.turns:
            held = np.array([[tile_sets.set_of(rack)] for rack in hand.racks])
            hands = Playouts(new_tables(rules, position.opening, position.opener), held)
        else:
            hands.lay(*moves_as_arrays([position.turns[-1].move]))
            assert_same_state(hands, 0, hand)
        if hand.result:
            assert_same_result(hands.outcomes(), 0, hand)
        else:
            assert_same_plays(hands, 0, hand)


@pytest.mark.parametrize(
    ("rules", "rarity"),
    [
        (Cuban(), Verdict.TIED),
        (Cuban(tranca_tie="opener", capicua="double"), Verdict.TIE_TO_OPENER),
        (Cuban(teams=False, tranca_tie="opener", score="all"), Verdict.TIE_TO_OPENER),
        (Cuban(highest=6, tranca_count="team", capicua="double", capicua_strict=True), None),
        (Cuban(highest=6, capicua="double", capicua_doubles=False, salida_bonus=20), None),
        (Cuban(teams=False, salida_bonus=20), None),
        (Longana(seats=2), Verdict.TIED),
        (Longana(seats=3, blocked="void"), Verdict.VOID),
        (Longana(seats=4), Verdict.LIGHTEST_PLAYER),
    ],
)
def test_the_engine_accepts_every_move_of_many_tables_played_at_once(rules, rarity):
    rng = np.random.default_rng(1)
    hands = practice_hands(rules, rng, deals=200)
    opening = Opening(
        OpeningReason.WON, (0,), Lead.ANY_DOUBLE if isinstance(rules, Longana) else Lead.ANY
    )
    deals = [tuple(map(tile_sets.tiles_in, deal)) for deal in hands.racks.T]
    referees = [Hand(deal, deal, Position(rules, opening, 0)) for deal in deals]
    moves = {}

    def lay(playing, tile, arm):
        arms = arm.tolist() if hands.tables.turns else [None] * len(arm)
        moves.update(
            zip(playing, map(Play, (tile_sets.TILES[each] for each in tile), arms), strict=True)
        )
        Playouts.lay(hands, playing, tile, arm)

    hands.lay = lay
    while len(live := np.flatnonzero(hands.live)):
        seat = hands.tables.turn
        for table in live:
            assert_same_plays(hands, table, referees[table])
        hands.take_turn(lambda tables, at, rack, moves: rng.random(len(moves.tile)))
        for table in live:
            referees[table], _ = referees[table].act(seat, moves.pop(table, Pass()))
            assert_same_state(hands, table, referees[table])
        assert not moves, "a finished hand was played on"

    outcomes = hands.outcomes()
    for table, hand in enumerate(referees):
        assert_same_result(outcomes, table, hand)
    results = [hand.result for hand in referees]
    if rarity:
        assert rarity in {result.verdict for result in results}
    if rules.house_rules().get("capicua") == "double":
        assert any(result.multiplier == 2 for result in results)
    if rules.house_rules().get("salida_bonus"):
        assert any(result.bonus for result in results)


def test_a_table_blocked_by_its_salida_earns_no_bonus_while_others_play_on():
    rules = Cuban(salida_bonus=20)
    no_nines = deal_with(rules, "9-9 0-0 1-1 2-2 3-3")
    one_nine = deal_with(rules, "9-9 0-0 1-1 2-2 3-3", "", "9-8")
    held = np.array([[*map(tile_sets.set_of, deal)] for deal in (no_nines, one_nine)]).T.copy()
    hands = Playouts(new_tables(rules, Opening(OpeningReason.WON, (0,)), 0, 2), held)
    hands.lay(*moves_as_arrays([Play(Tile(9, 9))] * 2))
    outcomes = hands.play_out(lambda tables, at, rack, moves: np.zeros(len(moves.tile)))
    assert outcomes.bonus_side.tolist() == [NOBODY, 0]


def test_a_table_takes_the_move_its_player_scores_highest():
    hands = practice_hands(Cuban(), np.random.default_rng(0), deals=50)
    heaviest = [max(tile.pips for tile in tile_sets.tiles_in(rack)) for rack in hands.racks[0]]
    hands.take_turn(lambda tables, at, rack, moves: tile_sets.PIPS[moves.tile].astype(float))
    assert hands.tables.ends.sum(axis=0).tolist() == heaviest


@given(racks)
def test_a_set_of_tiles_has_the_size_and_weight_of_its_tiles(rack):
    held = np.array([tile_sets.set_of(rack)])
    assert sorted(tile_sets.tiles_in(held[0])) == sorted(rack)
    assert (tile_sets.size(held)[0], tile_sets.weight(held)[0]) == (len(rack), weight(rack))


@settings(deadline=None)
@given(st.lists(st.sampled_from(full_set(4)), max_size=6, unique=True), st.integers(0, 4))
def test_the_longest_string_is_the_best_of_every_order_of_the_rack(rack, start):
    def string(order):
        end, tiles = start, []
        for tile in order:
            if end not in tile:
                break
            end = tile.other(end)
            tiles.append(tile)
        return len(tiles), weight(tiles)

    (left,) = left_after_longest_string(np.array([tile_sets.set_of(rack)]), np.array([start]))
    strung = set(rack) - set(tile_sets.tiles_in(left))
    assert (len(strung), weight(strung)) == max(map(string, permutations(rack)))
