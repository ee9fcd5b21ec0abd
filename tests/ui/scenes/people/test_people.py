"""Adding and changing people, and how they then look and see at the table."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.people.roster import OwnColour, Person
from game.ui.paint.colours import SIDES
from game.ui.players import players_at
from tests.support.friends import add_people, add_person, open_new_person
from tests.support.games import find, saved, setup_of, who
from tests.support.widgets import choose


def names(driver):
    return [member.name for member in driver.profile.people.roster.listed]


def test_a_person_is_added_with_their_choices_and_remembered(launch_app):
    driver = launch_app()
    open_new_person(driver)
    driver.type(" <b>Cuca ")
    for key in ("colour.green", "preference.tiles.cards", "preference.text.large"):
        choose(driver, key)
    before = driver.pixels()
    driver.click("face.glasses")
    assert driver.pixels() != before
    driver.click("saves.save")
    [cuca] = launch_app().profile.people.roster.listed
    assert cuca == Person("<b>Cuca", cuca.id, OwnColour.GREEN, cuca.face, "cards", "large")


def test_new_people_start_with_different_faces_and_colours(launch_app):
    driver = launch_app()
    driver.click("menu.record")
    for name in "ABCDEF":
        driver.click("record.others", "people.new")
        driver.type(name)
        driver.key(pygame.K_RETURN)
    members = driver.profile.people.roster.listed
    assert len({each.face for each in members}) == len({each.colour for each in members}) == 6


@pytest.mark.parametrize(
    ("name", "told"), [("  ", "The tiles"), ("luis", "Luis is on the list"), ("You", "“You” is")]
)
def test_a_name_that_is_empty_taken_or_reserved_is_refused(launch_app, name, told):
    driver = launch_app()
    add_people(driver, ["Luis"])
    open_new_person(driver)
    add_person(driver, name)
    assert (driver.scene, names(driver)) == ("PersonScene", ["Luis"])
    assert any(text.startswith(told) for text in driver.texts())


def test_typing_goes_on_after_a_name_is_refused(launch_app):
    driver = launch_app()
    add_people(driver, ["Luis"])
    open_new_person(driver)
    for typed in ("Luis", " B."):
        driver.type(typed)
        driver.key(pygame.K_RETURN)
    assert names(driver) == ["Luis", "Luis B."]


def test_renaming_merging_and_removing(launch_app):
    driver = launch_app()
    add_people(driver, ["Cuca", "Luis", "Pepe"])

    def change(name):
        driver.click("record.others")
        driver.click_text(name)
        driver.click("record.change")

    driver.click("menu.record")
    change("Luis")
    driver.click_at(driver.fields[0].rect.center)
    add_person(driver, "ito")
    assert names(driver) == ["Cuca", "Luisito", "Pepe"]
    change("Pepe")
    driver.click("person.merge")
    driver.click_text("Luisito")
    driver.click("person.merge_deed")
    change("Cuca")
    driver.click("person.remove", "notice.cancel")
    assert names(driver) == ["Cuca", "Luisito"]
    driver.click("person.remove", "person.remove")
    assert (driver.scene, names(driver)) == ("RecordScene", ["Luisito"])


def test_a_persons_numerals_and_large_text_last_all_the_time_they_are_at_the_table(launch_app):
    launch_app().profile.people.put(Person("Toño", tiles="numerals", text="large"))
    driver = launch_app(save=saved(find(Cuban(), lambda m: m.view(1).plays), humans=(0, 1, 2)))

    def drawn_with():
        driver.wait(2)
        preferences = driver.app.canvas.preferences
        assert preferences == driver.snapshot.preferences
        return preferences.tiles, preferences.text

    assert drawn_with() == ("numerals", "large")
    driver.click_at(driver.at_plate(1))
    assert drawn_with() == ("numerals", "large")
    driver.click("look.hide")
    assert drawn_with() == ("numerals", "large")
    turns = len(driver.view.position.turns)
    driver.slide_play(1, lambda plays: plays[0])
    assert (drawn_with(), len(driver.view.position.turns)) == (("numerals", "large"), turns + 1)


def test_a_side_has_its_persons_colour_and_no_two_sides_share_one(launch_app):
    profile = launch_app().profile
    for name in ("Luis", "Cuca"):
        profile.people.put(who(name, OwnColour.PINK))
    gold, blue, pink, violet = SIDES
    for rules, colours in ((Longana(), [pink, blue, gold, violet]), (Cuban(), [pink, blue] * 2)):
        players = players_at(profile, setup_of(rules, (0, 1), ("Luis", "Cuca", "Ana", "Toño")))
        assert [players.colour(seat) for seat in range(4)] == colours
