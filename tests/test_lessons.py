"""Every lesson, through the engine and at the table."""

from copy import copy

import pygame
import pytest

from game.coach.advice import advise
from game.engine.actions import Pass, Play
from game.engine.variants import GAMES
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.learn.lesson_runner import LessonRunner
from game.learn.lessons import lessons_of
from game.text import rulebook
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from game.ui.paint import text_sprites
from game.ui.scenes.dialogs import NoticeScene
from tests.support.games import find, saved

LESSONS = {lesson.name: lesson for game in GAMES for lesson in lessons_of(game)}
every_lesson = pytest.mark.parametrize("name", LESSONS)


def steps_of(name, heard=None):
    """The tutor at each step, when the learner does just as they are told."""
    runner = LessonRunner(LESSONS[name], lambda events: heard is None or heard.extend(events))
    while True:
        while runner.busy:
            runner.make_a_move()
        yield runner
        if runner.at_the_end:
            return
        if runner.wanted:
            runner.attempt(runner.wanted)
        elif runner.step.answers:
            runner.answer(runner.step.right)
        else:
            runner.go_on()


@every_lesson
def test_a_lesson_is_played_and_has_an_answer_to_every_wrong_try(name):
    lesson = LESSONS[name]
    assert any(step.play for step in lesson.steps)
    texts = [lesson.title]
    for runner in steps_of(name):
        step, view = runner.step, runner.view
        texts += [step.say, *step.wrong.values()]
        tries = [("answer", answer) for answer in step.answers if answer != step.right]
        if step.play and view.rack[1:]:
            assert step.play in view.legal
            arms = range(len(view.position.board.ends)) or [None]
            moves = [Pass(), *(Play(tile, arm) for tile in view.rack for arm in arms)]
            same = [
                move
                for move in view.plays
                if view.position.plain(move) == view.position.plain(step.play)
            ]
            tries += [("attempt", move) for move in moves if move not in (step.play, *same)]
        for how, what in tries:
            trial = copy(runner)
            getattr(trial, how)(what)
            assert (trial.view, trial.number) == (view, runner.number)
            assert trial.reply
    assert all(set(text) == set(LANGUAGES) and all(text.values()) for text in texts)


@pytest.mark.parametrize("name", ["cuban/guided", "cuban/scoring"])
def test_the_script_follows_a_tile_laid_on_the_other_of_two_equal_ends(name):
    swapped = 0
    for runner in steps_of(name):
        wanted = runner.wanted
        if isinstance(wanted, Play) and wanted.arm is not None:
            other = Play(wanted.tile, 1 - wanted.arm)
            if other in runner.view.legal:
                swapped += 1
                runner.attempt(other)
                while runner.busy:
                    runner.make_a_move()
    assert swapped
    assert runner.view.result.capicua


@pytest.mark.parametrize(
    "name",
    [f"cuban/{n}" for n in ("counting", "weight", "partner", "passes", "closing")]
    + ["longana/string", "longana/blocking"],
)
def test_what_the_lessons_on_strategy_teach_is_maestros_best_move(name):
    taught = [(runner.view, runner.wanted) for runner in steps_of(name) if runner.wanted]
    assert [advise(view, effort=1).best for view, _ in taught] == [play for _, play in taught]


@pytest.mark.parametrize("game", GAMES)
def test_the_guided_hand_goes_from_the_deal_to_the_count(game):
    *_, runner = steps_of(f"{game}/guided")
    steps = list(runner.view.position.steps())
    mine = [(before.board, move) for before, (seat, move), _ in steps if seat == 0]
    plays = [(board, move) for board, move in mine if isinstance(move, Play)]
    assert (runner.lesson.before, runner.view.result.winner) == ((), 0)
    assert len(plays) < len(mine), "a pass"
    assert any(move.tile.is_double and board.salida for board, move in plays)
    if game == "longana":
        assert any(move.arm and move.arm not in board.open_zones for board, move in plays)
        assert any(board.ahead_of(zone) == (move.arm,) for board, move in plays for zone in (1, 2))
    assert f" {runner.view.result.points}." in runner.step.say["en"]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_course_at_the_table_with_no_text_cut_short(open_rig, monkeypatch, game):
    rig, too_tall, paragraph = (
        open_rig(size=(1024, 640), language="es"),
        [],
        text_sprites.render_paragraph,
    )

    def measured(text, style, scale, room, centred):
        drawn = paragraph(text, style, scale, room, centred)
        too_tall.extend([text] * (drawn.get_height() > room[1] + 1))
        return drawn

    monkeypatch.setattr(text_sprites, "render_paragraph", measured)
    rig.choose("menu.learn")
    rig.click(lessons_of(game)[0].title["es"], nth=list(GAMES).index(game))
    for lesson in lessons_of(game):
        for step in lesson.steps:
            rig.until_taught()
            runner = rig.app.scene.runner
            runner.reply = max(step.wrong.values(), key=lambda text: len(text["es"]), default=None)
            assert step.say["es"] in rig.texts()
            rig.do_as_taught()
    assert (rig.scene, too_tall) == ("LessonListScene", [])
    rig = open_rig(language="en")
    rig.click("Learn")
    assert f"{Translator('en')(f'game.{game}')}: 11 of 11 done" in rig.texts()
    assert not list((rig.folder / "saves").glob("*")), "a lesson is no game"


def test_a_wrong_try_gets_the_rules_own_reason_and_the_tile_goes_home(open_rig):
    rig = open_rig()
    rig.click("Learn")
    rig.click("First to pass")
    rig.until_taught()
    before, tile = rig.view, rig.app.scene.runner.wanted.tile
    rig.drag_play(Play(tile, 2))
    assert "Toño passed on 9 before Caridad, so that zone comes first." in rig.texts()
    assert (rig.view, rig.table.selection) == (before, None)
    rig.key(pygame.K_ESCAPE)
    assert (rig.scene, rig.profile.progress.done) == ("LessonListScene", frozenset())


@pytest.mark.parametrize("way", ["skips", "leaves", "finishes"])
def test_a_newcomer_is_offered_each_guided_hand_once_and_ends_up_in_their_game(open_rig, way):
    rig = open_rig(new=True)
    rig.click("Play Longana")
    rig.click("I know how: deal" if way == "skips" else "Guide me")
    if way == "leaves":
        rig.click("Leave the lesson")
    while rig.scene == "LessonScene":
        rig.do_as_taught()
    assert (rig.scene, rig.view.rules, len(rig.app.scenes)) == ("PlayingScene", Longana(), 2)
    assert rig.profile.progress.done == ({"longana/guided"} if way == "finishes" else set())
    rig = open_rig(new=True)
    rig.choose("menu.longana", "table.menu", "pause.main_menu", "menu.cuban")
    assert "New to Cuban dominoes?" in rig.texts()


def test_a_double_click_within_one_frame_answers_once(open_rig):
    rig = open_rig()
    rig.click("Learn")
    rig.click("The deal and the sleeping fifteen")
    rig.until_taught()
    at = rig.buttons["15"].rect.center
    for _ in range(2):
        rig.press(at)
        rig.release(at)
    assert rig.app.scene.runner.number == 2, "the second click met Next, which had taken its place"


def test_a_notice_can_cover_a_step_in_the_frame_that_it_comes_up(open_rig):
    rig = open_rig(new=True)
    rig.choose("menu.cuban")
    rig.key(pygame.K_RETURN)
    rig.until_taught()
    runner = rig.app.scene.runner
    while "move" not in runner.step.show:
        rig.until_taught()
        rig.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
        rig.app.push(NoticeScene(rig.app, "The disk is full"))
        rig.app.frame()
        rig.key(pygame.K_ESCAPE)
    assert rig.table.suggested == runner.wanted


def test_progress_opens_from_version_1_and_a_damaged_file_is_set_aside(open_rig, tmp_path):
    (file := tmp_path / "data" / "lessons.json").parent.mkdir()
    file.write_text(
        '{"format": "doble-nueve-lessons", "version": 1, "done": ["cuban/deal"], "offered": []}'
    )
    assert open_rig(new=True).profile.progress.done == {"cuban/deal"}
    file.write_text("{")
    assert any("lessons.json.unreadable-1" in text for text in open_rig(new=True).texts())


def test_the_rules_are_one_key_away_and_are_this_tables(open_rig):
    rules = Cuban(target=150, tranca_count="team", capicua="double", highest=6)
    rig = open_rig(save=saved(find(rules, lambda match: match.turn == 0)))
    rig.key(pygame.K_F1)
    page = " ".join(rig.texts())
    for said in ("The game is to 150", "the lighter team wins", "doubles the hand", "28 tiles"):
        assert said in page


@pytest.mark.parametrize("usual", [Cuban(first_opener="gorda"), Longana()], ids=GAMES)
def test_every_house_rule_changes_the_rules_page(usual):
    for rule, values in usual.choices.items():
        values = [value for value in values if value != "highest-double"]
        pages = {
            str(rulebook.parts(Translator("en"), usual.with_house_rules({rule: v}))) for v in values
        }
        assert len(pages) == len(values), rule
