"""Whose tiles a screen may show, and what the game is waiting for."""

import inspect
import math

import pytest

from game.engine.actions import Pass
from game.engine.setup import Level, Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.play.hot_seat import HotSeat, Waiting
from game.play.seat_player import only_play
from game.storage.formats.preferences import Preferences
from tests.support.games import (
    TABLE_IDS,
    TABLES,
    deal_with,
    find,
    hot_seat_of,
    played,
    saved,
    with_hidden_tiles_changed,
)

DEAL = deal_with(Cuban(), "9-9 9-5", "9-4 8-5", "9-8 8-8", "9-7 8-7")
PUBLIC = {name: member for name, member in vars(HotSeat).items() if not name.startswith("_")}


def all_that_it_tells(hot_seat):
    assert not [name for name in vars(hot_seat) if not name.startswith("_")]
    return {name: getattr(hot_seat, name) for name in PUBLIC if isinstance(PUBLIC[name], property)}


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_nothing_that_it_tells_depends_on_a_hidden_tile(rules):
    match = find(rules, lambda m: len(m.view(0).position.turns) > 5 and m.view(0).plays)[-1]
    usual, others_changed, own_changed = (
        all_that_it_tells(hot_seat_of(saved([each])))
        for each in (
            match,
            with_hidden_tiles_changed(match, 0, 1),
            with_hidden_tiles_changed(match, 1, 1),
        )
    )
    assert usual == others_changed != own_changed


def test_no_method_returns_anything():
    """So the properties above are all that the window can learn."""
    methods = [member for member in PUBLIC.values() if not isinstance(member, property)]
    assert {inspect.signature(method).return_annotation for method in methods} == {None}


def test_a_round_between_two_people_and_the_computer():
    hot_seat, seen = hot_seat_of(saved(played(Cuban(), DEAL, 0), humans=(0, 2))), []
    steps = {
        Waiting.UNCOVER: lambda: hot_seat.uncover(hot_seat.covered_for),
        Waiting.TILE: lambda: hot_seat.act(hot_seat.view.legal[0]),
        Waiting.COMPUTER: lambda: hot_seat.update(Preferences(), still_for=math.inf),
    }
    for _ in range(5):
        seen.append((hot_seat.waiting_for, hot_seat.covered_for, hot_seat.showing))
        steps[hot_seat.waiting_for]()
    assert seen == [
        (Waiting.UNCOVER, 0, None),
        (Waiting.TILE, None, 0),
        (Waiting.COMPUTER, None, None),
        (Waiting.UNCOVER, 2, None),
        (Waiting.TILE, None, 2),
    ]


def test_anyone_at_the_screen_can_look_out_of_turn_and_the_computer_waits():
    hot_seat = hot_seat_of(saved(played(Cuban(), DEAL, 0), humans=(1, 3)))
    for seat in (0, 3, 1):  # the computer's; a person's; another's while that one shows
        hot_seat.uncover(seat)
    hot_seat.update(Preferences(), still_for=math.inf)
    assert (hot_seat.view.position.turns, hot_seat.looking) == ((), 3)
    hot_seat.cover()
    hot_seat.update(Preferences(), still_for=math.inf)
    assert (len(hot_seat.view.position.turns), hot_seat.covered_for) == (1, 1)


@pytest.mark.parametrize(
    ("option", "humans", "laid"),
    [("automatic", (0, 1), True), ("by_hand", (0, 1), False), ("automatic", (1,), False)],
)
def test_an_only_move_is_laid_between_people_who_ask_for_that(option, humans, laid):
    history = find(Longana(), lambda match: len(match.view(1).plays) == 1)
    hot_seat = hot_seat_of(saved(history, humans))
    before = hot_seat.view.position.turns
    hot_seat.update(Preferences(only_play=option), still_for=math.inf)
    expected = ((1, *history[-1].view(1).plays),) if laid else ()
    assert hot_seat.view.position.turns == before + expected


def test_someone_who_looks_at_their_only_move_lays_it_themselves():
    history = find(Cuban(), lambda match: len(match.view(1).plays) == 1)
    hot_seat, laying = hot_seat_of(saved(history, (0, 1))), Preferences(only_play="automatic")
    hot_seat.update(laying, still_for=0)
    assert (hot_seat.waiting_for, hot_seat.covered_for) == (Waiting.ONLY_PLAY, None)
    hot_seat.uncover(1)
    hot_seat.update(laying, still_for=math.inf)
    assert (hot_seat.waiting_for, hot_seat.to_act) == (Waiting.TILE, 1)


@pytest.mark.parametrize(("rules", "numbers", "forced"), [(Cuban(), 1, True), (Cuban(), 2, False)])
def test_one_tile_for_two_ends_is_a_choice_only_if_they_differ(rules, numbers, forced):
    def wanted(match):
        view = match.view(1)
        one_tile = len(view.plays) == 2 and view.plays[0].tile == view.plays[1].tile
        return one_tile and len(view.position.board.numbers) == numbers

    assert (only_play(find(rules, wanted)[-1].view(1)) is not None) == forced


def test_the_table_turns_to_the_person_who_stays():
    hot_seat = hot_seat_of(saved(played(Cuban(), DEAL, 0), humans=(0, 1)))
    assert hot_seat.home == 0
    hot_seat.reseat(hot_seat.setup.with_seat(0, Seat("Ana", Level.NOVATO)).seats)
    assert (hot_seat.home, hot_seat.showing, hot_seat.covered_for) == (1, None, 1)


def test_a_knock_shows_no_rack_and_a_second_one_does_nothing():
    def pass_then_play(match):
        passing = match.view(1).legal == (Pass(),)
        return passing and match.act(1, Pass())[0].view(2).plays

    hot_seat = hot_seat_of(saved(find(Cuban(), pass_then_play), humans=(1, 2)))
    assert (hot_seat.waiting_for, hot_seat.showing) == (Waiting.PASS, None)
    for _ in range(2):
        hot_seat.knock()
    assert (hot_seat.waiting_for, hot_seat.to_act) == (Waiting.UNCOVER, 2)


@pytest.mark.parametrize(
    ("rules", "wanted", "waiting"),
    [
        (Cuban(target=1000), lambda match: match.last_result, Waiting.NEXT_HAND),
        (Cuban(target=1), lambda match: match.result, Waiting.NOTHING),
        (
            Cuban(next_opener="winning-team"),
            lambda match: 0 in match.view(0).position.choosers,
            Waiting.CHOICE_OF_OPENER,
        ),
    ],
)
def test_what_it_waits_for_between_hands(rules, wanted, waiting):
    assert hot_seat_of(saved(find(rules, wanted))).waiting_for is waiting
