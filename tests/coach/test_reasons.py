"""Reasons that are causes: what they count, which is chosen, and how it is said."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.ai.consequences import Difference, play_on
from game.ai.simulator.tile_sets import set_of
from game.coach.advice import Advice, RatedMove, Standing, advise, choices
from game.coach.reasons import _KINDS, Reason, broken_maxims, reason_for
from game.engine.actions import Pass
from game.engine.notation import parse_move
from game.engine.outcome import End
from game.engine.tiles import doubles, weight
from game.judging.reason_text import why
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from tests.support.games import NAMES, TABLE_IDS, TABLES, random_hand, seen
from tests.support.reviews import with_move

ENGLISH = Translator("en", NAMES)


def first_legal(tables, at, rack, moves):
    """A player whom the engine can copy: the lowest tile, on the lowest arm."""
    return -(moves.tile * 4 + moves.arm).astype(float)


def by_the_engine(match, play):
    seat, rules, start = match.turn, match.rules, len(match.view(None).position.turns)
    match = match.act(seat, play)[0]
    while match.turn is not None:
        plays = choices(match.view(match.turn))
        move = min(plays, key=lambda p: (rules.tiles.index(p.tile), p.arm), default=Pass())
        match = match.act(match.turn, move)[0]
    result, order = match.last_result, rules.seats_from(seat)
    passed = {who for who, move in match.view(None).position.turns[start:] if move == Pass()}
    won, out = result.winner in rules.team_of(seat), result.end is End.DOMINO
    lost = result.winner is not None and not won
    return {
        "we_go_out": out and won,
        "they_go_out": out and lost,
        "tranca_won": won and not out,
        "tranca_lost": lost and not out,
        "i_pass": seat in passed,
        "next_passes": order[1] in passed,
        "partner_passes": order[2 % len(order)] in passed,
        "previous_passes": order[-1] in passed,
        "double_dies": bool(doubles(result.left[seat])),
        "that_double_dies": play.tile in result.left[seat],
        "pips_left": weight(result.left[seat]),
    }


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_what_is_counted_is_what_the_engine_sees(rules):
    for seed in range(25):
        match = Random(seed).choice([m for m in random_hand(rules, seed) if m.turn is not None])
        if plays := choices(match.view(match.turn)):
            hand = match.hands[-1]
            racks = np.array([[set_of(rack)] for rack in hand.racks])
            _, happened = play_on(hand.position, (plays[0],), racks, first_legal)
            real = by_the_engine(match, plays[0])
            assert {kind: values[0] for kind, values in happened.items()} == {
                kind: real[kind] for kind in happened
            }
            assert happened.keys() <= _KINDS.keys()


def lesson_view(game, name):
    match = with_move(game, name, "")[-1]
    return match.view(match.turn)


def test_a_stranded_double_is_the_reason_to_play_it():
    advice = advise(lesson_view("cuban", "counting"), effort=1, against=parse_move("9-5@0"))
    cause = advice.reason.cause
    assert (str(advice.best), cause.kind) == ("9-9@0", "double_dies")
    assert cause.other > cause.best + 0.3
    assert f"{cause.other:.0%}" in why(ENGLISH, advice)


def test_closing_the_hand_is_explained_by_who_wins_the_tranca():
    advice = advise(lesson_view("cuban", "closing"), effort=1)
    assert advice.reason.cause.kind == "tranca_won"
    assert why(ENGLISH, advice).startswith(
        "It blocks the hand, and leaves you 10 pips. Then you win by a tranca"
    )


def test_no_reason_is_found_for_the_worse_move_of_a_clear_mistake():
    view = with_move("longana", "blocking", "pass")[-1].view(0)
    assert reason_for(view, parse_move("8-5@0"), parse_move("8-0@0"), 0).cause
    assert reason_for(view, parse_move("8-0@0"), parse_move("8-5@0"), 0).cause is None


@pytest.mark.parametrize(
    ("rival", "efforts", "kind"), [(1, [1], "i_pass"), (3.9, [1, 4], "next_passes")]
)
def test_it_looks_again_only_when_two_causes_are_within_noise(monkeypatch, rival, efforts, kind):
    asked = []

    def differences(view, best, other, seed, effort):
        asked.append(effort)
        return [
            Difference("i_pass", 0.1, 0.3, 0.02, 4),
            Difference("next_passes", 0.5, 0.3, 0.02, rival if effort == 1 else 5),
        ]

    monkeypatch.setattr("game.ai.consequences.differences", differences)
    view = lesson_view("cuban", "counting")
    assert reason_for(view, *choices(view)[:2], 0).cause.kind == kind
    assert asked == efforts


def test_a_broken_maxim_is_named_after_its_cause():
    view = seen("9-6 8-1 5-4 5-3 5-2 4-2 2-0 1-0 3-1 7-7", 0, "6-6 8-6@0")
    best, by_the_book = parse_move("9-6@1"), parse_move("8-1@0")
    assert by_the_book in broken_maxims(view, best)["respect the salida"]
    assert broken_maxims(view, by_the_book) == {}
    reason = reason_for(view, best, by_the_book, 0)
    said = why(ENGLISH, Advice(view, (RatedMove(best, 0, 0, 0, 0),), reason))
    assert said.endswith(". That outweighs the maxim “respect your partner's salida”.")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("game", "name"), [("cuban", "closing"), ("longana", "string")])
def test_every_kind_of_cause_is_said_with_both_figures(language, game, name):
    view = lesson_view(game, name)
    best, other, *_ = choices(view)
    advice = Advice(view, (RatedMove(best, 0, 0, 0, 0),))
    for kind in _KINDS.keys() - {"that_double_dies"}:
        figures = (12, 41) if kind == "pips_left" else (0.12, 0.41)
        reason = Reason(other, Difference(kind, *figures, 0, 1))
        said = why(Translator(language, NAMES), replace(advice, reason=reason))
        assert said.index("12") < said.index("41")


@pytest.mark.parametrize(
    ("cost", "error", "standing"),
    [(12.8, 5.5, Standing.UNSURE), (1.5, 0.5, Standing.CLOSE), (9, 1, Standing.WORSE)],
)
def test_close_is_not_the_same_as_unsure(cost, error, standing):
    assert Standing.of(cost, error) is standing
