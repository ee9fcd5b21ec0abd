"""Moving through a review, and practising from it, with no window."""

from dataclasses import replace

import pytest

from game.engine.notation import parse_move
from game.judging.judge import Judge
from game.judging.review.luck import Luck, grade_of
from game.judging.review.review import ReviewProgress
from game.judging.review.review_cursor import ReviewCursor
from game.judging.review.swings import swing_before, swing_text
from game.play.replay import Replay
from game.play.work_queue import WorkQueue
from game.profile.profile import Profile
from game.text.translator import Translator
from tests.support.games import NAMES, FakeWorker
from tests.support.reviews import BLUNDER


@pytest.fixture
def cursor():
    return ReviewCursor(Replay(BLUNDER), Judge(WorkQueue(FakeWorker())))


def test_steps_stop_at_both_ends_and_only_a_step_forward_is_animated(cursor):
    cursor.go_to(0)
    assert (cursor.take_step(-1), cursor.step) == ((), 0)
    [event] = cursor.take_step(1)
    assert (event.tile, cursor.step) == (cursor.view.position.board.salida, 1)
    cursor.go_to(cursor.hand.turns)
    assert (cursor.take_step(1), cursor.step) == ((), cursor.hand.turns)
    assert (cursor.take_step(-1), cursor.step) == ((), cursor.hand.turns - 1)


def test_the_choices_come_round_by_way_of_the_end(cursor):
    stops = [*(decision.step for decision in cursor.review.decisions), cursor.hand.turns]
    cursor.go_to(cursor.hand.turns)
    for way, wanted in ((1, stops), (-1, [*stops[-2::-1], stops[-1]])):
        visited = []
        for _ in stops:
            cursor.go_to_next_choice(way)
            visited.append(cursor.step)
        assert visited == wanted


def test_a_review_that_keeps_failing_says_so_and_then_stays_as_it_is():
    review = ReviewCursor(
        Replay(BLUNDER), Judge(WorkQueue(worker := FakeWorker(prompt=False)))
    ).review
    review.update()
    for attempt in range(3):
        worker.asked[attempt][0].set_exception(OSError("gone"))
        review.update()
    failed = review.progress
    review.update()
    assert (failed.failed, review.progress, len(worker.asked)) == (True, failed, 3)


def test_a_second_try_is_weighed_only_in_the_position_that_was_reviewed(cursor, tmp_path):
    cursor.go_to(4)
    while not cursor.judged:
        cursor.review.update()
    profile = Profile(tmp_path, FakeWorker())
    practice = profile.practice(cursor.hand, 4, cursor.setup, 0, cursor.judged.advice)
    assert practice.second_try() is None
    practice.hot_seat.act(parse_move("8-0@0"))
    assert practice.second_try().is_worse
    assert not list(tmp_path.rglob("*.json"))
    assert not profile.people.results()


def test_luck_is_news_once(cursor):
    luck = Luck(Judge(WorkQueue(worker := FakeWorker(prompt=False))), cursor.hand)
    assert (luck.update(), luck.worth) == (False, None)
    worker.answer(0)
    assert [luck.update(), luck.update(), len(luck.worth)] == [True, False, 2]
    assert [grade_of(chance, 0.5) for chance in (0.39, 0.5, 0.61)] == ["poor", "fair", "good"]


def test_a_hand_opens_on_its_costliest_choice_unless_the_cursor_has_been_moved(cursor):
    assert cursor.step == cursor.hand.turns
    while not cursor.review.progress.done:
        cursor.review.update()
    assert cursor.judged.weighed.cost == max(e.weighed.cost for e in cursor.review.progress.judged)
    cursor.go_to(1)
    assert cursor.step == 1


def test_a_big_swing_is_one_that_the_move_played_does_not_account_for(cursor):
    while not cursor.review.progress.done:
        cursor.review.update()
    end, first, second = cursor.hand.end, *cursor.review.progress.judged[:2]

    def swing(fall):
        worth = first.weighed.points - fall
        moves = tuple(move._replace(points=worth) for move in second.advice.moves)
        later = second._replace(advice=replace(second.advice, moves=moves))
        return swing_before(second.step, 0, end, ReviewProgress(2, (first, later)))

    assert swing(10) is None
    said = swing_text(Translator("en", NAMES), swing(30), 0, end)
    assert said.startswith("Luck, not a mistake, made the hand 30 points worse")
