"""Setting up a table."""

import pygame

from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.ui.scenes.menus.setup import SetupScene
from tests.support.widgets import choose


def test_set_up_is_used_and_remembered(launch_app):
    driver = launch_app()
    driver.click("menu.setup", nth=0)
    driver.click_at(driver.fields[0].rect.center)
    driver.type("<b>José\u200b\ufe0f\x00 %{x}")
    driver.key(pygame.K_TAB)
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
    assert [seat.name for seat in driver.hot_seat.setup.seats[:2]] == ["Pepe", "Cuca"]


def test_set_up_describes_every_level_and_a_first_game_seats_veterano(launch_app):
    driver = launch_app()
    driver.app.push(SetupScene(driver.app, "cuban"))
    assert {driver.profile.words(f"player.{level}_note") for level in Level} <= set(driver.texts())
    driver.click("setup.deal")
    assert [seat.player for seat in driver.hot_seat.setup.seats[1:]] == ["veterano"] * 3


def test_set_up_says_when_a_named_seat_is_still_the_computers(launch_app):
    driver = launch_app()
    driver.click("menu.setup")
    driver.click_at(driver.fields[1].rect.center)
    driver.type("Cuca😀")
    reminder = "The computer will play as Cuca. For a friend, choose Person beside the name."
    assert {reminder, "That can't be drawn"} <= set(driver.texts())
    choose(driver, "player.human", nth=1)
    assert {reminder, "That can't be drawn"}.isdisjoint(driver.texts())


def test_partners_are_chosen_in_set_up(launch_app):
    driver = launch_app()
    driver.click("menu.setup", nth=0)
    choose(driver, "player.human", nth=1)
    driver.click("partners.change")
    driver.click_text("Ana and Toño against Caridad and Ramón")
    driver.click("setup.deal")
    setup = driver.hot_seat.setup
    assert (setup.names, setup.humans) == (("Ana", "Caridad", "Toño", "Ramón"), (0, 2))


def test_the_name_fields_follow_a_change_of_partners(launch_app):
    driver = launch_app()
    driver.click("menu.setup", nth=0)
    driver.click_at(driver.fields[1].rect.center)
    driver.type("Cuca")
    driver.click("partners.change")
    driver.click_text("You and Cuca against Caridad and Ramón")
    assert [field.entry.get_text() for field in driver.fields] == ["", "Caridad", "Cuca", "Ramón"]


def test_the_page_under_a_dialog_is_laid_out_again_after_a_resize(launch_app):
    driver = launch_app()
    driver.click("menu.setup", "partners.change", nth=0)
    before = driver.pixels()
    driver.resize((1100, 700))
    assert driver.phrase("setup.seats") in driver.texts()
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
    for field, name in zip(driver.fields, ("Toño", "", "李😀明", "toño"), strict=True):
        driver.click_at(field.rect.center)
        driver.type(name)
    driver.click("setup.deal")
    assert driver.hot_seat.setup.names == ("Toño", "Ana", "李明", "toño 2")
