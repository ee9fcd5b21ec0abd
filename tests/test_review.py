"""After a hand: the replay, the review, trying again, and the luck of the deal."""

import json
from collections import Counter
from itertools import combinations
from random import Random

import pygame
import pytest

from game.ai.luck import worth_of_deal
from game.ai.simple import botagorda
from game.cli import main
from game.engine.match import Match
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.learn.lessons import lessons_of
from game.learn.replay import Replay
from game.learn.review import judge
from game.play.session import Session
from game.storage.formats.save import write_save
from tests.support.games import (
    Desk,
    deal_with,
    find,
    played,
    saved,
    with_hidden_tiles_changed,
    write_json,
)


def finished(history):
    history, rng = list(history), Random(0)
    while (seat := history[-1].turn) is not None:
        history.append(history[-1].act(seat, botagorda(history[-1].view(seat), rng))[0])
    return saved(history)


def with_move(game, name, moves):
    lesson = next(each for each in lessons_of(game) if each.name.endswith(name))
    before = " ".join(map(str, lesson.before))
    return played(lesson.rules, lesson.deal, lesson.opener, f"{before} {moves}")


# Seat 0 could have blocked the hand with the lightest rack, and opened it up instead.
BLUNDER = finished(with_move("longana", "blocking", "pass 8-0@0"))


@pytest.mark.parametrize(
    ("game", "name", "moves", "mistake"),
    [
        ("cuban", "closing", "9-8@1", True),
        ("cuban", "closing", "9-8@0", False),
        ("cuban", "counting", "9-5@0", True),
        ("cuban", "counting", "9-9@0", False),
        ("longana", "string", "9-8@0", True),
        ("longana", "string", "9-4@0", False),
    ],
)
def test_a_planted_blunder_is_flagged_and_the_right_move_is_not_whatever_the_seed(
    game, name, moves, mistake
):
    history = with_move(game, name, moves)
    [hand] = Replay(finished(history)).hands
    decision = next(each for each in hand.decisions((0,)) if each.step == len(history) - 3)
    first, second = (judge(decision, seed).weighed for seed in (1, 2))
    assert first.is_worse == second.is_worse == mistake
    assert abs(first.cost - second.cost) <= 3 * (first.error + second.error)


def test_a_decision_is_judged_without_hindsight():
    before = with_move("longana", "string", "")[-1]
    verdicts, endings = set(), set()
    for match in (before, with_hidden_tiles_changed(before, 0, 3)):
        game = finished([match, match.act(0, match.view(0).plays[0])[0]])
        decision = next(
            Replay(saved((*with_move("longana", "string", "")[:-1], *game.history)))
            .hands[0]
            .decisions((0,))
        )
        verdicts.add(judge(decision).weighed)
        endings.add(game.match.last_result)
    assert (len(verdicts), len(endings)) == (1, 2)


def reviewed(capsys, tmp_path, game, *options):
    write_json(file := tmp_path / "game.json", write_save(game))
    status = main(["review", str(file), *options])
    return status, capsys.readouterr().out


def test_the_command_gives_each_real_choice(capsys, tmp_path):
    status, out = reviewed(capsys, tmp_path, BLUNDER, "--json")
    decisions = json.loads(out)["decisions"]
    real = [
        (match.turn, len(match.view(0).position.turns) + 1)
        for match in BLUNDER.history[1:-1]
        if match.view(match.turn).plays[1:]
    ]
    assert (status, [(each["seat"], each["move"]) for each in decisions]) == (0, real)
    assert all(
        each["loss"] >= 0 and (each["loss"] == 0) == (each["best"] == each["played"])
        for each in decisions
    )
    blunder = next(each for each in decisions if each["played"] == "8-0@0")
    assert (blunder["best"], blunder["mistake"]) == ("8-5@0", True)

    _, out = reviewed(capsys, tmp_path, BLUNDER, "--seat", "0")
    assert "? hand 1, move 5: You played the 8-0 in your zone. Better, by" in out
    assert "Toño played" not in out


def test_the_command_skips_an_unfinished_hand_and_refuses_a_seat_that_is_not_there(
    capsys, tmp_path
):
    unfinished = saved(BLUNDER.history[:-1])
    assert reviewed(capsys, tmp_path, unfinished, "--json") == (0, '{"decisions": []}\n')
    status, out = reviewed(capsys, tmp_path, BLUNDER, "--json", "--seat", "2")
    assert (status, json.loads(out)["error"]) == (1, '"--seat" must be a seat from 0 to 1, not 2')


def test_two_equal_ends_are_no_choice():
    deal = deal_with(Cuban(), "9-9", "9-4")
    [hand] = Replay(finished(played(Cuban(), deal, 0, "9-9 9-4@1"))).hands
    assert len(hand.view(1, 1).plays) == 2
    assert 1 not in [each.step for each in hand.decisions((1,))]


def test_the_review_runs_in_the_background_with_progress(open_rig):
    rig = open_rig(save=BLUNDER, desk=(desk := Desk(prompt=False)))
    rig.key(pygame.K_r)
    total = len(rig.app.scene.review.decisions)
    for done in range(total):
        assert f"Weighing the choices: {done} of {total}" in rig.texts()
        rig.key(pygame.K_RIGHT)
        assert len(rig.view.position.turns) == done + 1
        desk.answer(done)
        rig.wait(0.1)
    assert any("mistake" in text for text in rig.texts())


def test_a_mistake_can_be_tried_again_and_nothing_of_it_is_kept(open_rig):
    rig = open_rig(save=BLUNDER)
    rig.click("Review")
    rig.until_reviewed()
    while rig.app.scene.step != 4:
        rig.click("Next choice")
    assert any("It blocks the hand, and leaves you 18 pips." in text for text in rig.texts())
    rig.click("Try it again")
    plays = {str(play): play for play in rig.plays}
    rig.drag_play(plays["8-0@0"])
    assert any(text.startswith("That one costs about") for text in rig.texts())
    rig.key(pygame.K_z)
    rig.drag_play(plays["8-5@0"])
    assert "That's the best move. Play on, or go Back." in rig.texts()
    rig.until_needed()
    assert rig.view.result.points == 75
    rig.choose("review.return", "help.close")
    assert (rig.scene, rig.view) == ("HandEndScene", BLUNDER.match.view(0))
    assert not list(rig.folder.rglob("*.json"))


def test_trying_again_survives_an_undo_to_an_earlier_choice(open_rig):
    rig = open_rig(save=finished(with_move("longana", "string", "9-4@0 9-5@1 pass 7-4@0")))
    rig.click("Review")
    rig.until_reviewed()
    rig.choose("review.next", "review.next", "review.again", "table.undo")
    rig.drag_play(next(play for play in rig.plays if str(play) == "9-8@0"))
    rig.play_hand()
    assert "To the review" in rig.buttons


def test_any_finished_hand_of_a_save_replays_and_its_hand_in_progress_stays_hidden(open_rig):
    history = find(Cuban(target=1000), lambda m: len(m.hands) == 3 and m.view(0).position.turns)
    rig = open_rig(desk=Desk(prompt=False))
    write_json(rig.folder / "saves" / "a.json", write_save(saved(history)))
    rig.choose("menu.saves", "review.title")
    assert (rig.view.hand_number, rig.app.controls.items[2].press) == (2, None)
    rig.click("‹", nth=0)
    first = history[-1].hands[0]
    for step in range(len(first.position.turns)):
        assert rig.view == history[step + 1].view(0)
        rig.click("Forward ›")
    assert rig.view.result == first.result

    card = rig.table.regions.card
    rig.drag((card.right - 22, card.top + 50), (card.centerx, 300))
    assert abs(len(rig.view.position.turns) - len(first.position.turns) / 2) <= 0.5
    assert None in rig.view.racks
    rig.click("Show all tiles")
    shown = {*sum(rig.view.racks, ()), *rig.view.position.laid, *rig.app.scene.hand.asleep}
    assert len(shown) == 55
    rig.click("›", nth=1)
    assert (rig.view.seat, "Toño's choices" in rig.texts()) == (1, True)


def test_a_deal_can_be_played_again_from_another_seat(open_rig):
    rig = open_rig(save=BLUNDER)
    rig.choose("review.title", "luck.title")
    assert sum("to win" in text for text in rig.texts()) == 2
    rig.click("Play these tiles", nth=1)
    assert (rig.view.seat, set(rig.view.rack)) == (1, set(BLUNDER.match.hands[0].deal[1]))
    assert rig.view.racks[0] is None
    rig.play_hand()
    rig.click("To the review")
    assert rig.scene == "ReviewScene"


def test_a_rack_that_lines_up_is_known_for_a_good_deal():
    rules = Longana(seats=3)
    deal = deal_with(rules, "9-9 9-8 8-7 7-6 6-5 5-4 4-3 3-2")
    worth = worth_of_deal(played(rules, deal, 0)[-1].view(0).position, deal)
    assert 0.9 < worth[0] <= sum(worth) <= 1


def test_deals_are_uniform():
    """Each tile's place, and each pair's chance of sharing a rack, by a chi-squared test."""
    rules, deals, places, pairs = Cuban(), 4000, Counter(), Counter()
    for number in range(deals):
        session = Session(saved([Match.new(rules)], seed=f"{number:032x}"), Desk(), keep=None)
        session.deal()
        for seat, rack in enumerate(session.saved.match.hands[0].racks):
            places.update((tile, seat) for tile in rack)
            pairs.update(combinations(rack, 2))
    for counted, cells, chance in ((places, 220, 10 / 55), (pairs, 1485, 4 * 45 / 1485)):
        expected, variance = deals * chance, deals * chance * (1 - chance)
        squares = sum((count - expected) ** 2 / variance for count in counted.values())
        assert len(counted) == cells
        assert abs(squares - cells) < 4 * (2 * cells) ** 0.5
