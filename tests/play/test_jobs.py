"""Background jobs."""

from game.play.jobs import Job
from tests.support.games import FakeWorker


def test_a_job_that_fails_is_sent_again_and_can_then_succeed():
    job = Job(worker := FakeWorker(prompt=False), pow, 2, 5)
    assert (job.poll(), len(worker.asked)) == (None, 1)
    worker.asked[0][0].set_exception(OSError("gone"))
    assert (job.poll(), job.failed) == (None, False)
    worker.answer(1)
    assert (job.poll(), job.failed) == (32, False)


def test_it_is_given_up_after_three_tries():
    job = Job(worker := FakeWorker(prompt=False), pow, 2, 5)
    for attempt in range(3):
        assert not job.failed
        worker.asked[attempt][0].set_exception(OSError("gone"))
        job.poll()
    assert (job.failed, len(worker.asked)) == (True, 3)
