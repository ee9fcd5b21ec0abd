"""People on the roster, and a night with them, for a `Driver`."""

from dataclasses import replace

from game.people.roster import OwnColour
from tests.support.games import who

FRIENDS = ("Luis", "Marta", "Abuelo Evaristo", "Cuca", "Yolanda", "Pepe")


def add_people(driver, names=FRIENDS):
    for number, name in enumerate(names):
        colour = list(OwnColour)[number % len(OwnColour)]
        driver.profile.people.put(who(name, colour, face=4 + number))
    driver.wait(0)


def add_person(driver, name):
    """With the dialog for a new person open."""
    driver.type(name)
    driver.click("saves.save")


def start_night(driver, names=FRIENDS):
    """From the main menu to the night's first table."""
    add_people(driver, names)
    driver.click("menu.night")
    for name in names:
        driver.click_text(name)
    driver.click("tonight.to_table")


def shorten_games(driver):
    """So that the first hand to score wins."""
    for game in ("cuban", "longana"):
        setup = driver.profile.tables.setup_for(game)
        driver.profile.tables.remember(
            replace(setup, rules=setup.rules.with_house_rules({"target": 1}))
        )
