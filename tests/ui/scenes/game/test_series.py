"""A run of games: the pad, rematches, new partners, the summary and the statistics."""

from dataclasses import replace

import pygame
import pytest

from game.engine.setup import HUMAN, Regular, Seat
from game.engine.variants.cuban import Cuban
from game.ui.scenes.night import story
from tests.support.games import find, saved, won_by_seat_0
from tests.support.judging import use_quick_judge
from tests.support.progress import finished_game


def test_the_night_goes_through_new_partners_and_continue_to_its_summary(launch_app):
    game, move = won_by_seat_0(Cuban(target=1))
    driver = launch_app(save=game)
    driver.drag_play(move)
    driver.play_game()
    driver.click("over.rematch")
    assert driver.hot_seat.series.tally == (2, 0)

    driver = launch_app()
    driver.click("menu.continue")
    assert {"games", "2"} <= set(driver.texts())
    driver.play_game()
    driver.click("partners.change")
    driver.click_text("Ramón")
    assert (driver.hot_seat.setup.names[::2], driver.hot_seat.series.tally) == (
        ("Ana", "Ramón"),
        (0, 0),
    )
    driver.play_game()
    driver.click("over.end")
    first, *later = series = driver.hot_seat.series.games
    assert len(later) == 2
    anas = sum(2 for past in series if "Ana" in past.sides[past.winner])
    assert f"won {anas}, played 3" in driver.texts()
    driver.click("summary.each_game")
    assert "A pollona counts as two games won." in driver.texts()
    assert {f"Ana and Caridad {first.scores[0]}", "Toño and Ramón 0"} <= set(driver.texts())
    driver.click("over.end")
    assert driver.scene == "HomeScene"


def test_the_pad_can_be_picked_up_and_has_every_hand(launch_app):
    driver = launch_app(
        save=saved(find(Cuban(target=1000), lambda match: len(match.results) == 23))
    )
    driver.click_at(driver.snapshot.regions.pad.center)
    numbers = set()
    for _ in range(4):
        numbers |= set(driver.texts())
        driver.key(pygame.K_PAGEUP)
    assert {str(hand) for hand in range(1, 24)} <= numbers
    driver.key(pygame.K_p)
    assert driver.snapshot.state.side_panel is None


def test_the_record_shows_a_game_that_used_undo_as_helped(launch_app):
    driver = launch_app(save=saved(find(Cuban(target=1), lambda match: match.view(0).legal[1:])))
    driver.drag_play(driver.plays[0])
    driver.key(pygame.K_z)
    driver.play_game()
    won = int(driver.view.game_result.side == 0)
    driver.click("pause.main_menu", "figures", "record.others")
    driver.click_text("Ana")
    texts = driver.texts()
    for line in ("Games won", "Won with help", "Won against Botagorda"):
        assert texts[texts.index(line) + 1] == f"{won} of 1"


def test_a_regular_keeps_their_face_in_the_summary(launch_app, monkeypatch):
    game, move = won_by_seat_0(Cuban(target=1))
    setup = game.setup.with_seat(1, Seat("Ofelia", Regular.OFELIA))
    driver = launch_app(save=replace(game, setup=setup.with_seat(2, Seat("Nena", HUMAN))))
    driver.uncover()
    driver.drag_play(move)
    driver.play_game()
    drawn = []
    monkeypatch.setattr(story, "draw_regular", lambda _, regular, __: drawn.append(regular))
    driver.click("over.end")
    assert set(drawn) == {Regular.OFELIA}


@pytest.mark.parametrize("humans", [(0,), (0, 1, 2, 3)])
def test_the_end_of_a_game_shows_each_persons_accuracy(launch_app, humans):
    driver = launch_app(save=finished_game(Cuban(), humans))
    use_quick_judge(driver)
    driver.until_needed()
    driver.click("table.final_score")
    driver.wait(30, step=0.05)
    assert sum("Accuracy" in text for text in driver.texts()) == len(humans)
