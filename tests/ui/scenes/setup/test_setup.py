"""Setting up a table."""

import pygame

from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.ui.scenes.setup.setup import SetupScene
from game.ui.widgets.drop_down import DropDown
from tests.support.friends import add_people, add_person
from tests.support.games import setup_of
from tests.support.widgets import choose, labels, widgets


def test_set_up_is_used_and_remembered(launch_app):
    driver = launch_app()
    driver.click("menu.setup", nth=0)
    driver.click("setup.pick")
    add_person(driver, "<b>José\u200b\ufe0f\x00 %{x}")
    driver.click_at(driver.fields[0].rect.center)
    driver.type("Cuca")
    choose(driver, "player.novato", nth=1)
    driver.click_text("150")
    choose(driver, "rule.first_opener.gorda")
    driver.click("rule.tranca_tie.opener")
    driver.click("setup.more", "rule.capicua.double", "setup.done")
    assert driver.button("setup.more_changed", count=1)

    driver = launch_app()
    driver.click("menu.cuban")
    setup = driver.hot_seat.setup
    assert setup.rules == Cuban(
        target=150, first_opener="gorda", tranca_tie="opener", capicua="double"
    )
    assert [seat.player for seat in setup.seats] == ["human", "novato", "veterano", "veterano"]
    assert {"<b>José %{x}", "Cuca"} <= set(driver.texts())


def test_enter_after_a_name_goes_on_to_the_next_and_does_not_deal(launch_app):
    driver = launch_app()
    driver.click("menu.setup", nth=0)
    driver.click_at(driver.fields[0].rect.center)
    for name in ("Pepe", "Cuca"):
        driver.type(name)
        driver.key(pygame.K_RETURN)
    assert driver.scene == "SetupScene"
    driver.click("setup.deal")
    assert [seat.name for seat in driver.hot_seat.setup.seats[1:3]] == ["Pepe", "Cuca"]


def test_set_up_describes_every_level_and_a_first_game_seats_veterano(launch_app):
    driver = launch_app()
    driver.app.push(SetupScene(driver.app, "cuban"))
    assert {driver.profile.words(f"player.{level}_note") for level in Level} <= set(driver.texts())
    driver.click("setup.deal")
    assert [seat.player for seat in driver.hot_seat.setup.seats[1:]] == ["veterano"] * 3


def test_set_up_says_when_a_named_seat_is_still_the_computers(launch_app):
    driver = launch_app()
    driver.click("menu.setup")
    driver.click_at(driver.fields[0].rect.center)
    driver.type("Cuca😀")
    reminder = "The computer will play as Cuca. For people, go Back and start a night."
    assert {reminder, "That can't be drawn"} <= set(driver.texts())


def test_whoever_is_picked_for_one_game_plays_the_other_too(launch_app):
    driver = launch_app()
    add_people(driver)
    driver.click("menu.setup")
    driver.click_text("3 players")
    driver.click("setup.back")
    driver.click("menu.setup", "setup.pick", nth=0)
    driver.click_text("Cuca")
    driver.click("setup.back", "menu.longana")
    assert driver.hot_seat.setup.names == ("Cuca", "Toño", "Caridad")


def test_the_table_for_playing_alone_has_one_person_even_if_it_was_stored_with_more(launch_app):
    driver = launch_app()
    driver.profile.tables.remember(setup_of(Cuban(), (1, 2)))
    driver.click("menu.setup", nth=0)
    assert ["Person" in labels(menu) for menu in widgets(driver, DropDown)[:4]] == [0, 1, 0, 0]
    driver.click("setup.deal")
    assert driver.hot_seat.setup.humans == (1,)


def test_the_name_fields_follow_a_change_of_partners(launch_app):
    driver = launch_app()
    driver.click("menu.setup", nth=0)
    driver.click_at(driver.fields[0].rect.center)
    driver.type("Cuca")
    driver.click("partners.change")
    driver.click_text("You and Cuca against Caridad and Ramón")
    assert [field.entry.get_text() for field in driver.fields] == ["Caridad", "Cuca", "Ramón"]


def test_the_page_under_a_dialog_is_laid_out_again_after_a_resize(launch_app):
    driver = launch_app()
    driver.click("menu.setup", "partners.change", nth=0)
    before = driver.pixels()
    driver.resize((1100, 700))
    assert driver.phrase("setup.pick") in driver.texts()
    driver.resize((1280, 720))
    assert driver.pixels() == before


def test_a_question_mark_in_a_name_is_just_typed(launch_app):
    driver = launch_app()
    driver.click("menu.setup")
    driver.click_at(driver.fields[0].rect.center)
    driver.key(pygame.K_SLASH, pygame.KMOD_SHIFT, "?")
    assert driver.scene == "SetupScene"


def test_typed_names_are_made_different_and_keep_only_what_can_be_drawn(launch_app):
    driver = launch_app()
    driver.click("menu.setup")
    for field, name in zip(driver.fields, ("Toño", "李😀明", "toño"), strict=True):
        driver.click_at(field.rect.center)
        driver.type(name)
    driver.click("setup.deal")
    assert driver.hot_seat.setup.names == ("You", "Toño", "李明", "toño 2")
