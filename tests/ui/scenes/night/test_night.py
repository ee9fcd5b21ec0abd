"""A night with friends, from the main menu to its summary."""

import pygame

from game.engine.variants.cuban import Cuban
from tests.support.friends import (
    FRIENDS,
    add_people,
    add_person,
    give_chair,
    play_unseen,
    press_beside,
    shorten_games,
    start_night,
)
from tests.support.games import setup_of
from tests.support.widgets import turn_wheel


def night_with(launch_app, names=FRIENDS, **options):
    driver = launch_app(**options)
    shorten_games(driver)
    start_night(driver, names)
    return driver


def winners(driver):
    setup = driver.hot_seat.setup
    return {setup.names[seat] for seat in setup.rules.sides[driver.view.game_result.side]}


def test_six_people_play_both_games_across_a_restart_and_all_are_summed_up(launch_app):
    driver = night_with(launch_app, size=(1024, 640))
    assert "Waiting: Yolanda, Pepe" in driver.texts()
    driver.click("setup.deal")
    driver.play_game()
    first = winners(driver)
    assert driver.button("over.rematch") is None

    driver = launch_app(size=(1024, 640))
    driver.click("menu.night", "game.longana", "setup.deal")
    assert set(driver.hot_seat.setup.names) == {*first, "Yolanda", "Pepe"}
    driver.play_game()
    second = winners(driver)
    driver.click("tonight.next")
    assert "Tonight: game 3" in driver.texts()
    driver.click("over.end")
    assert set(FRIENDS) <= set(driver.texts())
    table = driver.profile.tonight.scores()
    assert {each.who.name for each in table if each.won} == first | second
    assert sum(each.played for each in table) == 8
    driver.click("summary.each_game")
    assert {"Cuban dominoes", "Longana"} <= set(driver.texts())
    driver.click("over.end")
    assert driver.scene == "HomeScene"
    assert launch_app().button("menu.night")


def test_a_night_can_end_in_mid_hand_and_its_game_is_kept(launch_app):
    driver = night_with(launch_app)
    driver.click("setup.deal", "table.menu", "over.end")
    assert set(FRIENDS) & set(driver.texts()) == set(FRIENDS[:4])
    driver.click("summary.play_on", "over.end", "over.end", "menu.continue")
    assert driver.hot_seat.setup.names == FRIENDS[:4]
    driver.click("table.menu")
    assert (driver.button("over.end"), driver.profile.tonight.has_begun) == (None, False)


def test_the_night_goes_back_to_its_unfinished_game_past_one_played_alone(launch_app):
    driver = night_with(launch_app)
    driver.click("setup.deal")
    left = driver.view
    driver.click("table.menu", "pause.main_menu", "deal longana", "table.menu", "pause.main_menu")
    driver.click("menu.night", "menu.continue")
    assert (driver.view, driver.hot_seat.series.night.number) == (left, 1)
    driver.click("table.menu", "pause.main_menu", "menu.night", "tonight.deal_anew")
    assert driver.hot_seat.series.night.number == 2


def test_with_nobody_waiting_a_rematch_is_one_press_and_carries_the_tally(launch_app):
    driver = night_with(launch_app, ("Ana", "Luis"), size=(1024, 640))
    driver.click("setup.deal")
    assert driver.hot_seat.setup.names == ("Ana", "Luis", "Nena", "Wilfredo")
    driver.play_game()
    tally = driver.hot_seat.series.tally
    driver.click("over.rematch")
    assert driver.hot_seat.series.tally == tally != (0, 0)
    assert (driver.profile.tonight.night.dealt, len(driver.profile.tonight.night.games)) == (2, 1)


def test_someone_who_takes_a_seat_in_mid_game_joins_the_night(launch_app):
    driver = night_with(launch_app, FRIENDS[:5])
    driver.click("setup.deal", "table.menu", "pause.players")
    driver.click_text("Marta")
    driver.click_text("Yolanda")
    driver.click("setup.done")
    tonight = driver.profile.tonight
    assert [person.name for person in tonight.waiting] == ["Marta"]
    assert [each.who.name for each in tonight.scores()] == list(FRIENDS[:5])


def test_people_arrive_leave_and_give_a_seat_to_the_computer(launch_app):
    driver = night_with(launch_app, FRIENDS[:3])
    press_beside(driver, "Luis", "tonight.leave")
    driver.click("people.new")
    add_person(driver, "Tita")
    give_chair(driver, "Marta", "Ofelia")
    assert "Waiting: Marta" in driver.texts()
    driver.click("setup.deal")
    assert driver.hot_seat.setup.names == ("Tita", "Ofelia", "Abuelo Evaristo", "Wilfredo")


def test_the_summary_scrolls_to_everyone(launch_app):
    names = [f"Guest {letter}" for letter in "ABCDEFGHIJKLMNOP"]
    driver = night_with(launch_app, names)
    for first in range(0, len(names), 4):
        table = setup_of(Cuban(), range(4), names[first : first + 4])
        driver.app.navigator.open_game(driver.profile.start_tonight(table))
        driver.wait(0)
    driver.click("table.menu", "over.end")
    seen = set(driver.texts())
    turn_wheel(driver, 9)
    assert set(names) - seen
    assert set(names) <= seen | set(driver.texts())


def test_a_night_asks_about_no_guided_hand_and_leaves_the_solo_deal_one_click(launch_app):
    driver = night_with(launch_app, new=True)
    driver.click("setup.deal")
    assert driver.scene == "GameScene"
    assert not driver.profile.tables.should_offer_guided_hand(driver.hot_seat.setup)
    driver = launch_app()
    driver.click("deal cuban")
    assert (driver.hot_seat.setup.humans, driver.hot_seat.series.night) == ((0,), None)


def test_four_people_pass_the_laptop_with_no_server_and_next_time_need_two_presses(launch_app):
    driver = launch_app()
    add_people(driver, FRIENDS[:4])
    driver.click("menu.night")
    assert driver.button("setup.deal") is None
    for name in FRIENDS[:4]:
        press_beside(driver, name, "tonight.join")
    assert not driver.profile.phones.hosting.is_on
    driver.click("setup.deal", "table.menu", "over.end", "over.end", "menu.night", "setup.deal")
    assert (driver.hot_seat.setup.names, driver.hot_seat.at_screen) == (FRIENDS[:4], (0, 1, 2, 3))


def test_games_to_50_are_offered_to_a_line_and_leave_games_alone_as_they_were(launch_app):
    driver = launch_app()
    start_night(driver)
    driver.click("tonight.to", target=50)
    driver.click("setup.deal")
    assert driver.view.rules.target == 50
    assert driver.profile.tables.setup_for("cuban").rules.target == 100


def test_leaving_and_joining_in_mid_hand_are_one_press_each(launch_app):
    driver = night_with(launch_app, FRIENDS[:5])
    driver.click("setup.deal", "table.menu", "phones.title")
    press_beside(driver, "Luis", "tonight.leave")
    press_beside(driver, "Marta", "tonight.leave")
    assert (driver.hot_seat.setup.names[0], driver.hot_seat.setup.humans) == ("Yolanda", (0, 2, 3))
    press_beside(driver, "Marta", "tonight.join")
    assert (driver.hot_seat.setup.humans, driver.saved.assisted) == ((0, 1, 2, 3), False)


def test_the_picker_offers_nobody_a_second_seat_in_a_hand(launch_app):
    driver = night_with(launch_app)
    driver.click("setup.deal", "table.menu", "pause.players")
    driver.click_text("Marta")
    assert [name for name in FRIENDS if driver.buttons_with(name)] == ["Marta", "Yolanda", "Pepe"]
    driver.click_text("Yolanda")
    driver.click_text("Luis")
    assert [name for name in FRIENDS if driver.buttons_with(name)] == ["Luis", "Pepe"]


def test_past_nights_have_their_moments_and_are_saved_as_a_picture(launch_app, tmp_path):
    driver = night_with(launch_app)
    for games in (2, 1):
        for _ in range(games):
            play_unseen(driver.profile)
        driver.app.navigator.end_night()
        driver.wait(0)
    driver.click("menu.night", "tonight.past")
    assert any(text.endswith("1 game") for text in driver.texts())
    driver.click("summary.earlier")
    assert any(text.endswith("2 games") for text in driver.texts())
    assert driver.button("summary.earlier").press is None

    driver.click("summary.replay")
    assert driver.view.result.points == driver.app.scenes[-2]._moments[-1].count
    driver.key(pygame.K_ESCAPE)
    driver.profile.last_folder = tmp_path
    driver.click("summary.save", "saves.save")
    (picture,) = tmp_path.glob("Doble Nueve *.png")
    assert pygame.image.load(picture).get_height() > 1000
