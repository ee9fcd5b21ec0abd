"""Reasons that are causes: what they count, which is chosen, and how it is said."""

from itertools import cycle, permutations, product
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest

from game.ai.consequences import Difference, play_on
from game.ai.simulator.tile_sets import set_of
from game.coach.advice import Advice, Grade, RatedMove, advise, choices
from game.coach.causes import KINDS, follow_both, main_cause
from game.coach.planning import plan
from game.coach.reads import Read, Tell
from game.coach.reasons import broken_maxims, explain, explain_by
from game.engine.actions import Pass, Play
from game.engine.events import Played
from game.engine.notation import parse_move
from game.engine.outcome import End
from game.engine.setup import Level
from game.engine.tiles import doubles, weight
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.judging.reason_text import figures, why
from game.judging.showing import Showing
from game.text.translator import Translator
from tests.support.games import NAMES, TABLE_IDS, TABLES, random_hand, seen
from tests.support.reviews import with_move

ENGLISH, SPANISH = Translator("en", NAMES), Translator("es", NAMES)
STRONG = (Level.VETERANO,) * 4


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
            happened = play_on(hand.position, (plays[0],), racks, first_legal).happened
            real = by_the_engine(match, plays[0])
            assert {kind: values[0] for kind, values in happened.items()} == {
                kind: real[kind] for kind in happened
            }
            assert happened.keys() <= KINDS.keys()


def lesson_view(game, name, moves=""):
    match = with_move(game, name, moves)[-1]
    return match.view(match.turn)


def told(view, against=None):
    return explain(
        advise(view, effort=1), against and parse_move(against), STRONG[: view.rules.seats]
    )


def rated(view, *plays, cost=9):
    """Advice that puts the first play that far ahead of the rest."""
    best, *others = (parse_move(each) if isinstance(each, str) else each for each in plays)
    return Advice(
        view, (RatedMove(best, 0, 0, 0, 0), *(RatedMove(p, 0, 0, cost, 0) for p in others))
    )


def test_a_reason_is_something_to_see_then_what_follows_and_its_figures_are_apart():
    found = told(lesson_view("cuban", "closing"))
    assert why(ENGLISH, found) == (
        "The 9-8 on the 8 blocks the hand, leaving you 10 pips."
        " So you are likelier to win by a tranca."
    )
    assert f"{found.cause.best:.0%} of hands" in figures(ENGLISH, found)


def test_a_long_number_with_its_double_is_the_reason_for_a_salida():
    view = seen("9-9 9-5 9-3 9-0 8-7 6-2 5-1 4-3 2-1 7-0", 0, "")
    assert why(ENGLISH, told(view, "8-7")).startswith("You hold 4 of the 9s, with the double")


def test_no_cause_is_found_for_the_worse_move_of_a_clear_mistake():
    view, best, worse = (
        lesson_view("longana", "blocking", "pass"),
        *map(parse_move, ("8-5@0", "8-0@0")),
    )
    assert main_cause(follow_both(view, best, worse, 0).differences)
    assert main_cause(follow_both(view, worse, best, 0).differences) is None


@pytest.mark.parametrize(
    ("rival", "efforts", "kind"), [(1, [1], "i_pass"), (3.9, [1, 4], "next_passes")]
)
def test_it_looks_again_only_when_two_causes_are_within_noise(monkeypatch, rival, efforts, kind):
    asked = []

    def consequences(view, best, other, seed, effort):
        asked.append(effort)
        next_passes = Difference("next_passes", 0.5, 0.3, 0.02, rival if effort == 1 else 5)
        return SimpleNamespace(differences=[Difference("i_pass", 0.1, 0.3, 0.02, 4), next_passes])

    monkeypatch.setattr("game.ai.consequences.Consequences", consequences)
    view = lesson_view("cuban", "counting")
    assert main_cause(follow_both(view, *choices(view)[:2], 0).differences).kind == kind
    assert asked == efforts


def test_a_fact_about_one_player_is_not_given_for_another_players_pass():
    view = seen("9-6 8-1 5-4 5-3 5-2 4-2 2-0 1-0 3-1 7-7", 0, "6-6 8-6@0")
    advice, other = rated(view, "8-1@0", "9-6@1"), parse_move("9-6@1")
    read = Read(view.rules.seats_from(view.seat)[1], 6, 0.1, 1, Tell.IGNORED)
    for kind, is_cited in (("next_passes", True), ("previous_passes", False)):
        found = explain_by(advice, other, [Difference(kind, 0.6, 0.3, 0.01, 5)], [read])
        assert (found.fact.read == read) == is_cited


def test_a_broken_maxim_goes_with_the_figures():
    view = seen("9-6 8-1 5-4 5-3 5-2 4-2 2-0 1-0 3-1 7-7", 0, "6-6 8-6@0")
    found = explain(rated(view, "9-6@1", "8-1@0"), None, STRONG)
    assert broken_maxims(view, parse_move("8-1@0")) == {}
    assert "maxim" not in why(ENGLISH, found)
    assert figures(ENGLISH, found).endswith("the maxim “respect your partner's salida”.")


def test_a_close_call_that_goes_against_plan_says_what_plans_move_is_good_for():
    view = lesson_view("longana", "string")
    planned = Play(plan(view).string[0], 0)
    best = next(play for play in choices(view) if play != planned and play.arm == 0)
    found = explain(rated(view, best, planned, cost=1), None, STRONG[:3])
    assert why(ENGLISH, found).endswith(
        f"Plan's move, the {planned.tile}, starts your string of 5."
    )


@pytest.mark.parametrize("rules", [Cuban(), Longana(), Longana(seats=2)], ids=str)
def test_every_reason_names_its_move_has_no_percentage_and_keeps_to_thirty_words(rules):
    views = (m.view(m.turn) for n in range(5) for m in random_hand(rules, n) if m.turn is not None)
    kinds = cycle(KINDS.keys() - {"that_double_dies", "partner_passes"})
    for view in (each for each in views if len(each.rack) > 1):
        for (best, other), cost in product(permutations(choices(view)[:3], 2), (1, 9)):
            kind = next(kinds)
            cause = Difference(kind, *((9, 1) if KINDS[kind].is_good else (1, 9)), 0, 1)
            found = explain_by(rated(view, best, other, cost=cost), other, [cause])
            said = why(ENGLISH, found)
            assert (str(best.tile) in said, "%" in said) == (True, False)
            assert len(said.split()) <= 30, said
            assert cost > 1 or f"the {other.tile}" in said.lower()
            assert why(SPANISH, found) + figures(SPANISH, found)


@pytest.mark.parametrize(
    ("game", "name", "moves"),
    [("cuban", "closing", ""), ("cuban", "squaring", ""), ("longana", "string", "")],
)
def test_show_me_plays_both_moves_on_under_the_rules_to_what_was_foretold(game, name, moves):
    found = told(view := lesson_view(game, name, moves))
    outcomes = []
    for play in (found.best, found.other):
        showing = Showing(found, play)
        assert showing.take_turn()[0] == Played(view.seat, play.tile, play.arm)
        while not showing.is_over:
            showing.take_turn()
        assert showing.view.result or showing.view.racks[1] is None
        outcomes.append(showing.outcome(ENGLISH))
    assert all(outcomes)
    assert outcomes[0] != outcomes[1]


@pytest.mark.parametrize(
    ("cost", "error", "grade"),
    [(12.8, 5.5, Grade.UNSURE), (1.5, 0.5, Grade.CLOSE), (9, 1, Grade.WORSE)],
)
def test_close_is_not_the_same_as_unsure(cost, error, grade):
    assert Grade.of(cost, error) is grade
