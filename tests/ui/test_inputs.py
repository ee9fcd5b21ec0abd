"""Keys, as each system and keyboard sends them."""

import sys

import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM, KMOD_RCTRL

from game.ui.inputs import Command, DigitDown, read_input


def pressed(key, mod=0, **more):
    return read_input(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, unicode="", **more), 1)


@pytest.mark.parametrize(
    ("system", "key", "mod", "command"),
    [
        ("darwin", pygame.K_h, KMOD_LGUI, None),
        ("darwin", pygame.K_z, KMOD_LGUI, Command.UNDO),
        ("darwin", pygame.K_z, KMOD_LGUI | KMOD_LSHIFT, Command.REDO),
        ("darwin", pygame.K_z, KMOD_LCTRL, None),
        ("darwin", pygame.K_f, KMOD_LGUI | KMOD_LCTRL, Command.FULL_SCREEN),
        ("win32", pygame.K_z, KMOD_RCTRL | KMOD_NUM, Command.UNDO),
        ("win32", pygame.K_y, KMOD_LCTRL, Command.REDO),
        ("win32", pygame.K_RETURN, KMOD_LALT, Command.FULL_SCREEN),
        ("win32", pygame.K_TAB, KMOD_LALT, None),
        ("win32", pygame.K_l, KMOD_LGUI, None),
        ("linux", pygame.K_z, KMOD_LCTRL | KMOD_LSHIFT, Command.REDO),
        ("linux", pygame.K_c, KMOD_LCTRL, None),
        ("linux", pygame.K_h, KMOD_CAPS | KMOD_NUM, Command.HINT),
        ("linux", pygame.K_TAB, KMOD_LSHIFT, Command.PREVIOUS),
    ],
)
def test_modifiers_follow_the_system(monkeypatch, system, key, mod, command):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        found = pressed(key, mod)
    assert found is command


def test_a_russian_key_stands_for_the_latin_one_in_its_place():
    assert pressed(ord("\N{CYRILLIC SMALL LETTER ER}"), scancode=pygame.KSCAN_H) is Command.HINT


def test_a_latin_key_means_its_own_letter_wherever_it_is():
    assert pressed(pygame.K_z, scancode=pygame.KSCAN_Y) is Command.UNDO  # as in German
    assert pressed(ord("à"), scancode=pygame.KSCAN_0) == DigitDown(0)  # as in French
