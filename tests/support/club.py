"""Getting quickly to the club's states, and the tour of its screens."""

from dataclasses import replace
from datetime import date
from unittest.mock import patch

import pygame

from game.ai.levels import decide
from game.club import daily_regulars
from game.club.comparison import Comparison
from game.club.daily import Daily
from game.club.ladder import LADDERS
from game.engine.setup import Level, Regular
from game.play.hot_seat import Waiting
from game.ui.scenes.club.promotion import PromotionScene
from tests.support.games import advance
from tests.support.judging import use_quick_judge

DAY = date(2026, 12, 24)
_SEARCHERS = (Regular.EUSEBIO, Regular.OFELIA)


def on_day(day):
    return patch.object(Daily, "today", lambda _: day)


def short_ladders(target=1):
    """By default, the first hand to score wins a game."""
    short = {
        game: replace(ladder, rules=replace(ladder.rules, target=target))
        for game, ladder in LADDERS.items()
    }
    return patch.dict(LADDERS, short)


def quick_regulars():
    """In the player's seat at a day's deal, those who would search play as `veterano`."""

    def quickly(player, view, seed):
        return decide(Level.VETERANO if player in _SEARCHERS else player, view, seed)

    return patch.object(daily_regulars, "decide", quickly)


def play_on(hot_seat, hands=None, disk=None):
    """With the first legal move each time, until the game or that many hands of it are over."""
    while hot_seat.waiting_for is not Waiting.NOTHING and len(hot_seat.view.results) != hands:
        advance(hot_seat)
        if disk:
            settle(disk)


def settle(disk):
    """A disk with a thread of its own has to be waited for."""
    disk.wait()
    disk.poll()


def compare(profile, day):
    comparison = profile.daily.comparison(day)
    while not comparison.attempts:
        settle(profile.disk)
        comparison.poll()
    return comparison.attempts


def play_at_the_table(driver, hands=None):
    play_on(driver.hot_seat, hands, driver.profile.disk)
    driver.until_needed()


def visit_ladders(opened):
    with opened() as driver, short_ladders():
        driver.click("club.title")
        yield "club", driver
        driver.click("game.longana")
        driver.click("ladder.top", table=4)
        yield "club-longana", driver
        driver.click("game.cuban", "ladder.change_partner")
        yield "club-partner", driver
        driver.click_text("Wilfredo")
        driver.click("ladder.challenge")
        driver.until_needed()
        driver.key(pygame.K_h)
        yield "challenge", driver
        play_at_the_table(driver)
        driver.click("table.final_score")
        yield "challenge-over", driver
        driver.click("ladder.return")
        yield "club-in-progress", driver
        driver.click("ladder.give_up")
        yield "club-giving-up", driver
        driver.click("ladder.give_up", "setup.back", "menu.record", "record.rivals")
        yield "record-rivals", driver
        person, ladder = driver.profile.tables.solo_player, LADDERS["cuban"]
        for name, table in {"promotion": 1, "promotion-top": ladder.top}.items():
            driver.app.push(PromotionScene(driver.app, person, ladder, table))
            driver.wait(0)
            yield name, driver
            driver.click("promotion.go_on")


def visit_daily(opened):
    with opened() as driver, on_day(DAY), quick_regulars():
        driver.click("club.title", "daily.title")
        yield "daily", driver
        driver.click("setup.deal")
        play_at_the_table(driver, hands=2)
        driver.click("table.menu", "pause.main_menu")
        yield "home-daily", driver
        with patch.object(Comparison, "poll"):  # or the bar would move in every frame
            driver.click("club.title", "daily.title")
            yield "daily-begun", driver
        driver.click("menu.continue")
        play_at_the_table(driver)
        yield "daily-table", driver
        compare(driver.profile, DAY)
        use_quick_judge(driver)
        driver.click("table.final_score")
        until_scored(driver)
        yield "daily-score", driver
        driver.click("daily.copy")
        yield "daily-copied", driver
        driver.click("notice.ok")
        driver.click("review.title", nth=1)
        driver.until_reviewed()
        yield "daily-review", driver


def until_scored(driver):
    for _ in range(300):
        if driver.button("daily.copy"):
            return
        driver.wait(0.05)
    raise AssertionError("the day is never scored")
