"""The review on the screen: stepping through a hand, trying again, and the luck of the deal."""

from dataclasses import replace

import pygame

from game.engine.setup import HUMAN, Seat
from game.engine.variants.cuban import Cuban
from game.judging.review.review_text import reason, summary
from game.storage.formats.save import write_save
from game.text.translator import Translator
from tests.support.games import (
    NAMES,
    FakeWorker,
    find,
    saved,
    write_json,
)
from tests.support.reviews import BLUNDER, finished, with_move


def test_the_review_runs_in_the_background_with_progress(launch_app):
    driver = launch_app(save=BLUNDER, worker=(worker := FakeWorker(prompt=False)))
    driver.key(pygame.K_r)
    total = len(driver.app.scene.cursor.review.decisions)
    for done in range(total):
        assert f"Weighing the choices: {done} of {total}" in driver.texts()
        assert driver.view.result, "it waits at the end of the hand"
        worker.answer(done)
        driver.wait(0.1)
    assert driver.app.scene.cursor.step == 4
    assert any(text.startswith("Better, by") for text in driver.texts())


def test_a_mistake_can_be_tried_again_and_nothing_of_it_is_kept(launch_app):
    driver = launch_app(save=BLUNDER)
    driver.click("review.title")
    driver.until_reviewed()
    while driver.app.scene.cursor.step != 4:
        driver.click("review.next")
    assert any("blocks the hand, leaving you 18 pips." in text for text in driver.texts())
    driver.click("review.again")
    plays = {str(play): play for play in driver.plays}
    driver.drag_play(plays["8-0@0"])
    assert any(text.startswith("That one costs about") for text in driver.texts())
    driver.wait(30)
    assert {"8-0, your zone", "8-5, your zone", "100%"} <= set(driver.texts())
    driver.click("notice.ok")
    assert "8-0, your zone" not in driver.texts()
    driver.key(pygame.K_z)
    driver.drag_play(plays["8-5@0"])
    assert "That's the best move. Play on, or go Back." in driver.texts()
    driver.until_needed()
    assert driver.view.result.points == 75
    driver.click("review.return", "help.close")
    assert (driver.hand_is_over, driver.view) == (True, BLUNDER.match.view(0))
    assert [
        file.name for file in driver.folder.rglob("*.json") if "settings" not in file.name
    ] == []


def test_a_person_with_no_name_is_spoken_to_and_another_seat_is_named(launch_app):
    unnamed = BLUNDER.setup.with_seat(0, Seat("You", HUMAN))
    driver = launch_app(save=replace(BLUNDER, setup=unnamed))
    driver.click("review.title")
    driver.until_reviewed()
    while driver.app.scene.cursor.step != 4:
        driver.click("review.next")
    driver.wait(0.2, step=0.05)
    told = driver.app.scene.show_me.told
    assert "place:" not in reason(driver.app.scene.words, told)
    assert "In Ana's place: The 8-5 blocks" in reason(Translator("en", NAMES), told)


def test_trying_again_survives_an_undo_to_an_earlier_choice(launch_app):
    driver = launch_app(save=finished(with_move("longana", "string", "9-4@0 9-5@1 pass 7-4@0")))
    driver.click("review.title")
    driver.until_reviewed()
    driver.app.scene.cursor.go_to(0)
    driver.click("review.next", "review.next", "review.again", "table.undo")
    driver.drag_play(next(play for play in driver.plays if str(play) == "9-8@0"))
    driver.play_hand()
    assert driver.button("review.return")


def test_any_finished_hand_of_a_save_replays_and_its_hand_in_progress_stays_hidden(launch_app):
    history = find(Cuban(target=1000), lambda m: len(m.hands) == 3 and m.view(0).position.turns)
    driver = launch_app(worker=FakeWorker(prompt=False))
    write_json(driver.folder / "saves" / "a.json", write_save(saved(history)))
    driver.click("saved games", "review.title")
    assert (driver.view.hand_number, driver.app.controls.items[2].press) == (2, None)
    driver.click_text("‹", nth=0)
    driver.app.scene.cursor.go_to(0)
    driver.app.rebuild()
    driver.wait(0)
    first = history[-1].hands[0]
    for step in range(len(first.position.turns)):
        assert driver.view == history[step + 1].view(0)
        driver.click("review.on")
    assert driver.view.result == first.result

    card = driver.snapshot.regions.card
    driver.drag((card.right - 22, card.top + 50), (card.centerx, 300))
    assert abs(len(driver.view.position.turns) - len(first.position.turns) / 2) <= 0.5
    assert None in driver.view.racks
    driver.click("review.reveal")
    shown = {
        *sum(driver.view.racks, ()),
        *driver.view.position.laid,
        *driver.app.scene.cursor.hand.asleep,
    }
    assert len(shown) == 55
    driver.click_text("›", nth=1)
    assert (driver.view.seat, "Toño's choices" in driver.texts()) == (1, True)


def test_a_deal_can_be_played_again_from_another_seat(launch_app):
    driver = launch_app(save=BLUNDER)
    driver.click("review.title", "luck.title")
    driver.wait(1, step=0.05)
    texts, progress = driver.texts(), driver.app.scene.cursor.review.progress
    deal, choices, afterwards, result = (
        int(texts[texts.index(driver.phrase(f"luck.{part}")) + 1])
        for part in ("deal", "choices", "afterwards", "result")
    )
    assert (deal + choices + afterwards, sum("to win" in text for text in texts)) == (result, 1)
    assert summary(driver.app.scene.words, progress).endswith(f"costing {-choices} points")
    driver.click_text("›", nth=1)
    driver.click("luck.play")
    assert (driver.view.seat, set(driver.view.rack)) == (1, set(BLUNDER.match.hands[0].deal[1]))
    assert driver.view.racks[0] is None
    assert driver.app.scene.setup.names == BLUNDER.setup.names[::-1]
    driver.play_hand()
    driver.click("review.return")
    assert driver.scene == "ReviewScene"


def test_a_choice_lists_every_move_and_what_the_passes_had_shown(launch_app):
    driver = launch_app(save=BLUNDER)
    driver.click("review.title")
    driver.until_reviewed()
    while driver.app.scene.cursor.step != 4:
        driver.click("review.next")
    driver.click("review.options")
    texts, advice = driver.texts(), driver.app.scene.cursor.judged.advice
    for rated in advice.moves:
        at = texts.index(f"{rated.play.tile}, {'your zone' if rated.play.arm == 0 else 'Toño'}")
        assert texts[at + 1 : at + 3] == [f"{round(rated.points):+}", f"{rated.chance:.0%}"]
    assert any(text.startswith("Toño had passed on") for text in texts)


def test_show_me_plays_each_move_on_in_an_imagined_deal_and_comes_back(launch_app):
    driver = launch_app(save=BLUNDER)
    driver.click("review.title")
    driver.until_reviewed()
    driver.wait(0.2, step=0.05)
    choice = driver.view
    for button, laid in (("show.me", "8-5@0"), ("show.other", "8-0@0")):
        driver.click(button)
        driver.wait(2, step=0.25)
        assert driver.phrase("show.title") in driver.texts()
        assert str(driver.view.position.turns[4].move) == laid
    driver.key(pygame.K_ESCAPE)
    assert (driver.scene, driver.view) == ("ReviewScene", choice)


def test_a_read_lights_its_play_and_the_review_says_whether_it_was_true(launch_app):
    driver = launch_app(save=finished(with_move("cuban", "reading", "6-1@0 8-0@1")))
    driver.click("review.title")
    driver.until_reviewed()
    driver.app.scene.cursor.go_to(12)
    driver.wait(1, step=0.1)
    assert any(text.endswith("on the 8. The read was right.") for text in driver.texts())
    assert driver.snapshot.state.rings == ("6-1",)
