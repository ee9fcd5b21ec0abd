"""The deal of the day on disk: played once, scored, and kept."""

from concurrent.futures import Future
from datetime import timedelta
from statistics import mean
from unittest.mock import patch

import pytest

from game.club.daily_deals import deal_of
from game.judging.game_accuracy import GameAccuracy
from game.judging.judge import Judge
from game.play.work_queue import WorkQueue
from game.saves.saved_game_list import latest_unfinished
from tests.support.club import DAY, compare, on_day, play_on
from tests.support.data_folders import DATABASE
from tests.support.games import advance, turns_of, who
from tests.support.judging import QuickJudge


def result(profile, name="Ana", day=DAY):
    return profile.daily.result(who(name), day)


def deal(profile, name="Ana", day=DAY):
    with on_day(day):
        return profile.daily.play(who(name), result(profile, name, day)).hot_seat


def test_four_hands_are_scored_by_accuracy_and_the_score_is_kept(reopen, tmp_path):
    profile = reopen()
    play_on(hot_seat := deal(profile))
    hot_seat.next_hand()
    assert (len(hot_seat.view.results), result(profile).score) == (4, None)
    assert latest_unfinished(profile.saved_games) is None
    regulars, (ours, theirs) = compare(profile, DAY), hot_seat.view.scores
    averages = [round(mean(each.margins[hand] for each in regulars)) for hand in range(4)]
    assert result(profile).points == ours - theirs - sum(averages)
    assert result(profile).awaits_scoring

    judged = GameAccuracy(Judge(WorkQueue(QuickJudge())), profile.daily.own_replay(result(profile)))
    while not judged.is_done:
        judged.update()
    profile.daily.keep_score(result(profile), judged)
    replay = profile.daily.champions_replay(result(profile))
    assert set(replay.hands[2].deal[0]) == set(deal_of(DAY, 3)[0])

    profile = reopen()
    kept = profile.daily.month(who("Ana"), DAY.replace(day=1))[DAY]
    assert (kept.score, kept.points) == (judged.of(0).score, ours - theirs - sum(averages))
    assert sorted(compare(profile, DAY)) == sorted(regulars)
    assert profile.work._executor.asked == []
    margins = result(profile).attempt.margins
    profile.close()
    for folder in (tmp_path, tmp_path / "spare"):
        (folder / DATABASE).write_text("damaged")
    assert result(reopen()).attempt.margins == margins


def test_a_kill_resumes_the_same_hand_and_the_day_cannot_be_begun_again(reopen):
    play_on(hot_seat := deal(reopen()), hands=1)
    for _ in range(7):
        advance(hot_seat)
    profile = reopen()
    with pytest.raises(AssertionError, match="played once"):
        deal(profile)
    resumed = result(profile).save.resume().hot_seat
    assert (resumed.view.hand_number, turns_of(resumed.view)) == (2, turns_of(hot_seat.view))
    assert not result(profile).is_closed


def test_a_day_whose_save_is_deleted_stays_begun_with_no_score(reopen):
    profile = reopen()
    deal(profile)
    profile.saved_games.delete(result(profile).save)
    after = result(reopen())
    assert (after.attempt.margins, after.is_closed, after.score) == ((), True, None)


def test_each_person_and_day_is_apart_and_after_a_merge_the_first_attempt_stands(reopen):
    profile, next_day = reopen(), DAY + timedelta(1)
    play_on(deal(profile, "Anita"), hands=1)
    assert result(profile).attempt is None
    deal(profile)
    deal(profile, "Anita", next_day)
    first = result(profile, "Anita").attempt
    profile.people.merge(who("Anita"), into=who("Ana"))
    assert result(profile).attempt == first
    assert set(profile.daily.month(who("Ana"), DAY.replace(day=1))) == {DAY, next_day}


def test_a_comparison_that_fails_says_so_and_can_go_on(reopen):
    profile, failure = reopen(), Future()
    failure.set_exception(OSError("no worker"))
    with patch.object(profile.work._executor, "submit", return_value=failure):
        comparison = profile.daily.comparison(DAY)
        for _ in range(4):
            comparison.poll()
    assert comparison.failed
    comparison.go_on()
    comparison.poll()
    assert (comparison.failed, comparison.progress) == (False, 1 / 9)


def test_a_day_that_was_looked_up_before_midnight_is_not_dealt_after_it(reopen):
    profile = reopen()
    with on_day(DAY + timedelta(1)):
        assert profile.daily.play(who("Ana"), result(profile)) is None
