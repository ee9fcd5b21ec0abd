"""How to play."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from tests.support.games import find, saved


def test_the_rules_are_one_key_away_and_are_this_tables(launch_app):
    rules = Cuban(target=150, tranca_count="team", capicua="double", highest=6)
    driver = launch_app(save=saved(find(rules, lambda match: match.turn == 0)))
    driver.key(pygame.K_F1)
    page = " ".join(driver.texts())
    for said in ("The game is to 150", "the lighter team wins", "doubles the hand", "28 tiles"):
        assert said in page


@pytest.mark.parametrize("where", [(), ("figures",), ("deal longana",)], ids=str)
def test_the_question_mark_lists_the_keys_anywhere(launch_app, where):
    driver = launch_app()
    driver.click(*where)
    scene = driver.app.scene
    for _ in range(2):
        driver.key(pygame.K_QUOTE, pygame.KMOD_SHIFT, "?")  # where a Spanish keyboard has it
        assert "Sort your rack" in driver.texts()
    driver.key(pygame.K_ESCAPE)
    assert driver.app.scene is scene
