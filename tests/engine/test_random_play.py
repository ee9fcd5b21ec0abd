"""What must hold in any game, under any house rules."""

import json
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings

from game.engine.actions import Pass, Play
from game.engine.refusals import IllegalActionError
from game.engine.tiles import weight
from game.storage.formats.save import read_save, write_save
from game.text import narration
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from tests.support.games import (
    NAMES,
    house_rules,
    random_game,
    random_hand,
    saved,
    seeds,
    with_hidden_tiles_changed,
)


@settings(max_examples=150)
@given(house_rules(), seeds)
def test_tiles_are_conserved_and_every_hand_ends(rules, seed):
    for match, _ in random_game(rules, seed):
        hand = match.hands[-1]
        board = hand.position.board
        laid = [tile for arm in board.arms for tile in arm.tiles]
        laid += [board.salida] if board.salida else []
        held = [tile for rack in hand.racks for tile in rack]
        assert sorted(laid + held) == sorted(tile for rack in hand.deal for tile in rack)
        assert hand.position.counts == tuple(map(len, hand.racks))
        # Someone plays within two rounds: the first can open zones for the second.
        assert len(hand.position.turns) <= 2 * rules.seats * len(laid)
        assert len(match.hands) < 300
    assert max(match.scores) >= rules.target
    assert sum(match.scores) == sum(result.points + result.bonus for result in match.results)


@settings(max_examples=100)
@given(house_rules(), seeds)
def test_a_hand_ends_exactly_when_someone_is_out_or_nothing_fits(rules, seed):
    for match in random_hand(rules, seed):
        hand = match.hands[-1]
        ends = hand.position.board.ends
        fits = not ends or any(end in tile for end in ends for rack in hand.racks for tile in rack)
        assert (hand.result is None) == (fits and all(hand.racks))
    assert hand.result.points <= 2 * sum(map(weight, hand.racks))


@settings(max_examples=15)
@given(house_rules(), seeds)
def test_save_then_load_is_the_same_game_at_every_move(rules, seed):
    for match, _ in random_game(rules, seed):
        game = saved([match])
        loaded = read_save(json.loads(json.dumps(write_save(game))))
        assert (loaded.match, loaded.setup) == (match, game.setup)


@settings(max_examples=25)
@given(house_rules(), seeds)
def test_exactly_the_legal_moves_are_accepted_and_the_rest_are_explained(rules, seed):
    rng, words = Random(seed), [Translator(language, NAMES, you=0) for language in LANGUAGES]
    for match in random_hand(rules, seed):
        for seat in {match.turn or 0, rng.randrange(rules.seats)}:
            view = match.view(seat)
            tiles = {*view.rack, rng.choice(rules.tiles)}
            for move in (Pass(), *(Play(t, arm) for t in tiles for arm in (None, -1, 0, 1, 2, 3))):
                if move in view.legal:
                    assert match.act(seat, move)[0].hands[-1].position.turns[-1] == (seat, move)
                    continue
                with pytest.raises(IllegalActionError) as refused:
                    match.act(seat, move)
                assert rng.choice(words).refusal(refused.value.refusal)
            assert match.view(seat) == view


@settings(max_examples=40)
@given(house_rules(), seeds)
def test_a_view_does_not_depend_on_hidden_tiles(rules, seed):
    *playing, ended = random_hand(rules, seed)
    for match in playing:
        for viewer in (None, *range(rules.seats)):
            assert with_hidden_tiles_changed(match, viewer, seed).view(viewer) == match.view(viewer)
    assert ended.view(None).racks == ended.hands[-1].racks


@settings(max_examples=25)
@given(house_rules(), seeds)
def test_the_history_in_a_view_grows_by_one_turn_a_move(rules, seed):
    for before, after in pairwise(random_hand(rules, seed)):
        *earlier, last = after.view(None).position.turns
        assert tuple(earlier) == before.view(None).position.turns
        assert last.seat == before.turn


@settings(max_examples=60)
@given(house_rules(), seeds)
def test_every_event_can_be_told_in_every_language(rules, seed):
    tellers = [Translator(language, NAMES, you) for language in LANGUAGES for you in (None, 0)]
    for _, happened in random_game(rules, seed):
        for event in happened:
            english, _, spanish, _ = (narration.tell(words, rules, event) for words in tellers)
            assert english != spanish
            assert "None" not in english + spanish
