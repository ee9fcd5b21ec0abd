"""The settings page, and what each setting does at the table."""

from dataclasses import asdict

import pygame
import pytest

from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.profile.profile import Profile
from game.storage.formats.preferences import CHOICES, Preferences
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from game.ui.scenes.menus.settings import TABS
from game.ui.table.timeline import Step
from tests.support.games import Desk, find, saved, write_json


def a_choice(match):
    view = match.view(0)
    return 0 < len({play.tile for play in view.plays}) < len(view.rack) < 9


def a_pass(match):
    return match.view(0).legal == (Pass(),)


def pick(rig, *labels):
    """Each choice, on whichever tab has it."""
    for label in labels:
        for tab in TABS:
            if label not in rig.buttons:
                rig.choose(f"preference.{tab}")
        rig.click(label)


def change(rig, *labels):
    """From the table to the settings and back."""
    rig.key(pygame.K_ESCAPE)
    rig.click(rig.profile.words("menu.settings"))
    pick(rig, *labels)
    rig.key(pygame.K_ESCAPE)
    rig.key(pygame.K_ESCAPE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_choice_has_a_label_and_an_explanation(language):
    words = Translator(language)
    assert set(CHOICES) == set(asdict(Preferences()))
    assert {name for names in TABS.values() for name in names} == {"language", *CHOICES}
    for name, values in CHOICES.items():
        assert getattr(Preferences(), name) in values
        assert len({words(f"preference.{name}.{value}") for value in values}) == len(values)
        assert all(words(f"preference.{name}.{value}_note") for value in values)


def test_every_setting_is_remembered(open_rig):
    rig = open_rig()
    rig.click("Settings")
    pick(rig, "Cards", "Let me look", "I will knock", "Never", "Brisk", "Slow", "Reduced")
    pick(rig, "Full screen", "Large", "Soft", "Quiet")
    assert rig.window.full_screen
    assert open_rig().profile.preferences == Preferences(
        *("cards", "unmarked", "by_hand", "never", "brisk", "slow", "reduced"),
        *("full_screen", "large", "soft", "off"),
    )


@pytest.mark.parametrize(
    ("extra", "wanted"),
    [
        ({}, Preferences()),
        ({"preferences": {"tiles": " Black", "pace": [], "new": 1}}, Preferences(tiles="black")),
    ],
    ids=["before there were preferences", "with some that are unknown"],
)
def test_a_settings_file_opens_whole(tmp_path, extra, wanted):
    stored = {"format": "doble-nueve-settings", "version": 1, "language": "es", "tables": []}
    write_json(tmp_path / "settings.json", stored | extra)
    profile = Profile(tmp_path, Desk())
    assert (profile.language, profile.preferences, profile.notices.waiting) == ("es", wanted, [])


def test_the_language_changes_in_the_middle_of_a_hand(open_rig):
    game = saved(find(Cuban(), a_choice))
    rig = open_rig(save=game)
    change(rig, "Español")
    changed = rig.pixels()
    assert "Ordenar" in rig.buttons
    assert changed == open_rig(save=game).pixels()


def test_each_tile_style_looks_different_and_outlasts_a_resize(open_rig):
    rig = open_rig(save=saved(find(Cuban(), a_choice)))
    pictures = [rig.pixels()]
    for label in ("Black", "Numerals", "Cards"):
        change(rig, label)
        pictures.append(rig.pixels())
    assert len(set(pictures)) == 4
    rig.resize((1100, 700))
    rig.resize((1280, 720))
    assert rig.pixels() == pictures[-1]


def test_unmarked_tiles_all_look_alike_and_can_still_be_played(open_rig):
    rig = open_rig(save=saved(find(Cuban(), a_choice)))

    def looks():
        return {(piece.dim, piece.pose.y) for piece in rig.table.rack.pieces(rig.table.snapshot())}

    assert len(looks()) == 2
    change(rig, "Let me look")
    assert len(looks()) == 1
    assert not any("bright" in text for text in rig.texts())
    rig.drag_play(play := rig.plays[0])
    assert rig.view.position.turns[-1].move == play


@pytest.mark.parametrize("humans", [(0,), (0, 1)], ids=["alone", "hot-seat"])
@pytest.mark.parametrize("by", ["mouse", "keyboard"])
def test_the_table_waits_for_a_knock(open_rig, humans, by):
    rig = open_rig(save=saved(find(Cuban(), a_pass), humans))
    change(rig, "I will knock")
    turns = rig.view.position.turns
    rig.wait(30, step=10)
    assert rig.view.position.turns == turns
    for _ in range(2):
        if by == "keyboard":
            rig.key(pygame.K_RETURN)
        else:
            rig.click(rig.table.regions.card.center)
    assert rig.view.position.turns == (*turns, (0, Pass()))


def deal_with_settings(open_rig, *labels):
    rig = open_rig()
    rig.click("Settings")
    pick(rig, *labels, "Done", "Play Cuban dominoes")
    return rig


def test_the_deal_takes_as_long_as_asked(open_rig):
    slow, fast = (
        deal_with_settings(open_rig, speed).table.busy_until - 100 for speed in ("Slow", "Fast")
    )
    assert slow / fast == pytest.approx(1.6 / 0.55)


@pytest.mark.parametrize(("motion", "still"), [("Reduced", True), ("Full", False)])
def test_with_reduced_motion_each_step_is_one_still_picture(open_rig, motion, still):
    rig = deal_with_settings(open_rig, motion)
    pictures = {}
    while rig.now < rig.table.busy_until - 0.4:
        rig.now += 0.4
        snapshot = rig.table.snapshot()
        step = (
            snapshot.step,
            snapshot.progress(Step.DRAW) if still else None,
        )  # a draw may be repeated
        pictures.setdefault(step, set()).add(rig.pixels())
    assert {Step.DRAW, Step.ANNOUNCE} <= {step for step, _ in pictures}
    assert all(len(seen) == 1 for seen in pictures.values()) == still

    rig.until_needed()
    rig.click_play(rig.plays[0])
    assert (rig.table.moving_until < rig.now + 0.001) == still


def test_a_whole_hand_can_be_played_with_everything_changed(open_rig):
    rig = deal_with_settings(open_rig, "Numerals", "Let me look", "I will knock", "Fast", "Reduced")
    rig.play_hand()
    assert rig.scene == "HandEndScene"
