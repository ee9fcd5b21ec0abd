"""A person's record."""

import pygame

from game.engine.variants.cuban import Cuban
from game.lessons.themes import lesson_for
from game.storage.formats.old_record import GameRecord, HandStatistic
from game.storage.formats.save import write_save
from tests.support.friends import FRIENDS, shorten_games, start_night
from tests.support.games import who, write_json
from tests.support.judging import QuickJudge
from tests.support.progress import add_made_up_hands, finished_game
from tests.support.released import write_record
from tests.support.widgets import turn_wheel

GAME = finished_game(Cuban())


def with_earlier_saves(launch_app, tmp_path, worker, *games):
    for number, game in enumerate(games):
        write_json(tmp_path / "data" / "saves" / f"{number}.json", write_save(game))
    driver = launch_app(judge=worker)
    driver.profile.tables.set_solo_player(who("Ana"))
    driver.click("menu.record")
    return driver


def test_earlier_games_are_judged_only_on_request(launch_app, tmp_path):
    driver = with_earlier_saves(launch_app, tmp_path, worker := QuickJudge(), GAME)
    driver.wait(5, step=0.1)
    assert worker.asked == []
    driver.click("progress.judge", count=1)
    driver.wait(30, step=0.1)
    assert driver.phrase("progress.needs_hands", count=len(GAME.match.hands), needed=10) in (
        driver.texts()
    )
    assert driver.button("progress.judge", count=1) is None
    assert driver.wait(5, step=0.1) == 0


def test_judging_earlier_games_can_be_stopped(launch_app, tmp_path):
    worker, other = QuickJudge(prompt=False), finished_game(Cuban(target=150))
    driver = with_earlier_saves(launch_app, tmp_path, worker, GAME, other)
    driver.click("progress.judge", count=2)
    driver.wait(1, step=0.1)
    driver.click("progress.stop")
    worker.catch_up()
    driver.wait(40, step=0.1)
    assert driver.button("progress.judge", count=1)


def test_a_kind_of_mistake_leads_to_its_lesson_and_its_puzzles(launch_app):
    driver = launch_app()
    add_made_up_hands(driver.profile, "", "longana", [3] * 12)
    worst = driver.profile.judging.hands.progress(who(""), "longana").report.kinds[0]
    driver.click("menu.record", "game.longana")
    driver.click("progress.lesson", nth=0)
    assert driver.app.scene.runner.lesson == lesson_for("longana", worst.theme)
    driver.key(pygame.K_ESCAPE)
    driver.click("progress.puzzles", nth=0)
    assert (driver.scene, driver.view.rules.game) == ("PuzzleScene", "longana")


def test_it_opens_at_the_game_that_was_chosen_last(launch_app):
    driver = launch_app()
    driver.profile.tables.set_solo_player(who("Ana"))
    add_made_up_hands(driver.profile, "Ana", "cuban", [3] * 2)
    add_made_up_hands(driver.profile, "Ana", "longana", [3] * 4)
    driver.profile.tables.choose_game("longana")
    driver.click("menu.record")
    assert driver.phrase("progress.needs_hands", count=4, needed=10) in driver.texts()


def test_anyone_in_a_long_list_can_be_reached(launch_app, tmp_path):
    hands = [
        HandStatistic(f"P{n:02}", hand, True, False) for n in range(30) for hand in range(1, n + 2)
    ]
    record = write_record(GameRecord("cuban", hands=tuple(hands)))
    write_json(tmp_path / "data" / "statistics" / "a.json", record)
    driver = launch_app()
    driver.click("figures", "record.others")
    assert "P29" not in driver.texts()
    turn_wheel(driver, 19)
    driver.click_text("P29")
    assert "30 of 30" in driver.texts()


def test_it_has_a_persons_rival_and_nights_from_games_with_friends(launch_app):
    driver = launch_app()
    shorten_games(driver)
    start_night(driver, FRIENDS[:4])
    driver.click("setup.deal")
    driver.play_game()
    first, _, partner, _ = driver.hot_seat.setup.names
    won = driver.view.game_result.side == 0
    driver = launch_app()
    driver.click("menu.record", "record.others")
    driver.click_text(first)
    driver.click("record.rivals")
    [said] = [text for text in driver.texts() if "Rival: " in text]
    assert (f"Best partner: {partner}" in said) == won
    driver.click("record.nights")
    assert driver.scene == "NightSummaryScene"
