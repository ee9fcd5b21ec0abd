"""The referee of a game in progress."""

from collections import Counter
from itertools import combinations

import pytest

from game.engine.actions import Pass
from game.engine.events import Played
from game.engine.match import Match
from game.engine.notation import parse_move
from game.engine.refusals import IllegalActionError, Reason
from game.engine.setup import Level, Seat
from game.engine.variants.cuban import Cuban
from game.play.session import Session
from tests.support.games import deal_with, find, played, saved, turns_of

DEAL = deal_with(Cuban(), "9-5 9-1", "9-4 8-5", "9-8 8-8", "9-7 8-7")


@pytest.fixture
def session():
    return Session(saved(played(Cuban(), DEAL, 0)))


def make(session, moves):
    for move in moves.split():
        session.act(session.to_act, parse_move(move))


def test_each_seat_has_a_view_with_its_own_rack_alone(session):
    for seat in (0, 1, 2, 3, None):
        seen = [owner for owner, rack in enumerate(session.view(seat).racks) if rack]
        assert seen == ([] if seat is None else [seat])


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [(0, Pass(), Reason.MUST_PLAY), (1, parse_move("9-4"), Reason.NOT_YOUR_TURN)],
)
def test_an_illegal_action_changes_nothing_and_tells_nobody(session, seat, action, reason):
    heard, before = [], session.saved
    session.listen(heard.append)
    with pytest.raises(IllegalActionError) as refused:
        session.act(seat, action)
    assert (refused.value.refusal.reason, session.saved, heard) == (reason, before, [])


def test_listeners_hear_of_every_change_in_the_order_they_were_added(session):
    heard = []
    for name in ("first", "second"):
        session.listen(lambda events, name=name: heard.append((name, events)))
    make(session, "9-5")
    session.arrange(2, session.rack_order(2)[::-1])
    laid = (Played(0, (9, 5), None),)
    assert heard == [("first", laid), ("second", laid), ("first", ()), ("second", ())]


def test_undo_and_redo_move_the_cursor_and_a_new_move_drops_what_was_undone(session):
    make(session, "9-5 8-5@1 9-8@0")
    before = session.view(0)
    session.undo()
    assert (turns_of(session.view(0)), session.saved.assisted) == ([], True)
    session.redo()
    assert session.view(0) == before
    session.undo()
    make(session, "9-1")
    session.redo()
    assert turns_of(session.view(0)) == ["9-1"]


def test_a_person_chooses_the_opener_even_if_their_partner_won():
    rules = Cuban(next_opener="winning-team")
    history = find(rules, lambda match: match.view(None).position.choosers == (2, 0))
    assert Session(saved(history)).to_act == 0
    assert Session(saved(history, humans=())).to_act == 2


def test_the_bottom_seat_stays_there_when_the_computer_takes_it(session):
    _, second, *others = session.setup.seats
    session.reseat((Seat("Ana", Level.NOVATO), Seat(second.name, "human"), *others))
    assert (session.home, session.setup.humans, session.saved.assisted) == (0, (1,), True)


def test_deals_are_uniform():
    """Each tile's place, and each pair's chance of sharing a rack, by a chi-squared test."""
    rules, deals, places, pairs = Cuban(), 4000, Counter(), Counter()
    for number in range(deals):
        session = Session(saved([Match.new(rules)], seed=f"{number:032x}"))
        session.deal()
        for seat, rack in enumerate(session.saved.match.hands[0].racks):
            places.update((tile, seat) for tile in rack)
            pairs.update(combinations(rack, 2))
    for counted, cells, chance in ((places, 220, 10 / 55), (pairs, 1485, 4 * 45 / 1485)):
        expected, variance = deals * chance, deals * chance * (1 - chance)
        squares = sum((count - expected) ** 2 / variance for count in counted.values())
        assert len(counted) == cells
        assert abs(squares - cells) < 4 * (2 * cells) ** 0.5
