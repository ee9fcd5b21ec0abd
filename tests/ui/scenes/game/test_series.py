"""A run of games: the pad, rematches, new partners, the summary and the statistics."""

import pygame

from game.engine.variants.cuban import Cuban
from tests.support.games import find, saved


def won_by_seat_0(rules, wanted=lambda match: True):
    """A save just before seat 0's last tile wins the game, and that tile."""

    def ends(match):
        last = match.view(0).position.turns[-1:]
        return match.result and match.last_result.winner == last[0].seat == 0 and wanted(match)

    history = find(rules, ends)
    return saved(history[:-1]), history[-1].view(0).position.turns[-1].move


def to_the_end(driver):
    driver.play_hand()
    while driver.button("table.next_hand"):
        driver.click("table.next_hand")
        driver.play_hand()
    driver.click("table.final_score")


def test_the_night_goes_through_new_partners_and_continue_to_its_summary(launch_app):
    game, move = won_by_seat_0(Cuban(target=1))
    driver = launch_app(save=game)
    driver.drag_play(move)
    to_the_end(driver)
    driver.click("over.rematch")
    assert driver.session.series.tally == (2, 0)

    driver = launch_app()
    driver.click("menu.continue")
    assert {"games", "2"} <= set(driver.texts())
    to_the_end(driver)
    driver.click("partners.change")
    driver.click_text("Ana and Ramón against Toño and Caridad")
    assert (driver.session.setup.names[::2], driver.session.series.tally) == (
        ("Ana", "Ramón"),
        (0, 0),
    )
    to_the_end(driver)
    driver.click("over.end")
    first, *later = series = driver.session.series.games
    assert len(later) == 2
    assert {f"Ana and Caridad {first.scores[0]}", "Toño and Ramón 0"} <= set(driver.texts())
    anas = sum(2 for past in series if "Ana" in past.sides[past.winner])
    assert f"{anas} games won" in driver.texts()
    driver.click("pause.main_menu")
    assert driver.scene == "MainMenuScene"


def test_the_pad_can_be_picked_up_and_has_every_hand(launch_app):
    driver = launch_app(
        save=saved(find(Cuban(target=1000), lambda match: len(match.results) == 23))
    )
    driver.click_at(driver.table.regions.pad.center)
    numbers = set()
    for _ in range(3):
        scene, driver.app.scenes[1].draw = driver.app.scene, lambda _: None  # only the pad in hand
        numbers |= set(driver.texts())
        driver.key(pygame.K_PAGEUP)
    assert {str(hand) for hand in range(1, 24)} <= numbers
    assert not driver.button("pager.back").press
    driver.key(pygame.K_p)
    assert scene not in driver.app.scenes


def test_the_statistics_page_shows_a_game_that_used_undo_as_helped(launch_app):
    driver = launch_app(save=saved(find(Cuban(target=1), lambda match: match.view(0).legal[1:])))
    driver.drag_play(driver.plays[0])
    driver.key(pygame.K_z)
    to_the_end(driver)
    won = int(driver.view.game_result.side == 0)
    driver.click("over.end", "pause.main_menu", "menu.statistics")
    texts = driver.texts()
    for line in ("Games won", "Games won with help", "Games won against Botagorda"):
        assert texts[texts.index(line) + 1] == f"{won} of 1"
