"""The page after a game."""

from dataclasses import replace

import pygame

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.judging.judge import Judge
from game.judging.review.game_review import GameReview
from game.play.replay import Replay
from game.play.work_queue import WorkQueue
from game.storage.formats.help import Help, HelpKind
from tests.support.judging import QuickJudge, quick_judge
from tests.support.progress import finished_game, until_game_is_reviewed

GAME = finished_game(Cuban())


def reviewed(game):
    review = GameReview(Judge(WorkQueue(QuickJudge())), Replay(game), 0)
    while review.judged < review.choices:
        review.update()
    return review


def test_the_graph_ends_at_the_final_score():
    review, (ours, theirs) = reviewed(GAME), GAME.match.scores
    assert (review.leads[0], review.leads[-1]) == (0, ours - theirs)
    times = [each.when for each in review.graphed]
    assert times == sorted(set(times))


def test_among_several_the_graph_ends_at_the_lead_over_the_best_rival():
    game = finished_game(Longana(target=150))
    own, *others = game.match.scores
    assert len(set(others)) > 1
    assert reviewed(game).leads[-1] == own - max(others)


def test_a_hinted_move_is_not_the_best_move():
    best = reviewed(GAME).best
    position = best.judged.advice.view.position
    moves = tuple(turn.move for turn in position.turns)
    hint = Help(HelpKind.HINT, best.hand.number, position.opener, moves)
    other = reviewed(replace(GAME, assisted=True, help=(hint,))).best
    assert other.judged != best.judged
    assert other.margin <= best.margin


def test_each_card_opens_the_table_at_its_move_with_no_more_judging(launch_app):
    driver = launch_app(save=GAME, judge=(worker := QuickJudge()))
    driver.until_needed()
    driver.click("table.final_score", "game_review.open")
    until_game_is_reviewed(driver)
    searches, shown = len(worker.searches()), []
    see = driver.phrase("game_review.see", number="")
    for place in range(4):
        driver.click_at([b for b in driver.buttons if b.label.startswith(see)][place].rect.center)
        assert driver.scene == "ReviewScene"
        shown.append(driver.app.scene.cursor.judged.weighed.cost)
        driver.key(pygame.K_ESCAPE)
    decisions = [each for hand in Replay(GAME).hands for each in hand.decisions((0,))]
    costs = sorted((quick_judge(each).weighed.cost for each in decisions), reverse=True)
    assert shown == [*costs[:3], 0]
    assert len(worker.searches()) == searches == len(decisions)


def test_a_finished_save_is_reviewed_as_a_whole_first(launch_app):
    driver = launch_app(save=replace(GAME, history=GAME.history[:-1]), judge=QuickJudge())
    driver.play_hand()
    driver.click("table.menu", "pause.main_menu", "saved games", "saves.finished", "review.title")
    assert driver.scene == "GameReviewScene"
    driver.click("game_review.each_hand")
    assert driver.app.scene.cursor.hand.number == 1
