"""A night's game in Chromium, from Home and the one code to the summary."""

import sys
from dataclasses import replace

import pytest

from game.phones import addresses, limits
from game.play.hot_seat import Waiting
from tests.support.browser import SIDEWAYS, SMALLEST, TABLET, UPRIGHT, Phone
from tests.support.friends import add_people
from tests.support.phones import AtTheWindow, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs 127.0.0.2")

SIZES = {"Luis": UPRIGHT, "Marta": SMALLEST, "Tita": SIDEWAYS, "Pepe": TABLET}


class Family:
    """The laptop's window, and each person's phone by their id."""

    def __init__(self, driver, browser, closing):
        self.driver, self.laptop, self.phones = driver, AtTheWindow(driver), {}
        self._browser, self._closing = browser, closing

    def person(self, name):
        return self.driver.profile.people.roster.called(name)

    def phone_of(self, name):
        return self.phones[self.person(name).id]

    def link(self):
        wait_until(self.laptop, lambda: self.laptop.phones.link)
        return self.laptop.phones.link

    def sit_down(self, name):
        phone = self._closing(Phone(self._browser, self.link(), SIZES[name], laptop=self.laptop))
        if self.person(name):
            phone.press(name)
        else:
            phone.wait_for("#name").fill(name)
            phone.press("Sit down")
        phone.wait_for("#here li")
        self.phones[self.person(name).id] = phone

    def scan_again(self, name):
        phone = self.phone_of(name)
        phone.page.goto(self.link())
        phone.press(name)
        wait_until(self.laptop, lambda: self.driver.button("phones.let_in"))
        assert phone.rack == []
        self.driver.click("phones.let_in")
        phone.wait_for_table()

    def wait_to_read(self, text):
        wait_until(self.laptop, lambda: text in " ".join(self.driver.texts()))

    # What befalls them

    def rename(self):
        self.driver.profile.people.put(replace(self.person("Luis"), name="Luisito"))
        self.phone_of("Marta").wait_for('#seats li:has-text("Luisito")')

    def lose_a_key(self):
        phone = self.phone_of("Marta")
        phone.page.evaluate("localStorage.clear(), sessionStorage.clear()")
        phone.page.reload()
        phone.wait_for("#code-form")
        self.phone_of("Tita").wait_for("#seats .away")
        self.driver.click("table.menu", "phones.title")
        self.scan_again("Marta")
        self.driver.click("pause.resume")
        self.wait_to_read("Marta has a new phone.")

    def leave(self):
        phone = self.phone_of("Pepe")
        phone.press("Options")
        phone.press("I'm leaving")
        phone.wait_for("#table.watching")
        self.wait_to_read("Pepe has left.")

    def move_house(self, hosts):
        hosts[:] = ["127.0.0.2"]
        self.wait_to_read("The laptop's address has changed.")
        self.driver.click("table.menu", "phones.title")
        for name in ("Luisito", "Marta", "Tita"):
            self.phone_of(name).wait_for("#table.lost")
            self.scan_again(name)
            assert self.phone_of(name).page.url.startswith("http://127.0.0.2:")
        self.driver.click("pause.resume")

    def take_a_turn(self):
        session = self.laptop.session
        seat = session.to_act if session.in_a_hand else session.setup.humans[0]
        phone = self.phones[session.setup.seats[seat].person]
        wait_until(self.laptop, lambda: phone.view_number == self.laptop.view_number)
        if phone[".behind"].count():
            phone.press("To the table")
        if session.in_a_hand:
            assert sorted(phone.rack) == sorted(map(str, session.view(seat).rack))
        phone.take_turn()


def test_four_people_sit_down_from_one_code_and_play_a_game_whatever_befalls_them(
    launch_app, browser, closing, monkeypatch
):
    hosts = ["127.0.0.1"]
    monkeypatch.setattr(addresses, "home_hosts", lambda: list(hosts))
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_LOOKS", 0.2)
    monkeypatch.setattr("game.phones.hosting.Hosting.fix_address", lambda *_: None)
    driver = launch_app()
    driver.app.prefer("motion", "reduced")
    driver.profile.tonight.shorten_games(wanted=True)
    add_people(driver, ("Luis", "Marta", "Pepe"))
    family = Family(driver, browser, closing)

    driver.click("menu.night", "phones.show_code")
    for name in SIZES:
        family.sit_down(name)
        assert f"{name} sat down with a phone." in driver.texts()
    family.phone_of("Tita").slow_the_line(0.15)
    driver.click("setup.deal")  # the third press at the laptop
    assert (driver.hot_seat.setup.names, driver.hot_seat.at_screen) == (tuple(SIZES), ())

    to_come = [family.rename, family.lose_a_key, family.leave, lambda: family.move_house(hosts)]
    while (waiting_for := driver.hot_seat.waiting_for) is not Waiting.NOTHING:
        if waiting_for in (Waiting.PHONE, Waiting.NEXT_HAND):
            family.take_a_turn()
            if to_come and len(driver.view.position.turns) % 2 == 0:
                to_come.pop(0)()
        else:
            driver.wait(3)

    assert (to_come, driver.saved.assisted) == ([], False)
    assert max(driver.view.scores) >= driver.view.rules.target == 50
    for name in ("Luisito", "Marta", "Tita"):
        family.phone_of(name).wait_for('.counting #status:has-text("The next game")')
    driver.until_needed()
    driver.click("table.final_score", "over.rematch")
    assert driver.hot_seat.setup.people == tuple(family.phones)[:3]
    driver.click("table.menu", "over.end")
    assert {"Luisito", "Marta", "Tita", "Pepe", "The biggest hand"} <= set(driver.texts())
