"""The settings page, and what each setting does at the table."""

from dataclasses import asdict

import pygame
import pytest

from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.storage.formats.preferences import CHOICES, Preferences, Section, preferences_in
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from game.ui.table.layers.rack import own_tiles
from game.ui.table.timeline import Step
from game.ui.widgets.scrolling import ScrollBar
from tests.support.games import find, saved
from tests.support.widgets import choose, choose_text, scroll_to, widgets


def a_choice(match):
    view = match.view(0)
    return 0 < len({play.tile for play in view.plays}) < len(view.rack) < 9


def a_pass(match):
    return match.view(0).legal == (Pass(),)


def pick(driver, *choices):
    """Each choice, written "name.value", on whichever page has it."""
    for choice in choices:
        name, _, value = choice.partition(".")
        section = next((each for each in Section if name in preferences_in(each)), Section.MAIN)
        driver.click(f"preference.{section}")
        if widgets(driver, ScrollBar):
            scroll_to(driver, f"preference.{name}.name")
        if name == "language":
            choose_text(driver, Translator(value)("language"))
        else:
            choose(driver, f"preference.{choice}")


def change(driver, *choices):
    """From the table to the settings and back."""
    driver.key(pygame.K_ESCAPE)
    driver.click("menu.settings")
    pick(driver, *choices)
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_choice_has_a_label_and_an_explanation(language):
    words = Translator(language)
    assert set(CHOICES) == set(asdict(Preferences()))
    for name, values in CHOICES.items():
        assert getattr(Preferences(), name) in values
        assert len({words(f"preference.{name}.{value}") for value in values}) == len(values)
        assert all(words(f"preference.{name}.{value}_note") for value in values)


def test_every_preference_is_on_the_page_of_its_section(launch_app):
    driver, shown = launch_app(), set()
    driver.click("menu.settings")
    assert driver.phrase("preference.language.name") in driver.texts()
    for section in Section:
        driver.click(f"preference.{section}")
        texts = driver.texts()
        here = {name for name in CHOICES if driver.phrase(f"preference.{name}.name") in texts}
        assert here == set(preferences_in(section))
        shown |= here
    assert shown == set(CHOICES)


def test_every_setting_is_remembered(launch_app):
    driver = launch_app()
    driver.click("menu.settings")
    pick(
        driver,
        "tiles.cards",
        "marking.unmarked",
        "passing.by_hand",
        "undo.never",
        "pace.brisk",
        "animation.slow",
        "motion.reduced",
    )
    pick(driver, "window.full_screen", "text.large", "volume.soft", "talk.off")
    assert driver.window.full_screen
    assert launch_app().profile.preferences == Preferences(
        *("cards", "unmarked", "by_hand", "by_hand", "never", "brisk", "slow", "reduced"),
        *("full_screen", "large", "soft", "off"),
    )


def test_the_language_changes_in_the_middle_of_a_hand(launch_app):
    game = saved(find(Cuban(), a_choice))
    driver = launch_app(save=game)
    change(driver, "language.es")
    changed = driver.pixels()
    assert driver.buttons_with("Ordenar")
    assert changed == launch_app(save=game).pixels()


def test_each_tile_style_looks_different_and_outlasts_a_resize(launch_app):
    driver = launch_app(save=saved(find(Cuban(), a_choice)))
    pictures = [driver.pixels()]
    for choice in ("tiles.black", "tiles.numerals", "tiles.cards"):
        change(driver, choice)
        pictures.append(driver.pixels())
    assert len(set(pictures)) == 4
    driver.resize((1100, 700))
    driver.resize((1280, 720))
    assert driver.pixels() == pictures[-1]


def test_unmarked_tiles_all_look_alike_and_can_still_be_played(launch_app):
    driver = launch_app(save=saved(find(Cuban(), a_choice)))

    def looks():
        return {(piece.dim, piece.pose.y) for piece in own_tiles(driver.snapshot)}

    assert len(looks()) == 2
    change(driver, "marking.unmarked")
    assert len(looks()) == 1
    assert not any("bright" in text for text in driver.texts())
    driver.drag_play(play := driver.plays[0])
    assert driver.view.position.turns[-1].move == play


@pytest.mark.parametrize("humans", [(0,), (0, 1)], ids=["alone", "hot-seat"])
@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_the_table_waits_for_a_knock(launch_app, humans, by):
    driver = launch_app(save=saved(find(Cuban(), a_pass), humans))
    change(driver, "passing.by_hand")
    turns = driver.view.position.turns
    driver.wait(30, step=10)
    assert driver.view.position.turns == turns
    for _ in range(2):
        if by == "keyboard":
            driver.key(pygame.K_RETURN)
        else:
            driver.click_at(driver.snapshot.regions.card_buttons.center)
    assert driver.view.position.turns == (*turns, (0, Pass()))


def deal_with_settings(launch_app, *choices):
    driver = launch_app()
    driver.click("menu.settings")
    pick(driver, *choices)
    driver.click("setup.done", "deal cuban")
    return driver


def test_the_deal_takes_as_long_as_asked(launch_app):
    slow, fast = (
        deal_with_settings(launch_app, speed).table.busy_until - 100
        for speed in ("animation.slow", "animation.fast")
    )
    assert slow / fast == pytest.approx(1.6 / 0.55)


@pytest.mark.parametrize(("motion", "still"), [("motion.reduced", True), ("motion.full", False)])
def test_with_reduced_motion_each_step_is_one_still_picture(launch_app, motion, still):
    driver = deal_with_settings(launch_app, motion)
    pictures = {}
    while driver.now < driver.table.busy_until - 0.4:
        driver.now += 0.4
        snapshot = driver.snapshot
        step = (
            snapshot.step,
            snapshot.progress(Step.DRAW) if still else None,
        )  # a draw may be repeated
        pictures.setdefault(step, set()).add(driver.pixels())
    assert {Step.DRAW, Step.ANNOUNCE} <= {step for step, _ in pictures}
    assert all(len(seen) == 1 for seen in pictures.values()) == still

    driver.until_needed()
    driver.click_play(driver.plays[0])
    assert (driver.table.moving_until < driver.now + 0.001) == still


def test_a_whole_hand_can_be_played_with_everything_changed(launch_app):
    driver = deal_with_settings(
        launch_app,
        "tiles.numerals",
        "marking.unmarked",
        "passing.by_hand",
        "animation.fast",
        "motion.reduced",
    )
    driver.play_hand()
    assert driver.hand_is_over
