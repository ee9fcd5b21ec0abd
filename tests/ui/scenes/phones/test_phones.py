"""Phones at the window's table."""

import subprocess
import sys

import pygame
import pytest

from game.engine.actions import Pass, Play
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.people.roster import OwnColour, Person
from game.phones import addresses
from game.phones.phones import RackPlace
from game.play.hot_seat import Waiting
from tests.support.friends import FRIENDS, start_night
from tests.support.games import find, saved, who, with_hidden_tiles_changed, won_by_seat_0
from tests.support.paths import ROOT
from tests.support.phones import AtTheWindow, Client, four_people, seat_phone, wait_until


@pytest.fixture
def table(launch_app, closing):
    """Opens a save with those seats on phones. Gives the driver, and the phones by seat."""

    def opener(save, seats):
        driver = launch_app(save=save)
        phones = {seat: closing(seat_phone(AtTheWindow(driver), seat)) for seat in seats}
        driver.wait(1)
        return driver, phones

    return opener


def shown(driver):
    return " ".join(driver.texts())


def play_on_phone(driver, phone):
    phone.catch_up()
    before = driver.hot_seat.view.position
    phone.take_turn()
    wait_until(AtTheWindow(driver), lambda: driver.hot_seat.view.position != before)


def test_the_dialog_seats_a_phone_by_its_typed_code_and_takes_the_seat_back(launch_app, closing):
    driver = launch_app(save=saved(four_people().history))
    rack = set(map(str, driver.rack))
    driver.click("table.menu", "phones.title")
    phone = closing(Client(AtTheWindow(driver)))
    assert f"Or open {driver.profile.phones.hosting.shown}" in driver.texts()
    (code,) = (text for text in driver.texts() if text.startswith("and type "))
    (ana,) = phone.join(code.removeprefix("and type ").replace(" ", ""))["people"]
    phone.ask("sit", person=ana["id"])
    assert "A phone asks for Ana's tiles." in driver.texts()
    driver.click("phones.let_in")
    view = phone.receive()
    assert {tile["id"] for tile in view["rack"]} == rack
    assert "on a phone" in driver.texts()
    driver.click("pause.resume")
    assert (driver.rack, driver.app.scene.has_rack) == ((), False)
    driver.wait(6)  # the news of it has the card until then
    assert "Your turn, on your phone." in shown(driver)

    driver.click("table.menu", "phones.title", "phones.take_back", "pause.resume")
    assert phone.receive_until("dismissed")["why"] == "shut_out"
    assert set(map(str, driver.rack)) == rack
    assert "Ana's tiles are back on the laptop." in shown(driver)
    assert not driver.profile.phones.hosting.is_on


def test_the_code_works_only_while_it_is_on_the_screen(launch_app, closing):
    driver = launch_app()
    driver.click("menu.night", "phones.show_code")
    laptop, token = AtTheWindow(driver), driver.profile.phones.door.code.token

    def works():
        return closing(Client(laptop)).join(token)["type"] == "who"

    assert works()
    for away, back in (("phones.trouble", "phones.to_code"), ("setup.rules", "setup.done")):
        driver.click(away)
        assert not works()
        driver.click(back)
        assert works()
    driver.send(pygame.WINDOWMINIMIZED)
    assert not works()
    driver.send(pygame.WINDOWRESTORED)
    driver.wait(0)
    driver.click("setup.back")
    assert (laptop.phones.door.code, laptop.phones.hosting.is_on) == (None, False)


def test_a_laptop_without_a_network_says_so(launch_app, monkeypatch):
    monkeypatch.setattr(addresses, "home_hosts", list)
    monkeypatch.setattr("game.phones.hosting.Hosting.fix_address", lambda *_: None)
    driver = launch_app(save=saved(four_people().history))
    driver.click("table.menu", "phones.title")
    wait_until(AtTheWindow(driver), lambda: "isn't on a home network" in shown(driver))
    driver.key(pygame.K_ESCAPE)
    assert driver.rack


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_phones_the_laptop_and_the_computer_play_a_hand_with_no_handover(rules, table):
    driver, phones = table(saved(four_people(rules).history, humans=(0, 1, 2)), seats=(1, 2))
    assert driver.rack == ()  # the others are watching
    driver.click_at(driver.at_plate(0))
    driver.until_needed()
    played = set()
    while driver.in_a_hand:
        assert driver.view.seat == 0
        played.add(seat := driver.hot_seat.to_act)
        if driver.hot_seat.waiting_for is Waiting.PHONE:
            play_on_phone(driver, phones[seat])
        else:
            driver.drag_play(driver.plays[0])
        driver.until_needed()
    assert played == {0, 1, 2}
    assert any(seat == 3 and isinstance(move, Play) for seat, move in driver.view.position.turns)


def test_the_one_person_at_the_laptop_can_cover_their_rack_without_holding_others_up(table):
    driver, phones = table(four_people(), seats=(1, 2, 3))
    driver.uncover()
    driver.drag_play(driver.plays[0])
    driver.until_needed()
    assert driver.rack
    driver.click("look.hide")
    assert driver.rack == ()
    driver.until_needed()
    play_on_phone(driver, phones[driver.hot_seat.to_act])
    assert driver.rack == ()
    driver.wait(3)
    driver.uncover()
    assert driver.view.seat == 0


def test_a_rack_on_a_phone_never_shows_on_the_laptop(table):
    def pictures(save):
        driver, _ = table(save, seats=range(4))
        driver.wait(6)
        seen = [driver.pixels(afresh=True)]
        for key in (pygame.K_v, pygame.K_1, pygame.K_2, pygame.K_h, pygame.K_c, pygame.K_RETURN):
            driver.key(key)
            driver.wait(1)
            seen.append(driver.pixels(afresh=True))
        for seat in range(4):
            driver.click_at(driver.at_plate(seat))
            driver.hot_seat.uncover(seat)
            assert driver.view.racks == (None,) * 4
        return seen

    def can_play(match):
        return bool(match.view(0).plays)

    match = four_people().match
    others = (with_hidden_tiles_changed(match, None, seed) for seed in range(99))
    other = next(filter(can_play, others))
    assert pictures(saved([match], range(4))) == pictures(saved([other], range(4)))


def test_a_seat_that_is_taken_back_among_several_people_stays_covered(table):
    driver, _ = table(four_people(), seats=range(4))
    driver.profile.phones.take_back(who("Ana").id)
    driver.wait(1)
    assert (driver.rack, driver.hot_seat.covered_for) == ((), 0)


def test_the_table_shows_who_is_away_what_is_said_and_who_is_shut_out(table):
    driver, phones = table(four_people(), seats=(0, 1))
    phones[1].ask("say", word="fresca")
    assert "¡La fresca!" in driver.texts()
    driver.wait(6)
    assert "¡La fresca!" not in driver.texts()
    phones[0].close()
    wait_until(AtTheWindow(driver), lambda: "Waiting for Ana's phone" in shown(driver))
    assert "away" in shown(driver)
    driver.click("table.menu", "phones.title", "phones.take_back")
    driver.wait(10)
    driver.click("pause.resume")
    assert "Toño's tiles are back on the laptop." in shown(driver)


def test_a_phone_is_told_when_the_computer_waits_for_the_laptop(table):
    driver, phones = table(saved(four_people().history), seats=[0])
    play_on_phone(driver, phones[0])
    driver.click("table.menu")
    phones[0].catch_up()
    assert "in a menu" in phones[0].view["status"]


def test_the_laptop_stays_awake_while_there_are_phones(table):
    driver, _ = table(four_people(), seats=[0])
    assert not pygame.display.get_allow_screensaver()
    driver.click("table.menu", "pause.main_menu")
    assert pygame.display.get_allow_screensaver()


def test_someone_on_a_phone_knocks_there_and_not_at_the_laptop(table):
    history = find(Cuban(), lambda match: match.view(0).legal == (Pass(),))
    driver, phones = table(saved(history, humans=(0, 1)), seats=[0])
    driver.app.prefer("passing", "by_hand")
    driver.wait(9)
    assert (driver.hot_seat.to_act, driver.button("table.knock")) == (0, None)
    play_on_phone(driver, phones[0])
    assert driver.view.position.turns[-1] == (0, Pass())


def test_phones_rejoin_after_continue(table, launch_app, closing):
    driver, phones = table(four_people(), seats=[0])
    play_on_phone(driver, phones[0])
    driver.click("table.menu", "pause.main_menu")
    assert not driver.profile.phones.hosting.is_on
    phones[0].close()

    driver = launch_app()
    driver.click("menu.continue")
    assert driver.profile.phones.place_of(who("Ana").id) is RackPlace.AWAY
    assert driver.hot_seat.at_screen == (1, 2, 3)
    view = closing(Client(AtTheWindow(driver))).join(key=phones[0].key)
    assert view["status"] == "Toño's turn"


def test_a_phone_stays_for_the_rematch(table):
    driver, phones = table(won_by_seat_0(Cuban())[0], seats=[0])
    play_on_phone(driver, phones[0])
    driver.until_needed()
    driver.click("table.final_score", "over.rematch")
    phones[0].catch_up()
    assert (len(phones[0].view["rack"]), driver.hot_seat.at_screen) == (10, ())


def test_a_phone_lasts_from_game_to_game_of_a_night_and_ends_with_it(launch_app, closing):
    driver = launch_app()
    start_night(driver, FRIENDS[:4])
    driver.profile.people.put(who(FRIENDS[1], OwnColour.GREEN, tiles="numerals", text="large"))
    driver.click("setup.deal")
    laptop = AtTheWindow(driver)
    phone = closing(laptop.seat_phone(1))
    assert (phone.view["style"], phone.view["text"]) == ("numerals", "large")
    assert len(set(phone.faces)) == 4
    assert sum(map(len, phone.faces)) < 60_000
    colour = pygame.Color(phone.view["colours"][1])
    assert colour[:3] == driver.app.scene.players.colour(1)

    driver.click("table.menu", "pause.main_menu", "menu.night", "game.longana")
    again = closing(Client(laptop))
    assert again.join(key=phone.key)["type"] == "lobby"
    driver.click("setup.deal")
    assert len(again.catch_up()["rack"]) == 8

    driver.click("table.menu", "over.end", "over.end")
    assert again.receive_until("dismissed")["why"] == "closed"
    driver.click("menu.continue")
    assert (laptop.phones.hosting.is_on, len(driver.hot_seat.at_screen)) == (False, 4)


def test_the_window_loads_none_of_the_servers_libraries_unasked():
    script = "import sys, game.cli.play, game.ui.main_loop; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "game.phones.phones" in loaded
    assert not {"aiohttp", "asyncio", "ifaddr", "segno"} & set(loaded)


def test_a_phone_stays_with_its_owner_when_a_newcomer_takes_their_old_name(launch_app, closing):
    driver = launch_app()
    profile = driver.profile
    start_night(driver, FRIENDS[:4])
    driver.click("setup.deal")
    phone = closing(AtTheWindow(driver).seat_phone(0))
    profile.people.put(Person("Luis Sr", who("Luis").id))
    table = profile.tonight.table
    table = table.with_seat(1, table.seats[0]).with_seat(0, Person("Luis").seat)
    driver.app.navigator.open_game(profile.start_tonight(table))
    phone.catch_up()
    assert driver.hot_seat.setup.names[:2] == ("Luis", "Luis Sr")
    assert {tile["id"] for tile in phone.view["rack"]} == set(
        map(str, driver.saved.match.view(1).rack)
    )
