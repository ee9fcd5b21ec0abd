"""Hints and estimates, which belong to the view that they were asked about."""

import pytest

from game.judging.hints import Hints
from game.judging.judge import Judge
from game.play.hot_seat import HotSeat
from game.play.session import Session
from game.play.work_queue import WorkQueue
from tests.support.games import FakeWorker, saved
from tests.support.reviews import READABLE, with_move


@pytest.fixture
def game():
    session, worker = Session(saved(with_move("cuban", "closing", ""))), FakeWorker(prompt=False)
    hot_seat = HotSeat(session, worker)
    work = WorkQueue(worker)
    return session, hot_seat, worker, Hints(hot_seat, Judge(work), work)


def test_a_hint_is_worked_out_once_and_marks_the_game(game):
    session, _, worker, hints = game
    for _ in range(2):
        hints.ask()
    assert (hints.thinking, len(worker.asked), session.saved.assisted) == (True, 1, True)
    worker.answer(0)
    assert hints.thinking  # of its reason
    worker.answer(1)
    assert (hints.thinking, str(hints.advice.best)) == (False, "9-8@0")


def test_a_hint_outlasts_sorting_the_rack_but_not_a_move(game):
    _, hot_seat, worker, hints = game
    hints.ask()
    worker.answer(0)
    worker.prompt = True
    hot_seat.arrange(hot_seat.rack_order[::-1])
    assert hints.advice
    hot_seat.act(hot_seat.view.plays[0])
    assert (hints.advice, hints.thinking, hints.can_ask) == (None, False, False)


def test_estimates_come_later_and_are_no_help_in_the_statistics(game):
    session, _, worker, hints = game
    assert hints.estimates() is None
    worker.answer(0)
    assert [len(by_number) for by_number in hints.estimates()] == [10] * 4
    assert (len(worker.asked), session.saved.assisted) == (1, False)


def test_reads_come_later_too_and_go_with_the_move():
    hot_seat = HotSeat(Session(saved(READABLE)), FakeWorker(prompt=False))
    work = WorkQueue(worker := FakeWorker(prompt=False))
    hints = Hints(hot_seat, Judge(work), work)
    assert hints.reads() == ()
    worker.answer(0)
    assert hints.reads()
    hot_seat.act(hot_seat.view.plays[0])
    assert hints.reads() == ()
