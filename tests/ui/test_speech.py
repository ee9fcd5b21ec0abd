"""Speech: what is said, what never is, and the voice that says it."""

import re
import sys
import time
from types import SimpleNamespace
from unittest.mock import patch

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.text.catalog import LANGUAGES
from game.ui.inputs import KEYS
from game.ui.reading.voice import Voice
from tests.support.games import find, saved
from tests.support.listener import Listener

TILE = re.compile(r"\d-\d")
ASKING = [key for key, command in KEYS.items() if command.name.startswith("SAY_")]


def a_choice(rules, humans=(0,)):
    return saved(
        find(rules, lambda m: m.view(0).plays[1:] and m.view(0).position.turns[5:]), humans
    )


@pytest.fixture
def listen(launch_app):
    return lambda **options: Listener(launch_app, **options)


def test_a_page_says_what_it_is_and_then_each_choice_as_the_focus_moves(listen):
    ear = listen(new=True)
    assert ear.heard[0] == "Doble Nueve"
    assert ear.heard[-1].startswith("Enter: Play")
    ear.go_to("Settings")
    assert ear.press(pygame.K_RETURN)[0] == "Settings"
    assert ear.go_to("Text") == "Text: Usual, chosen, Text also grows with the window."
    ear.go_to("Tiles: Coloured (a list)")
    ear.press(pygame.K_RETURN)
    assert ear.press(pygame.K_DOWN)[0].startswith("Tiles: Black")
    assert ear.press(pygame.K_LSHIFT) == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=lambda rules: rules.game)
def test_every_turn_of_a_hand_is_called_once_and_in_order(listen, rules, language):
    ear = listen(save=saved(find(rules, lambda m: m.turn is not None)), language=language)
    driver = ear.driver
    driver.app.prefer("speech", "calls")
    ear.heard.clear()
    driver.play_hand()
    laid = [str(move.tile) for _, move in driver.view.position.turns if hasattr(move, "tile")]
    assert [tile for line in ear.heard for tile in TILE.findall(line)] == laid
    assert any(str(driver.view.result.points) in line for line in ear.heard[-6:])


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=lambda rules: rules.game)
def test_the_keys_tell_the_table(listen, rules):
    ear = listen(save=a_choice(rules))
    view = ear.driver.view
    assert set(TILE.findall(*ear.press(pygame.K_t))) == set(map(str, view.rack))
    assert set(TILE.findall(*ear.press(pygame.K_w))) == {str(play.tile) for play in view.plays}
    assert set(re.findall(r"\d", *ear.press(pygame.K_e))) == set(map(str, view.position.board.ends))
    since = [move for _, move in view.position.turns[-3:] if hasattr(move, "tile")]
    assert TILE.findall(*ear.press(pygame.K_j)) == [str(move.tile) for move in since]
    assert f"Toño has {view.position.counts[1]}." in ear.press(pygame.K_k)[0]
    assert ear.press(pygame.K_o)[0].endswith("to 100.")
    assert str(ear.driver.plays[0].tile) in "".join(
        ear.press(pygame.K_RIGHT) + ear.press(pygame.K_w)
    )


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=lambda rules: rules.game)
def test_among_others_nothing_that_is_said_depends_on_a_rack(listen, rules):
    ear = listen(save=a_choice(rules, humans=(0, 1)))
    driver = ear.driver
    driver.app.prefer("hints", "always")
    driver.wait(1)
    driver.uncover()
    assert driver.view.rack
    ear.heard.clear()
    for key in (pygame.K_RIGHT, pygame.K_DOWN, pygame.K_h, pygame.K_h, pygame.K_c, pygame.K_n):
        assert ear.press(key) == []
    said = " ".join(line for key in ASKING for line in ear.press(key))
    assert "Others would hear." in said
    assert not set(TILE.findall(said)) & set(map(str, driver.view.rack))


def test_play_waits_for_the_call_and_a_key_interrupts(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda m: m.turn == 1)))
    voice = driver.app.speech.voice = SimpleNamespace(
        is_speaking=True, is_missing=False, say=lambda *_: None
    )
    voice.hush = lambda: setattr(voice, "is_speaking", False)
    driver.app.prefer("speech", "calls")
    before = driver.view
    driver.wait(20, step=0.5)
    assert driver.view == before
    driver.key(pygame.K_LSHIFT)
    driver.wait(2, step=0.5)
    assert driver.view != before


def until(wanted):
    deadline = time.monotonic() + 20
    while not wanted():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_with_no_voice_it_says_how_to_get_one_and_plays_on(launch_app):
    driver = launch_app()
    driver.app.speech.voice = Voice()
    with patch.dict(sys.modules, prism=None):
        driver.key(pygame.K_F2)
        until(lambda: driver.wait(0) >= 0 and driver.scene == "NoticeScene")
    assert driver.phrase("reading.no_voice") in driver.texts()
    assert driver.profile.preferences.speech == "off"


class Backend:
    """A system's voice that speaks until it is told that it has finished."""

    features = SimpleNamespace(
        supports_stop=True,
        supports_is_speaking=True,
        supports_set_voice=True,
        supports_get_voice_language=True,
    )
    voices_count, voice, speaking = 3, 0, False

    def __init__(self):
        self.said = []

    def get_voice_language(self, voice):
        return ("en-GB", "en-US", "es-MX")[voice]

    def speak(self, text):
        self.speaking = True
        self.said.append((text, self.voice))

    def stop(self):
        self.speaking = False


def test_the_voice_says_lines_in_turn_in_their_language_until_it_is_hushed():
    backend, voice = Backend(), Voice()
    prism = SimpleNamespace(Context=lambda: SimpleNamespace(create_best=lambda: backend))
    with patch.dict(sys.modules, prism=prism):
        for text, language in (("the 9-3", "en"), ("el 8-8", "es"), ("never", "en")):
            voice.say(text, language)
        until(lambda: backend.said)
    backend.speaking = False
    until(lambda: backend.said[1:])
    voice.hush()
    until(lambda: not backend.speaking)
    assert (backend.said, voice.is_speaking) == ([("the 9 3", 0), ("el 8 8", 2)], False)


def test_down_reaches_every_choice_that_tab_does(listen):
    ear = listen()
    ear.driver.click("menu.settings")
    count = len(ear.driver.app.controls.items)
    by_tab = [ear.press(pygame.K_TAB) for _ in range(count)]
    assert [ear.press(pygame.K_DOWN) for _ in range(count)] == by_tab


def test_the_counting_board_and_the_racks_at_the_end_are_put_into_words(listen):
    ear = listen(save=a_choice(Cuban()))
    nines = sum(9 in tile for tile in ear.driver.view.rack)
    assert any(
        re.fullmatch(rf"The 9s: \d+ unseen, {nines} yours.", s) for s in ear.press(pygame.K_c)
    )
    ear.driver.play_hand()
    left = {str(tile) for rack in ear.driver.view.result.left for tile in rack}
    assert set(TILE.findall(ear.press(pygame.K_k)[0])) == left


def test_a_clicked_tile_is_said_not_to_fit_only_if_it_does_not(launch_app):
    said = []
    driver = launch_app(save=a_choice(Cuban()), transcript=said.append)
    for tile in driver.rack:
        driver.click_at(driver.at_tile(tile))
        fits = any(play.tile == tile for play in driver.plays)
        assert said[-1] == (str(tile) if fits else f"{tile} doesn't fit.")


def test_a_lesson_that_is_heard_names_no_mark_on_the_table(launch_app):
    said = []
    driver = launch_app(transcript=said.append)
    driver.click("learn cuban", "learn.next_lesson")
    for _ in range(3):
        driver.do_as_taught()
    assert any("Now the others play" in line for line in said)
    assert not any("slip" in line for line in said)
