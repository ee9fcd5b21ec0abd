"""Lessons at the table."""

import pygame
import pytest

from game.engine.actions import Play
from game.engine.variants import GAMES
from game.engine.variants.longana import Longana
from game.lessons.lessons import lessons_of
from game.ui.paint import text_sprites
from game.ui.scenes.common.dialogs import NoticeScene
from tests.support.games import who


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_course_at_the_table_with_no_text_cut_short(launch_app, monkeypatch, game):
    driver, too_tall, paragraph = (
        launch_app(size=(1024, 640), language="es"),
        [],
        text_sprites.render_paragraph,
    )

    def measured(text, style, scale, room, centred):
        drawn = paragraph(text, style, scale, room, centred)
        too_tall.extend([text] * (drawn.get_height() > room[1] + 1))
        return drawn

    monkeypatch.setattr(text_sprites, "render_paragraph", measured)
    driver.click(f"learn {game}")
    driver.click("learn.next_lesson")
    for lesson in lessons_of(game):
        for step in lesson.steps:
            driver.until_taught()
            runner = driver.app.scene.runner
            runner.reply = max(step.wrong.values(), key=lambda text: len(text["es"]), default=None)
            assert step.say["es"] in driver.texts()
            driver.do_as_taught()
    assert (driver.scene, too_tall) == ("LearnScene", [])
    driver = launch_app(language="en")
    driver.click(f"learn {game}")
    assert (driver.button("learn.next_lesson"), bool(driver.button("learn.next_puzzle"))) == (
        None,
        True,
    )
    assert not list((driver.folder / "saves").glob("*")), "a lesson is no game"


def test_a_wrong_try_gets_the_rules_own_reason_and_the_tile_goes_home(launch_app):
    driver = launch_app()
    driver.click("learn longana")
    driver.click_text(lessons_of("longana")[6].title["en"])
    for _ in range(2):
        driver.do_as_taught()
    driver.until_taught()
    before, tile = driver.view, driver.app.scene.runner.wanted.tile
    driver.drag_play(Play(tile, 2))
    assert "Chucho passed on 9 before Nena, so that zone comes first." in driver.texts()
    assert (driver.view, driver.snapshot.selection) == (before, None)
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene, driver.profile.courses.done_by(who(""))) == (
        "LearnScene",
        frozenset(),
    )


@pytest.mark.parametrize("way", ["skips", "leaves", "finishes"])
def test_a_newcomer_is_offered_each_guided_hand_once_and_ends_up_in_their_game(launch_app, way):
    driver = launch_app(new=True)
    driver.click("deal longana")
    driver.click("offer.skip" if way == "skips" else "offer.take")
    if way == "leaves":
        driver.click("lesson.leave")
    while driver.scene == "LessonScene":
        driver.do_as_taught()
    assert (driver.scene, driver.view.rules, len(driver.app.scenes)) == (
        "GameScene",
        Longana(),
        2,
    )
    assert driver.profile.courses.done_by(who("")) == (
        {"longana/guided"} if way == "finishes" else set()
    )
    driver = launch_app(new=True)
    driver.click("deal longana", "table.menu", "pause.main_menu", "deal cuban")
    assert "New to Cuban dominoes?" in driver.texts()


def test_a_double_click_within_one_frame_answers_once(launch_app):
    driver = launch_app()
    driver.click("menu.learn")
    driver.click_text(lessons_of("cuban")[1].title["en"])
    driver.until_taught()
    at = driver.buttons_with("15")[0].rect.center
    for _ in range(2):
        driver.press(at)
        driver.release(at)
    assert driver.app.scene.runner.number == 2, (
        "the second click met Next, which had taken its place"
    )


def test_a_notice_can_cover_a_step_in_the_frame_that_it_comes_up(launch_app):
    driver = launch_app(new=True)
    driver.click("deal cuban")
    driver.key(pygame.K_RETURN)
    driver.until_taught()
    runner = driver.app.scene.runner
    while "move" not in runner.step.show:
        driver.until_taught()
        driver.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
        driver.app.push(NoticeScene(driver.app, "The disk is full"))
        driver.app.frame()
        driver.key(pygame.K_ESCAPE)
    assert driver.snapshot.state.arrows[0].play == runner.wanted


def test_enter_takes_the_next_lesson(launch_app):
    driver = launch_app()
    driver.click("menu.learn")
    driver.key(pygame.K_RETURN)
    assert driver.scene == "LessonScene"


def test_the_pad_shows_the_score_that_a_lesson_starts_from(launch_app):
    driver = launch_app()
    driver.app.navigator.take_lesson(lessons_of("cuban")[-1])
    driver.wait(1)
    assert {"90", "95"} <= set(driver.texts())
