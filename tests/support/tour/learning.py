"""The tour's visits to lessons, hints, reviews, puzzles and drills."""

import pygame

from game.lessons.lessons import lessons_of
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from tests.support.exercises import visit_drills, visit_mistakes, visit_puzzles
from tests.support.games import saved
from tests.support.paths import SAVES
from tests.support.progress import visit_game_review, visit_tutor
from tests.support.reviews import READABLE, finished, with_move


def _learning(opened):
    with opened(new=True) as driver:
        driver.click("deal longana")
        yield "offer", driver
        driver.click("offer.take")
        for _ in range(4):
            driver.do_as_taught()
        driver.until_taught()
        yield "guided-longana", driver
    with opened() as driver:
        driver.click("learn cuban")
        driver.click_text(lessons_of("cuban")[6].title[driver.profile.language])
        driver.until_taught()
        driver.click_text("3")
        yield "lesson-question", driver
        driver.do_as_taught()
        driver.until_taught()
        driver.drag_play(driver.plays[-1])
        driver.wait(1)
        yield "lesson-wrong", driver
        driver.do_as_taught()
        driver.until_taught()
        driver.key(pygame.K_ESCAPE)
        yield "course", driver


def _helping(opened):
    for game in ("cuban", "longana"):
        with opened(read_save(read_json(SAVES / f"{game}.json"))) as driver:
            driver.key(pygame.K_h)
            yield f"{game}-hint", driver
            driver.key(pygame.K_h)
            driver.click("aid.counting")
            if game == "cuban":
                driver.click("counting.show")
            driver.wait(0)
            yield f"{game}-counting", driver
            if game == "longana":
                driver.click("aid.planner")
                driver.click_at(driver.at_tile(driver.plays[0].tile))
                driver.wait(1)
                yield "planner", driver


def _reviewing(opened):
    with opened(read_save(read_json(SAVES / "longana.json"))) as driver:
        driver.click("table.menu", "review.title")
        yield "review-working", driver
        driver.until_reviewed()
        driver.wait(0.2, step=0.05)
        driver.click("review.reveal")
        yield "review", driver
        driver.click("show.me")
        driver.click_at(driver.snapshot.regions.felt.center)
        yield "review-show-me", driver
        driver.click("show.other", "show.stop")
        driver.click("review.options")
        yield "review-options", driver
        driver.click("review.options", "review.again")
        yield "practice", driver
        driver.drag_play(driver.plays[0])
        driver.wait(0.8)
        yield "practice-verdict", driver
        driver.click("setup.back")
        driver.click("luck.title")
        driver.wait(0.2, step=0.05)
        yield "luck", driver
    with opened(finished(with_move("cuban", "reading", "6-1@0 8-0@1"))) as driver:
        driver.click("review.title")
        driver.until_reviewed()
        driver.app.scene.cursor.go_to(12)
        driver.wait(1, step=0.1)
        yield "review-read", driver
        driver.app.scene.cursor.go_to(driver.app.scene.cursor.hand.turns)
        driver.wait(1, step=0.1)
        yield "review-end", driver
    with opened(saved(READABLE)) as driver:
        driver.key(pygame.K_h)
        yield "hint-read", driver
        driver.key(pygame.K_h)
        yield "hint-figures", driver
    with opened(saved(READABLE)) as driver:
        driver.app.prefer("estimates", "on")
        driver.key(pygame.K_c)
        driver.wait(0.5, step=0.1)
        yield "count-reads", driver
        driver.app.prefer("estimates", "off")


VISITS = (
    _learning,
    _helping,
    _reviewing,
    visit_tutor,
    visit_game_review,
    visit_puzzles,
    visit_drills,
    visit_mistakes,
)
