"""A game in progress, and what is kept on disk around it."""

from collections import Counter
from itertools import combinations

import pytest

from game.engine.actions import ChooseOpener, Pass
from game.engine.match import Match
from game.engine.refusals import IllegalActionError
from game.engine.variants.cuban import Cuban
from game.play import pace
from game.play.session import Session
from game.storage.formats.preferences import Preferences
from tests.support.games import (
    FakeWorker,
    advance,
    deal_with,
    find,
    played,
    saved,
)

RULES, USUAL = Cuban(), Preferences()
DEAL = deal_with(RULES, "9-5 9-1", "9-4 8-5", "9-8 8-8", "9-7 8-7")


def session_with(worker):
    return Session(saved(played(RULES, DEAL, 0)), worker, keep=lambda _: None)


def turns(session):
    return [str(turn.move) for turn in session.view.position.turns]


def test_a_seat_is_asked_once_and_gets_only_its_own_view():
    session = session_with(worker := FakeWorker(prompt=False))
    advance(session)
    for _ in range(3):
        session.ask()
    [(_, _, (_, view, _, _))] = worker.asked
    assert [rack is not None for rack in view.racks] == [False, True, False, False]
    assert turns(session) == ["9-5"]
    worker.answer(0)
    session.step()
    assert len(turns(session)) == 2


def test_an_answer_to_an_older_position_is_dropped():
    session = session_with(worker := FakeWorker(prompt=False))
    advance(session)
    session.ask()
    session.undo()
    session.act(session.view.legal[1])
    worker.answer(0)
    session.step()
    session.ask()
    assert turns(session) == ["9-1"]
    worker.answer(1)
    session.step()
    assert turns(session) == ["9-1", "9-4@0"]


def test_undo_and_redo_move_the_cursor_and_a_new_move_drops_what_was_undone():
    session = session_with(FakeWorker())
    for _ in range(3):
        advance(session)
    before = session.view
    session.undo()
    assert turns(session) == []
    session.redo()
    assert session.view == before
    session.undo()
    session.act(session.view.legal[1])
    session.redo()
    assert turns(session) == ["9-1"]


def test_an_illegal_action_changes_nothing_and_tells_nobody():
    heard = []
    session = Session(saved(played(RULES, DEAL, 0)), FakeWorker(), keep=heard.append)
    session.listen(heard.append)
    before = session.view
    with pytest.raises(IllegalActionError):
        session.act(Pass())
    assert (session.view, heard) == (before, [])


def test_a_computer_waits_its_time_even_with_an_answer_ready():
    session = session_with(FakeWorker())
    assert pace.due(session, USUAL, still_since=10) is None
    advance(session)
    pace.keep_going(session, USUAL, still_since=10, now=10 + pace.THINKING["normal"] - 0.01)
    assert len(turns(session)) == 1
    pace.keep_going(session, USUAL, still_since=10, now=10 + pace.THINKING["normal"])
    assert len(turns(session)) == 2


def test_a_human_chooses_the_opener_even_if_their_partner_won():
    rules = Cuban(next_opener="winning-team")
    history = find(rules, lambda match: match.view(None).position.choosers == (2, 0))
    session = Session(saved(history), FakeWorker(), keep=lambda _: None)
    assert pace.due(session, USUAL, 0) is None
    session.act(ChooseOpener(0))
    assert session.view.position.turn == 0


def test_deals_are_uniform():
    """Each tile's place, and each pair's chance of sharing a rack, by a chi-squared test."""
    rules, deals, places, pairs = Cuban(), 4000, Counter(), Counter()
    for number in range(deals):
        session = Session(saved([Match.new(rules)], seed=f"{number:032x}"), FakeWorker(), keep=None)
        session.deal()
        for seat, rack in enumerate(session.saved.match.hands[0].racks):
            places.update((tile, seat) for tile in rack)
            pairs.update(combinations(rack, 2))
    for counted, cells, chance in ((places, 220, 10 / 55), (pairs, 1485, 4 * 45 / 1485)):
        expected, variance = deals * chance, deals * chance * (1 - chance)
        squares = sum((count - expected) ** 2 / variance for count in counted.values())
        assert len(counted) == cells
        assert abs(squares - cells) < 4 * (2 * cells) ** 0.5
