"""The club's pages and tables, as a player uses them."""

from datetime import timedelta
from unittest.mock import patch

import pygame
import pytest

from game.club.ladder import LADDERS
from game.judging.hints import Hints
from game.people.roster import Person
from game.play.hot_seat import Waiting
from tests.support.club import (
    DAY,
    compare,
    on_day,
    play_at_the_table,
    quick_regulars,
    short_ladders,
    until_scored,
)
from tests.support.games import FakeWorker, advance, who
from tests.support.judging import use_quick_judge
from tests.support.progress import add_made_up_hands

NEXT_DAY = DAY + timedelta(1)


@pytest.fixture(autouse=True)
def quickly():
    with short_ladders(), quick_regulars(), on_day(DAY):
        yield


def tab_to(driver, key, **blanks):
    """Press that button with the keyboard alone."""
    for _ in driver.app.controls.items:
        driver.key(pygame.K_TAB)
        if driver.app.controls.focused is driver.button(key, **blanks):
            driver.key(pygame.K_RETURN)
            return
    raise AssertionError(f"Tab doesn't reach {key}")


def test_a_challenge_from_the_menu_to_its_second_game_by_keyboard(launch_app):
    driver = launch_app()
    for key in ("club.title", "game.cuban", "ladder.change_partner", "player.odalys"):
        tab_to(driver, key)
    tab_to(driver, "ladder.challenge")
    assert driver.hot_seat.setup.names == ("You", "Yuni", "Odalys", "Cuca")
    driver = launch_app()
    driver.click("menu.continue")
    play_at_the_table(driver)
    won = driver.view.game_result.side == 0
    driver.key(pygame.K_RETURN)
    so_far = driver.phrase("ladder.so_far", wins=int(won), losses=int(not won))
    assert (so_far in driver.texts(), driver.button("over.rematch")) == (True, None)
    driver.key(pygame.K_RETURN)
    assert (so_far in "".join(driver.texts()), driver.button("ladder.change_partner")) == (
        True,
        None,
    )
    driver.key(pygame.K_RETURN)
    assert (driver.saved.club.number, driver.hot_seat.setup.names[2]) == (2, "Odalys")


def test_a_game_with_regulars_is_in_the_record(launch_app):
    driver = launch_app()
    driver.click("club.title", "game.longana", "ladder.challenge")
    play_at_the_table(driver)
    record = driver.phrase("stats.of", won=int(driver.view.game_result.side == 0), played=1)
    driver.click("table.final_score", "ladder.return", "setup.back", "menu.record", "record.rivals")
    assert driver.texts().count(record) == 3
    driver.click("record.figures", "game.longana")
    assert record in driver.texts()


def test_a_higher_table_can_be_looked_at_but_not_played(launch_app):
    driver = launch_app()
    driver.click("club.title", "game.longana")
    driver.click("ladder.table", table=3)
    assert driver.phrase("ladder.win_first", table=2) in driver.texts()
    driver.key(pygame.K_RETURN)
    assert (driver.scene, driver.button("ladder.challenge")) == ("ClubScene", None)


@pytest.mark.parametrize(
    "way_in", [("game.cuban", "ladder.challenge"), ("daily.title", "setup.deal")]
)
def test_hints_estimates_undo_copies_and_changing_players_are_off(launch_app, way_in):
    driver = launch_app()
    driver.app.prefer("estimates", "on")
    driver.click("club.title", *way_in)
    hot_seat = driver.hot_seat
    while not (hot_seat.view.position.laid_by(0) and hot_seat.waiting_for is Waiting.TILE):
        advance(hot_seat)
    driver.until_needed()
    before = hot_seat.view
    driver.click("aid.counting")
    for key in (pygame.K_h, pygame.K_z):
        driver.app.scene.clear_message()
        driver.key(key)
        assert driver.phrase("club.no_aids") in driver.texts()
    hints = Hints(hot_seat, driver.profile.judging.judge, FakeWorker())
    assert (hints.can_ask, hints.estimates(), hot_seat.view) == (False, None, before)
    assert not driver.saved.assisted
    assert not any(
        map(driver.button, ("aid.hints", "table.undo", "counting.show", "counting.hide"))
    )
    driver.click("table.menu")
    assert not any(map(driver.button, ("pause.players", "pause.copy")))


def test_each_person_has_a_club_of_their_own(launch_app):
    driver = launch_app()
    driver.profile.people.put(Person("Marta"))
    driver.click("club.title", "game.cuban", "ladder.challenge")
    driver.click("table.menu", "pause.main_menu")
    assert (
        driver.phrase("ladder.live", table=1, wins=0, losses=0) in driver.button("club.title").note
    )
    driver.click("club.who")
    driver.click_text("Marta")
    driver = launch_app()
    assert driver.buttons_with("Marta")
    assert driver.phrase("ladder.waiting", table=1) in driver.button("club.title").note


def test_a_deal_begun_before_midnight_counts_for_its_own_day(launch_app):
    driver = launch_app()
    driver.click("club.title", "daily.title", "setup.deal")
    play_at_the_table(driver, hands=2)
    with on_day(NEXT_DAY):
        driver = launch_app()
        driver.click("club.title", "daily.title")
        assert driver.button("setup.deal")
        driver.click_text(str(DAY.day))
        assert not driver.button("review.title")
        driver.click("menu.continue")
        play_at_the_table(driver)
        compare(driver.profile, DAY)
        use_quick_judge(driver)
        driver.click("table.final_score")
        until_scored(driver)
        driver.click("daily.copy")
        score = driver.profile.daily.result(who(""), DAY).score
        line = pygame.scrap.get_text()
        assert line.startswith(f"Doble Nueve, Dec 24 2026: accuracy {score}, like")
        assert driver.profile.daily.result(who(""), NEXT_DAY).attempt is None

    # The clock is set back to that day.
    driver = launch_app()
    driver.click("club.title", "daily.title")
    assert driver.button("setup.deal") is None
    with patch.object(pygame.scrap, "put_text", side_effect=pygame.error):
        driver.click("daily.copy")
    assert "wouldn't let it be copied" in driver.app.scene.notice
    driver.click("notice.ok")
    use_quick_judge(driver)
    driver.click("review.title", nth=2)
    assert (driver.view.hand_number, driver.app.scene.setup.you) == (3, 0)
    driver.click("help.close")
    driver.click("daily.watch", name="Ofelia")
    assert driver.app.scene.setup.names[0] == "Ofelia"


def test_a_page_left_open_at_midnight_turns_to_the_new_day(launch_app):
    driver = launch_app()
    driver.click("club.title", "daily.title")
    with on_day(NEXT_DAY):
        driver.wait(1)
        driver.click("setup.deal")
    assert driver.saved.club.day == NEXT_DAY


@pytest.mark.parametrize("table", [1, LADDERS["cuban"].top])
def test_winning_a_table_is_an_occasion_and_the_top_one_has_an_ending(launch_app, table):
    driver, key = launch_app(), "top" if table > 1 else "table"
    add_made_up_hands(driver.profile, "", "cuban", [14] * 60)
    driver.click("club.title")
    for _ in range(40):
        driver.click(f"ladder.{key}", table=table)
        driver.click(
            "ladder.challenge" if driver.button("ladder.challenge") else "ladder.next_game"
        )
        play_at_the_table(driver)
        driver.click("table.final_score", "ladder.return")
        if driver.scene == "PromotionScene":
            break
    assert (
        driver.phrase("promotion.top" if table > 1 else "promotion.up", table=2) in driver.texts()
    )
    driver.click("promotion.go_on")
    assert driver.profile.challenges.standing(who(""), "cuban").has_beaten(table)


def test_only_judged_play_opens_a_table_above_the_next(launch_app):
    driver = launch_app()
    driver.click("club.title")
    driver.click("ladder.table", table=3)
    assert driver.button("ladder.challenge") is None
    add_made_up_hands(driver.profile, "", "cuban", [8] * 60)
    driver.click("setup.back", "club.title")
    assert any(driver.phrase("ladder.earned") in text for text in driver.texts())
    driver.click("ladder.table", table=3)
    assert driver.button("ladder.challenge")
