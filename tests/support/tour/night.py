"""The tour's visits to a night with friends, and its phones."""

from contextlib import closing

import pygame

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.phones.phones import RackPlace
from tests.support.friends import FRIENDS, play_unseen, press_beside, start_night
from tests.support.games import find, past_game, saved
from tests.support.phones import AtTheWindow, four_people, person_in, scan, wait_until


def _wait_until_away(laptop, seat):
    wait_until(laptop, lambda: laptop.phones.place_of(person_in(laptop, seat)) is RackPlace.AWAY)


def _phones(opened):
    with opened(four_people(Longana())) as driver:
        laptop = AtTheWindow(driver)
        driver.click("table.menu", "phones.title")
        with closing(scan(laptop)) as guest:
            driver.wait(0)
            yield "phones-code", driver
            guest.ask("sit", person=person_in(laptop, 1))
            driver.wait(0)
            yield "phones-claim", driver
            driver.click("phones.let_in", "phones.trouble")
            yield "phones-causes", driver
            driver.click("pause.resume")
            driver.wait(1)
            yield "phones-one", driver
            for seat in (2, 3):
                laptop.seat_phone(seat).close()
            wait_until(
                laptop, lambda: laptop.phones.place_of(person_in(laptop, 3)) is RackPlace.AWAY
            )
            driver.wait(6)
            yield "phones-all-but-one", driver
            with closing(laptop.seat_phone(0)) as phone:
                phone.ask("say", word="agachao")
                driver.wait(0)
                yield "phones-all", driver
            wait_until(
                laptop, lambda: laptop.phones.place_of(person_in(laptop, 0)) is RackPlace.AWAY
            )
            driver.wait(6)
            yield "phones-away", driver

    with opened(saved(find(Cuban(), lambda m: m.last_result), humans=range(4))) as driver:
        driver.profile.phones.invite_everyone()
        driver.wait(9)
        yield "phones-count", driver

    with opened(saved(four_people(Longana()).history)) as driver:
        driver.profile.phones.invite_everyone()
        driver.wait(9)
        yield "phones-alone", driver


def _night(opened):
    sides = (("Ana", "Toño"), ("Caridad", "Ramón"))
    outcomes = (((112, 0), 0, 2, True), ((64, 103), 1, 1, False))
    series = tuple(past_game(sides, *outcome, computers=sides[1]) for outcome in outcomes)
    history = find(Cuban(target=200), lambda m: m.result and len(m.hands) > 10)
    with opened(saved(history, humans=(0, 1), past_games=series * 4, tally=(1, 0))) as driver:
        driver.key(pygame.K_p)
        yield "score-pad", driver
        driver.key(pygame.K_ESCAPE)
        driver.click("table.final_score", "over.end")
        yield "night", driver
        driver.click("summary.each_game")
        yield "night-games", driver


def visit_friends(opened):
    with opened() as driver:
        driver.click("menu.night")
        yield "night-empty", driver
        driver.click("setup.back")
        start_night(driver)
        yield "night-cuban", driver
        driver.click("phones.show_code")
        with closing(scan(AtTheWindow(driver))) as phone:
            phone.ask("sit", name=FRIENDS[1])
            driver.wait(0)
            yield "night-code", driver
        driver.click("game.longana", "phones.title")
        driver.click("people.new")
        driver.type("marta")
        yield "new-person", driver
        driver.click("notice.cancel")
        yield "night-longana", driver
        driver.click_text(FRIENDS[0])
        yield "pick-person", driver
        driver.click("notice.cancel", "setup.deal", "table.menu")
        yield "night-pause", driver
        driver.click("phones.title")
        press_beside(driver, FRIENDS[5], "tonight.leave")
        yield "who-is-here", driver
        driver.click("pause.resume", "table.menu", "pause.main_menu")
        yield "menu-night", driver
        driver.click("menu.night")
        yield "night-unfinished", driver
        driver.profile.tonight.end()


def _summaries(opened):
    with opened() as driver:
        start_night(driver)
        for _ in range(2):
            play_unseen(driver.profile)
        driver.wait(0)
        driver.click("over.end")
        yield "night-summary", driver
        driver.click("over.end", "menu.night", "tonight.past")
        yield "night-past", driver


VISITS = (_phones, _night, visit_friends, _summaries)
