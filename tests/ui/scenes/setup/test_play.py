"""Play: choosing a game, and who sits where."""

import pygame

from game.engine.setup import Level, Regular, Seat
from game.engine.variants.cuban import Cuban
from tests.support.friends import add_people, give_chair
from tests.support.games import setup_of
from tests.support.widgets import choose, choose_text


def test_the_table_and_its_rules_are_used_and_remembered(launch_app):
    driver = launch_app()
    driver.click("set-up cuban")
    give_chair(driver, "You", "<b>José\u200b\ufe0f\x00 %{x}")
    give_chair(driver, "Yuni", "Ofelia")
    driver.click("setup.rules")
    choose_text(driver, "150")
    choose(driver, "rule.first_opener.gorda")
    driver.click("setup.scoring", "rule.capicua.double", "setup.done")
    assert driver.button("setup.rules").note == "To 150, with 2 changes"

    driver = launch_app()
    driver.click("menu.deal")
    setup = driver.hot_seat.setup
    assert setup.rules == Cuban(target=150, first_opener="gorda", capicua="double")
    assert [each.player for each in setup.seats] == ["human", "ofelia", "nena", "cuca"]
    assert "<b>José %{x}" in driver.texts()


def test_a_regular_who_is_given_another_chair_changes_places(launch_app):
    driver = launch_app()
    driver.click("set-up cuban")
    give_chair(driver, "Nena", "Cuca")
    driver.click("setup.deal")
    assert driver.hot_seat.setup.names[1:] == ("Yuni", "Cuca", "Nena")


def test_a_stored_seat_with_a_level_still_plays_at_it(launch_app):
    driver = launch_app()
    tables = driver.profile.tables
    tables.remember(tables.setup_for("cuban").with_seat(1, Seat("Pepe", Level.MAESTRO)))
    driver.click("deal cuban")
    assert driver.hot_seat.setup.seats[1] == Seat("Pepe", Level.MAESTRO)


def test_only_regulars_are_offered_for_the_other_chairs(launch_app):
    driver = launch_app()
    add_people(driver)
    driver.click("set-up cuban")
    driver.click_text("Yuni")
    offered = {button.label for button in driver.buttons}
    assert offered == {driver.phrase(f"player.{each}") for each in Regular} | {"Cancel"}


def test_whoever_is_picked_for_one_game_plays_the_other_too(launch_app):
    driver = launch_app()
    add_people(driver)
    driver.click("set-up longana")
    driver.click_text("3 players")
    driver.click("game.cuban")
    give_chair(driver, "You", "Marta")
    driver.click("game.longana", "setup.deal")
    assert driver.hot_seat.setup.names == ("Marta", "Yuni", "Pepín")


def test_the_table_for_playing_alone_has_one_person_even_if_it_was_stored_with_more(launch_app):
    driver = launch_app()
    driver.profile.tables.remember(setup_of(Cuban(), (1, 2)))
    driver.click("deal cuban")
    assert driver.hot_seat.setup.humans == (1,)


def test_the_page_under_a_dialog_is_laid_out_again_after_a_resize(launch_app):
    driver = launch_app()
    driver.click("set-up cuban")
    driver.click_text("Nena")
    before = driver.pixels()
    driver.resize((1100, 700))
    assert driver.phrase("setup.rules") in driver.texts()
    driver.resize((1280, 720))
    assert driver.pixels() == before


def test_a_name_may_have_a_question_mark_but_nothing_that_cannot_be_drawn(launch_app):
    driver = launch_app()
    driver.click("club.who")
    driver.key(pygame.K_SLASH, pygame.KMOD_SHIFT, "?")
    driver.type("李😀明")
    assert "That can't be drawn" in driver.texts()
    driver.click("saves.save", "menu.deal")
    assert driver.hot_seat.setup.names[0] == "李明"
