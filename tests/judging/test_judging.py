"""People's choices are judged during play, once each, and remembered."""

import shutil
import sqlite3
from contextlib import closing as closed
from dataclasses import replace

import pytest

from game.engine.setup import Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.judging import intake
from game.judging.questions import COACH_VERSION
from game.judging.review.review import Review
from game.profile.profile import Profile
from game.saves.summary import SaveKind
from game.storage.database.database import FILE_NAME
from tests.support.games import FakeWorker, find, saved, setup_of, some_turns, who
from tests.support.judging import (
    QuickJudge,
    judged_game,
    lightest,
    play_hands,
    play_until,
    quick_rate,
    settle,
)

TABLE = setup_of(Cuban().with_house_rules({"target": 500}))


@pytest.fixture
def launch(tmp_path, closing):
    def opener(worker=None, seed=3):
        worker = worker or QuickJudge()
        return closing(
            Profile(tmp_path, FakeWorker(), seed, coach_executor=worker, judges_unasked=True)
        )

    return opener


def hands(profile, name="Ana", game="cuban"):
    return profile.judging.hands.judged(who(name), game)


def mistakes(profile, name="Ana"):
    return profile.judging.hands.mistakes(who(name), "cuban")


def can_blunder(view):
    return bool(view.plays) and quick_rate(view).of(lightest(view)).is_worse


def only_save(profile):
    [entry] = profile.saved_games.games(SaveKind.UNFINISHED)
    return entry


@pytest.mark.parametrize("rules", [Cuban(), Longana(seats=3)], ids=["cuban", "longana"])
def test_a_review_is_ready_when_the_hand_ends_and_after_a_restart(launch, rules):
    profile = launch(worker := QuickJudge())
    game = judged_game(profile, setup_of(rules))
    play_hands(profile, game.hot_seat)
    [hand] = game.replay().hands
    review = Review(profile.judging.judge, hand, 0)
    assert review.progress.done
    assert worker.searches() == [each.view for each in review.decisions] != []
    assert all(view.racks[1:] == (None,) * (rules.seats - 1) for view in worker.searches())

    later = launch(worker := QuickJudge())
    settle(later)
    [hand] = only_save(later).replay().hands
    assert Review(later.judging.judge, hand, 0).progress == review.progress
    assert worker.asked == []
    [(own, findings)] = hands(later, game=rules.game)
    assert (own.hand, findings.coach, findings.deal_points) == (1, COACH_VERSION, 5)
    assert [row[0] for row in findings.losses] == [j.weighed.cost for j in review.progress.judged]


def test_with_nothing_to_judge_neither_the_worker_nor_the_disk_is_asked(launch, monkeypatch):
    profile = launch(worker := QuickJudge())
    play_hands(profile, judged_game(profile, TABLE).hot_seat)
    asked, reads = len(worker.asked), []
    monkeypatch.setattr(profile.disk, "run", lambda *task: reads.append(task))
    for _ in range(50):
        profile.judging.update()
    assert (len(worker.asked), reads) == (asked, [])


def test_a_judge_that_never_answers_holds_up_no_move_and_the_next_run_catches_up(launch):
    stuck = launch(worker := QuickJudge(prompt=False))
    hot_seat = judged_game(stuck, TABLE).hot_seat
    for _ in range(2):
        play_hands(stuck, hot_seat, idle=False)
        stuck.judging.update()
    assert (len(worker.asked), hands(stuck)) == (1, [])
    later = launch()
    later.saved_games.delete(only_save(later))
    settle(later)
    assert [own.hand for own, _ in hands(later)] == [1, 2]


def test_a_hand_that_keeps_failing_is_left_until_the_next_run(launch):
    class Broken(QuickJudge):
        def answer(self, index):
            self.asked[index][0].set_exception(OSError("gone"))

    profile = launch(Broken())
    play_hands(profile, judged_game(profile, TABLE).hot_seat)
    assert hands(profile) == []
    settle(later := launch())
    assert len(hands(later)) == 1


def test_a_mistake_is_rebuilt_after_its_save_is_deleted(launch):
    profile = launch()
    play_hands(profile, judged_game(profile, TABLE).hot_seat, 2)
    profile.saved_games.delete(only_save(profile))
    later = launch()
    assert {each.hand for each in mistakes(later)} == {1, 2}
    for mistake in mistakes(later):
        before, judged = later.judging.hands.rebuild(mistake)
        assert before.match.view(0) == judged.advice.view
        assert judged.played == lightest(judged.advice.view)
        assert (judged.kind, judged.weighed.cost) == (mistake.kind, mistake.cost)


def test_a_move_taken_back_counts_and_its_replacement_does_not(launch):
    profile = launch()
    hot_seat = judged_game(profile, TABLE).hot_seat
    play_until(profile, hot_seat, can_blunder)
    view = hot_seat.view
    hot_seat.act(lightest(view))
    hot_seat.undo()
    hot_seat.mark_assisted()  # a hint comes too late to excuse it
    hot_seat.act(quick_rate(view).best)
    play_hands(profile, hot_seat)
    [first] = [each for each in mistakes(profile) if each.step == len(view.position.turns)]
    before, judged = profile.judging.hands.rebuild(first)
    assert (before.match.view(0), judged.played) == (view, lightest(view))
    [(own, findings)] = hands(profile)
    [hand] = only_save(profile).replay().hands
    assert (own.helped, findings.hinted) == (True, 0)
    assert len(findings.losses) == len(list(hand.decisions((0,))))


def test_a_hinted_move_is_not_the_persons_own_even_after_a_restart(launch):
    profile = launch()
    hot_seat = judged_game(profile, TABLE).hot_seat
    play_until(profile, hot_seat, can_blunder)
    step = len(hot_seat.view.position.turns)
    hot_seat.mark_assisted()
    later = launch()
    game = only_save(later).resume()
    later.attend(game)
    play_hands(later, game.hot_seat, 2)
    assert (1, step) not in [(each.hand, each.step) for each in mistakes(later)]
    assert [(own.helped, found.hinted) for own, found in hands(later)] == [(True, 1), (False, 0)]


def test_a_deal_counts_once_from_a_copy_or_the_same_seed(launch):
    profile = launch()
    game = judged_game(profile, TABLE)
    game.autosave.save_copy("before")
    play_hands(profile, game.hot_seat)
    first = hands(profile), mistakes(profile)
    [copy] = profile.saved_games.games(SaveKind.COPY)
    again = copy.resume()
    profile.attend(again)
    play_hands(profile, again.hot_seat)
    later = launch()
    play_hands(later, judged_game(later, TABLE).hot_seat)
    assert (hands(later), mistakes(later)) == first
    assert later.judging.hands.earlier_saves(who("Ana"), "cuban") == []


def test_renaming_and_merging_keep_the_hands_and_count_a_shared_deal_once(launch):
    for name, count in (("Ana", 1), ("Bebo", 2)):
        profile = launch()
        table = TABLE.with_seat(0, who(name).seat)
        play_hands(profile, judged_game(profile, table).hot_seat, count)
    bebos = mistakes(profile, "Bebo")
    profile.people.put(replace(who("Bebo"), name="Luz'); --"))
    assert mistakes(profile, "Bebo") == bebos != []
    profile.people.merge(who("Bebo"), into=who("Ana"))
    assert sorted(own.hand for own, _ in hands(profile)) == [1, 2]
    assert {each.key for each in mistakes(profile)} == {each.key for each in bebos}


def test_hands_that_the_computer_played_are_not_credited_to_whoever_takes_the_seat(launch):
    profile = launch()
    hot_seat = judged_game(profile, TABLE).hot_seat
    play_hands(profile, hot_seat)
    hot_seat.reseat((Seat("Ana", "botagorda"), who("Bebo").seat, *TABLE.seats[2:]))
    play_hands(profile, hot_seat)
    with closed(sqlite3.connect(profile.folder / FILE_NAME)) as sql, sql:
        sql.executescript("DELETE FROM own_hands; DELETE FROM judged_games")
    profile.judging.judge_saves(profile.judging.hands.earlier_saves(who("Bebo"), "cuban"))
    settle(profile)
    played = {name: [own[4:6] for own, _ in hands(profile, name)] for name in ("Ana", "Bebo")}
    assert played == {"Ana": [(1, 0)], "Bebo": [(2, 1)]}


def test_after_damage_the_saves_are_judged_again(launch):
    profile = launch()
    play_hands(profile, judged_game(profile, TABLE).hot_seat, 2)
    before = [found for _, found in hands(profile)]
    profile.close()
    (profile.folder / FILE_NAME).write_bytes(b"not a database" * 500)
    shutil.rmtree(profile.folder / "spare")
    settle(later := launch())
    assert [found for _, found in hands(later)] == before
    assert later.judging.hands.earlier_saves(who("Ana"), "cuban") == []


def test_an_earlier_releases_helped_game_has_no_unaided_choices(launch):
    profile = launch()
    old = replace(
        saved(find(TABLE.rules, lambda match: match.results)), assisted=True, game_id="old"
    )
    profile.store.write(lambda sql: intake.take_in(sql, old))
    settle(profile)
    [(own, findings)] = hands(profile)
    assert (own.helped, findings.losses, mistakes(profile)) == (True, [], [])


def test_an_answer_that_makes_no_sense_is_worked_out_again(launch):
    profile = launch()
    play_hands(profile, judged_game(profile, TABLE).hot_seat)
    with closed(sqlite3.connect(profile.folder / FILE_NAME)) as sql, sql:
        sql.execute("""UPDATE judgements SET answer = '{"moves": [], "reason": null}'""")
    later = launch(worker := QuickJudge())
    review = Review(later.judging.judge, only_save(later).replay().hands[0], 0)
    settle(later)
    review.update()
    assert (review.progress.done, len(worker.searches())) == (True, len(review.decisions))


def test_only_a_clearly_worse_move_is_a_mistake(launch):
    profile = launch()
    game = judged_game(profile, TABLE)
    play_hands(profile, game.hot_seat, 3)
    verdicts = {
        (hand.number, each.step): quick_rate(each.view).of(each.played).is_worse
        for hand in game.replay().hands
        for each in hand.decisions((0,))
    }
    assert set(verdicts.values()) == {True, False}
    assert [(m.hand, m.step) for m in mistakes(profile)] == [k for k in verdicts if verdicts[k]]


def test_a_better_coach_serves_no_old_verdict_and_judges_the_hands_again(launch, monkeypatch):
    profile = launch()
    play_hands(profile, judged_game(profile, TABLE).hot_seat)
    before = mistakes(profile)
    for module in ("queries", "backlog"):
        monkeypatch.setattr(f"game.judging.{module}.COACH_VERSION", COACH_VERSION + 1)
    later = launch(worker := QuickJudge())
    assert (hands(later), mistakes(later)) == ([], [])
    settle(later)
    [(_, findings)] = hands(later)
    assert (findings.coach, len(worker.searches())) == (COACH_VERSION + 1, len(findings.losses))
    assert mistakes(later) == before != []


def test_a_question_that_somebody_waits_for_goes_before_the_background(launch):
    profile = launch(worker := QuickJudge(prompt=False))
    views = [match.view(match.turn) for match in some_turns(Cuban(), seed=1, count=3)]
    for view, awaited in zip(views, (False, False, True), strict=True):
        profile.judging.judge.moves(view, awaited=awaited)
    worker.catch_up()
    settle(profile)
    assert worker.searches() == [views[2], views[0], views[1]]
