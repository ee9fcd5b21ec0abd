"""The coach's queue, and the replacing of workers that hang."""

import pytest

from game.engine.variants.cuban import Cuban
from game.play.work_queue import Priority, WorkQueue
from game.storage.formats.preferences import Preferences
from tests.support.games import FakeWorker, find, hot_seat_of, saved


class Stuck(FakeWorker):
    """A worker that answers nothing until its process is replaced."""

    def __init__(self):
        super().__init__(prompt=False)
        self.now, self.replaced = 0.0, 0

    def shutdown(self, wait=True, *, cancel_futures=False):
        self.prompt, self.replaced = True, self.replaced + 1


@pytest.fixture
def worker():
    return Stuck()


@pytest.fixture
def queue(worker):
    return WorkQueue(worker, clock=lambda: worker.now)


def run(queue, steps=10):
    for _ in range(steps):
        queue.update()


def test_the_most_wanted_goes_first_and_equals_go_in_turn(queue, worker):
    worker.prompt = True
    order = (Priority.BACKGROUND, Priority.SHOWN, Priority.AWAITED, Priority.BACKGROUND)
    tasks = [queue.add(priority, str, number) for number, priority in enumerate(order)]
    queue.add(Priority.AWAITED, str, 4).cancel()
    run(queue)
    assert [args for _, _, args in worker.asked] == [(2,), (1,), (0,), (3,)]
    assert [task.result for task in tasks] == ["0", "1", "2", "3"]


def test_long_work_gives_way_to_a_hint_and_is_done_afterwards(queue, worker):
    slow = queue.add(Priority.BACKGROUND, str, "slow")
    run(queue)
    hint = queue.add(Priority.AWAITED, str, "hint")
    run(queue)
    assert (len(worker.asked), worker.replaced) == (1, 0), "it might have ended in a moment"
    worker.now += 2
    run(queue)
    assert [args[0] for _, _, args in worker.asked] == ["slow", "hint", "slow"]
    assert (hint.result, slow.result, worker.replaced) == ("hint", "slow", 1)


def test_work_that_never_ends_fails_and_the_queue_goes_on(queue, worker):
    first, second = (queue.add(Priority.BACKGROUND, str, number) for number in (1, 2))
    run(queue)
    worker.now += 600
    run(queue)
    assert (first.failed, second.result) == (True, "2")


def test_an_idle_worker_is_ended_once(queue, worker):
    worker.prompt = True
    queue.add(Priority.SHOWN, str, 1).poll()
    ended = []
    for worker.now in (5, 60, 600):
        queue.rest()
        ended.append(worker.replaced)
    assert ended == [0, 1, 1]


def test_a_move_worker_that_hangs_is_replaced_so_later_moves_are_prompt(worker):
    hot_seat = hot_seat_of(saved(find(Cuban(), lambda match: match.turn == 1), humans=()), worker)
    for still_for in (5, 5, 31, 5, 5):
        hot_seat.update(Preferences(), still_for)
    assert (worker.replaced, len(hot_seat.view.position.turns) >= 2) == (1, True)
