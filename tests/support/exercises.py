"""Working puzzles and drills in the window, and the tour's visits to them."""

import pygame

from game.engine.variants.cuban import Cuban
from game.puzzles.drills.listing import DRILLS
from tests.support.games import setup_of
from tests.support.judging import QuickJudge, judged_game, play_hands


def open_puzzles(driver, game):
    driver.click(f"learn {game}", "exercises.puzzles")


def solving(driver):
    return driver.app.scene.solving


def play_best(driver):
    driver.drag_play(solving(driver).advice.best)
    driver.wait(1)


def play_worst(driver):
    driver.drag_play(solving(driver).advice.moves[-1].play)
    driver.wait(1)


def open_drill(driver, game):
    driver.click(f"learn {game}", f"drill.{DRILLS[game].name}.title")


def until_asked(driver):
    while driver.app.scene.is_watching:
        driver.wait(3)
    driver.wait(1)
    return driver.app.scene.drilling.drill


def mark(driver, options):
    drill = until_asked(driver)
    for option in options:
        driver.click_text(drill.label(driver.app.scene.words, option))


def visit_puzzles(opened):
    for game in DRILLS:
        with opened() as driver:
            open_puzzles(driver, game)
            yield f"puzzle-{game}", driver
            driver.key(pygame.K_l)
            yield f"puzzle-{game}-log", driver
            play_worst(driver)
            yield f"puzzle-{game}-wrong", driver
            play_best(driver)
            driver.click_at(driver.snapshot.regions.felt.center)
            yield f"puzzle-{game}-solved", driver
            driver.click("review.options")
            yield f"puzzle-{game}-moves", driver


def make_mistakes(driver, rules):
    """Play a hand badly, and have it judged. The driver needs a `QuickJudge`."""
    setup = setup_of(rules).with_seat(0, (person := driver.profile.tables.solo_player).seat)
    play_hands(driver.profile, judged_game(driver.profile, setup).hot_seat)
    return driver.profile.judging.hands.mistakes(person, rules.game)


def visit_mistakes(opened):
    with opened(judge=QuickJudge(), seed=2) as driver:  # the usual deal has been counted already
        make_mistakes(driver, Cuban())
        driver.click("menu.learn")
        yield "learn-mistakes", driver
        driver.click("exercises.mistakes", nth=0)
        yield "own-mistake", driver
        driver.click("puzzle.show")
        yield "own-mistake-answer", driver


def visit_drills(opened):
    for game in DRILLS:
        with opened() as driver:
            open_drill(driver, game)
            if driver.app.scene.is_watching:
                yield f"drill-{game}-watching", driver
            mark(driver, sorted(set(until_asked(driver).options) - until_asked(driver).answer)[:2])
            yield f"drill-{game}", driver
            driver.click("drill.check")
            yield f"drill-{game}-explained", driver
            driver.click("help.close")
    with opened() as driver:
        open_drill(driver, "cuban")
        mark(driver, until_asked(driver).answer)
        driver.click("drill.check", "drill.next")
        mark(driver, until_asked(driver).guess.likely[:1])
        yield "drill-guessing", driver
        driver.click("drill.check")
        yield "drill-guessing-explained", driver
    with opened() as driver:
        driver.click("menu.learn")
        yield "learn", driver
