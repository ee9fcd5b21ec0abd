"""People on the roster, and a night with them, for a `Driver`."""

from dataclasses import replace

from game.ai.regulars.listing import name_of
from game.engine.setup import Regular
from game.people.roster import OwnColour
from tests.support.games import take_turn, who
from tests.support.widgets import turn_wheel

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
    """From Home to the night's first table."""
    add_people(driver, names)
    driver.click("menu.night")
    for name in names:
        driver.profile.tonight.join(driver.profile.people.roster.called(name))
    driver.wait(0)


def press_beside(driver, name, key):
    """Press the button with that phrase in a person's row of the list, scrolling to it."""
    person = driver.profile.people.roster.called(name)
    for _ in range(len(driver.profile.people.roster.people)):
        for button in driver.buttons_with(driver.phrase(key)):
            if button.press.args[0] in (person, person.id):
                return driver.click_at(button.rect.center)
        turn_wheel(driver, 1)
    raise AssertionError(f"{name} has no such button")


def play_unseen(profile):
    """Play the night's next game to its end, away from the window."""
    hot_seat = profile.start_tonight(profile.tonight.table).hot_seat
    while not hot_seat.view.game_result:
        take_turn(hot_seat)


def shorten_games(driver):
    """So that the first hand to score wins."""
    for game in ("cuban", "longana"):
        setup = driver.profile.tables.setup_for(game)
        driver.profile.tables.remember(
            replace(setup, rules=setup.rules.with_house_rules({"target": 1}))
        )


def give_chair(driver, chair, name):
    """Press the chair with that name on it, and give it to a regular, or a person old or new."""
    driver.click_text(chair, nth=0)
    if name in map(name_of, Regular) and driver.button("regulars.title"):
        driver.click("regulars.title")
    if driver.buttons_with(name):
        driver.click_text(name)
    else:
        driver.click("people.new")
        add_person(driver, name)


def open_new_person(driver):
    """From Home."""
    driver.click("menu.record", "record.others", "people.new")
