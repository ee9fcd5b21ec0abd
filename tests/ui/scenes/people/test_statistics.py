"""The statistics page."""

import pygame

from game.storage.formats.old_record import GameRecord, HandStatistic
from tests.support.games import write_json
from tests.support.released import write_record
from tests.support.widgets import click_row, scroller, tab_to, turn_wheel


def test_anyone_in_a_long_list_can_be_reached_by_mouse_or_keyboard(launch_app):
    driver = launch_app()
    hands = [
        HandStatistic(f"P{n}", hand, True, False) for n in range(12) for hand in range(1, n + 2)
    ]
    record = write_record(GameRecord("cuban", hands=tuple(hands)))
    write_json(driver.folder / "statistics" / "a.json", record)
    driver.click("menu.statistics")
    assert "P11" not in driver.texts()
    turn_wheel(driver, 9)
    click_row(driver, 11)
    assert "12 of 12" in driver.texts()
    tab_to(driver, scroller(driver))
    driver.key(pygame.K_UP)
    assert "11 of 11" in driver.texts()
