"""Giving turns to the seats' players, and making their moves in time."""

import math

import pytest

from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.play.pace import Pace, pauses_for
from game.play.session import Session
from game.storage.formats.preferences import Preferences
from tests.support.games import (
    FakeWorker,
    advance,
    deal_with,
    find,
    hot_seat_of,
    played,
    saved,
    turns_of,
)

USUAL = Preferences()
START = saved(played(Cuban(), deal_with(Cuban(), "9-5 9-1", "9-4 8-5", "9-8 8-8", "9-7 8-7"), 0))


def test_a_seat_is_asked_once_and_gets_only_its_own_view():
    hot_seat = hot_seat_of(START, worker := FakeWorker(prompt=False))
    advance(hot_seat)
    for _ in range(3):
        hot_seat.update(USUAL, still_for=0)
    hot_seat.arrange(hot_seat.rack_order[::-1])
    hot_seat.update(USUAL, still_for=0)
    [(_, _, (_, view, _, _))] = worker.asked
    assert [rack is not None for rack in view.racks] == [False, True, False, False]


def test_an_answer_to_an_older_position_is_dropped(caplog):
    hot_seat = hot_seat_of(START, worker := FakeWorker(prompt=False))
    advance(hot_seat)
    hot_seat.update(USUAL, still_for=0)
    hot_seat.undo()
    hot_seat.act(hot_seat.view.legal[1])
    worker.answer(0)
    hot_seat.update(USUAL, still_for=0)
    worker.answer(1)
    hot_seat.update(USUAL, still_for=math.inf)
    assert (turns_of(hot_seat.view), caplog.text) == (["9-1", "9-4@0"], "")


def test_a_person_is_waited_for_and_a_computer_waits_even_with_an_answer_ready():
    hot_seat, pause = hot_seat_of(START), pauses_for(USUAL).computer
    hot_seat.update(USUAL, still_for=math.inf)
    assert turns_of(hot_seat.view) == []
    advance(hot_seat)
    hot_seat.update(USUAL, still_for=pause - 0.01)
    assert len(turns_of(hot_seat.view)) == 1
    hot_seat.update(USUAL, still_for=pause)
    assert len(turns_of(hot_seat.view)) == 2


@pytest.mark.parametrize(("passing", "passes"), [("automatic", True), ("by_hand", False)])
def test_a_forced_pass_follows_a_preference_changed_during_the_turn(passing, passes):
    hot_seat = hot_seat_of(saved(find(Cuban(), lambda match: match.view(0).legal == (Pass(),))))
    hot_seat.update(Preferences(passing="by_hand" if passes else "automatic"), still_for=0)
    hot_seat.update(Preferences(passing=passing), still_for=math.inf)
    assert (hot_seat.to_act != 0) == passes


def test_a_player_from_elsewhere_is_told_of_each_turn_and_acts_in_its_own_time():
    class Elsewhere:
        def take_turn(self, view, seed, pauses):
            offered.append(view)

    offered, session = [], Session(START)
    pace = Pace(session, lambda seat: Elsewhere())
    while not session.view(None).result:
        for _ in range(2):
            pace.update(USUAL, still_for=math.inf)
        session.act(offered[-1].seat, offered[-1].legal[0])
    assert [view.seat for view in offered] == [turn.seat for turn in session.view(0).position.turns]
