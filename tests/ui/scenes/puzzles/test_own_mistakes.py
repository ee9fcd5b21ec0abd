"""A person's own mistakes, from a played hand until they are put right."""

from datetime import date, datetime, time, timedelta
from unittest.mock import Mock

import pytest

from game.engine.variants import GAMES
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.judging.queries import MistakeRow
from game.puzzles.own_mistakes import NEW_A_DAY, mistakes_due
from game.puzzles.queries import Exercise, ExerciseTry
from tests.support.exercises import make_mistakes, play_best, solving
from tests.support.games import who
from tests.support.judging import QuickJudge

FIRST_DAY = date(2027, 3, 1)


@pytest.fixture
def set_day(monkeypatch):
    monkeypatch.setattr("game.profile.profile.datetime", clock := Mock())

    def set_to(days_on, hour=12, minute=0):
        clock.now.return_value = datetime.combine(FIRST_DAY, time(hour, minute)) + timedelta(
            days_on
        )

    set_to(0)
    return set_to


def work_through(driver, nth, missing=()):
    """The mistakes that are offered today."""
    seen = []
    driver.click(f"learn {list(GAMES)[nth]}")
    if driver.button("exercises.mistakes"):
        driver.click("exercises.mistakes")
    while driver.scene == "PuzzleScene":
        puzzle = solving(driver).puzzle
        seen.append(puzzle.id)
        assert [seat for seat, rack in enumerate(driver.view.racks) if rack] == [0]
        if puzzle.id in missing:
            driver.drag_play(puzzle.mistake)
        play_best(driver)
        assert any("In your game you played" in text for text in driver.texts())
        driver.click("puzzle.next")
    driver.click("setup.back")
    return seen


@pytest.mark.parametrize(("nth", "rules"), list(enumerate([Cuban(), Longana()])))
def test_they_come_back_at_growing_intervals_until_they_are_right(launch_app, set_day, nth, rules):
    driver = launch_app(judge=QuickJudge())
    made = make_mistakes(driver, rules) + make_mistakes(driver, rules)
    keys = {mistake.key for mistake in made}
    assert len(keys) > 1
    worst, shown_on = max(made, key=lambda mistake: mistake.cost).key, {key: [] for key in keys}
    driver = launch_app()
    for day in (0, 0, 1, 2, 3, 4, 9, 10, 11, 60):
        set_day(day)
        for key in work_through(driver, nth, missing=[worst] if day == 0 else []):
            shown_on[key].append(day)
    assert shown_on.pop(worst) == [0, 1, 4, 11]
    assert {tuple(days) for days in shown_on.values()} == {(0, 3, 10)}
    driver.click(f"learn {rules.game}")
    assert driver.phrase("exercises.mistakes_learnt") in driver.texts()
    assert driver.profile.exercises.records(who(""))[rules.game].tried == 0  # they aren't rated


def test_one_that_is_missed_just_before_midnight_comes_back_after_the_night(launch_app, set_day):
    driver = launch_app(judge=QuickJudge())
    keys = [mistake.key for mistake in make_mistakes(driver, Cuban())]
    set_day(0, 23, 59)
    assert work_through(driver, 0, missing=keys)
    set_day(1, 0, 1)
    assert work_through(driver, 0) == []
    set_day(1, 7)
    assert sorted(work_through(driver, 0)) == sorted(keys)


def test_one_whose_position_is_lost_is_passed_over(launch_app):
    driver = launch_app(judge=QuickJudge())
    assert make_mistakes(driver, Cuban())
    driver.profile.store.write(lambda sql: sql.run("DELETE FROM judgements"))
    driver.click("menu.learn")
    driver.click("exercises.mistakes", nth=0)
    assert driver.scene == "LearnScene"
    assert driver.button("exercises.mistakes") is None


def test_only_so_many_new_ones_come_in_a_day_the_costliest_first():
    made = [MistakeRow(str(cost), "i_pass", cost, "g", 1, 0, cost, 0) for cost in range(5, 30)]
    first = mistakes_due(made, [], FIRST_DAY).today
    assert [mistake.cost for mistake in first] == list(range(29, 29 - NEW_A_DAY, -1))
    answers = [
        ExerciseTry(Exercise.MISTAKE, "cuban", m.key, "", None, True, FIRST_DAY) for m in first
    ]
    assert mistakes_due(made, answers, FIRST_DAY)[:2] == ((), FIRST_DAY + timedelta(1))
    assert mistakes_due(made, answers, FIRST_DAY + timedelta(1)).today[0].cost == 29 - NEW_A_DAY
