"""Table talk and portraits at the table."""

import pygame

from game.engine.variants.cuban import Cuban
from tests.support.games import deal_with, find, played, saved


def test_pointing_at_a_phrase_explains_it_and_talk_can_be_turned_off(launch_app):
    deal = deal_with(Cuban(), "9-5 8-5", "9-9", "9-8", "8-7")
    driver = launch_app(save=saved(played(Cuban(), deal, 0, "9-5 9-9@0 9-8@0 8-7@0")))
    meaning = "The fat one, the 9-9. Boté: I dumped it."
    assert "¡Boté la gorda!" in driver.texts()
    assert meaning not in driver.texts()
    driver.move(
        next(tip.rect.center for tip in driver.app.canvas.tooltips if tip.term == "La gorda")
    )
    assert driver.wait(0) == 1
    assert meaning in driver.texts()
    driver.key(pygame.K_RIGHT)
    assert meaning not in driver.texts()
    driver.app.prefer("talk", "off")
    assert "¡Boté la gorda!" not in driver.texts()


def test_pointing_at_a_portrait_gives_the_level(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    driver.app.prefer("memory", "off")
    driver.wait(0)
    driver.move(next(tip.rect.center for tip in driver.app.canvas.tooltips if "Ramón" in tip.term))
    assert {"Ramón  ·  Botagorda", "Easy. Always drops its heaviest tile."} <= set(driver.texts())
