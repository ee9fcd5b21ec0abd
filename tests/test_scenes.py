"""Whole games and every way between the screens, by mouse and key events."""

import pygame
import pytest

from game.ai.levels import LEVELS
from game.engine.outcome import End
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.profile.saved_games import SaveKind
from game.storage.formats.save import SavedGame, read_save
from game.storage.json_files import read_json
from game.text import narration
from game.ui.scenes.game.game import open_game
from game.ui.scenes.menus.setup import SetupScene
from game.ui.table.timeline import Step
from tests.support.games import Desk, find, saved, setup_of


def finish_game(rig, how=None):
    rig.play_hand(how)
    while "Next hand" in rig.buttons:
        rig.click("Next hand")
        rig.play_hand(how)
    rig.click("Final score")


@pytest.mark.parametrize(
    ("game", "how"), [("Play Cuban dominoes", "drag_play"), ("Play Longana", "click_play")]
)
def test_a_whole_game_from_one_click_on_the_menu_to_the_rematch(open_rig, game, how):
    rig = open_rig()
    rig.click(game)
    finish_game(rig, getattr(rig, how))
    view = rig.view
    assert rig.scene == "GameOverScene"
    assert narration.game_won(rig.table.words, view.rules, view.game_result) in rig.texts()
    [file] = (rig.folder / "saves").iterdir()
    assert read_save(read_json(file)).match.view(0) == view

    rig.click("Rematch")
    assert (rig.scene, rig.view.hand_number, sum(rig.view.scores)) == ("PlayingScene", 1, 0)
    assert rig.app.scene.session.tally[view.game_result.side] == view.game_result.games


@pytest.mark.parametrize("seats", [2, 3])
def test_a_whole_game_of_longana_at_a_smaller_table(open_rig, seats):
    rig = open_rig()
    rig.click("Set up", nth=1)
    for label in (f"{seats} players", "50", "Deal"):
        rig.click(label)
    finish_game(rig)
    assert rig.view.rules == Longana(seats=seats, target=50)
    assert max(rig.view.scores) >= 50


@pytest.mark.parametrize("humans", [(), (2,), (1, 3), (0, 1, 2, 3)], ids=str)
def test_any_seats_can_be_people(open_rig, humans):
    history = find(Cuban(highest=6, teams=False), lambda match: True)
    rig = open_rig(save=saved(history, humans))
    rig.play_hand()
    assert rig.scene == "HandEndScene"


def test_a_hand_by_keyboard_alone(open_rig):
    def with_keys(play):
        while not rig.table.selection or rig.table.selection.tile != play.tile:
            rig.key(pygame.K_RIGHT)
        rig.key(pygame.K_DOWN)
        rig.key(pygame.K_UP)
        rig.key(pygame.K_RETURN)

    rig = open_rig()
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_TAB, pygame.K_RETURN):
        rig.key(key)
    assert rig.view.rules == Longana()
    rig.play_hand(with_keys)
    rig.key(pygame.K_RETURN)
    assert rig.view.hand_number == 2


def test_set_up_is_used_and_remembered(open_rig):
    rig = open_rig()
    rig.click("Set up", nth=0)
    rig.click(rig.fields[0].rect.center)
    rig.type("<b>José\u200b\ufe0f\x00 %{x}")
    rig.key(pygame.K_TAB)
    rig.type("Cuca")
    rig.click("Novato", nth=1)
    for label in ("150", "La gorda", "Opener wins", "More house rules", "Double points", "Done"):
        rig.click(label)
    assert "More house rules (1 changed)" in rig.buttons

    rig = open_rig()
    rig.click("Play Cuban dominoes")
    setup = rig.app.scene.session.setup
    assert setup.rules == Cuban(
        target=150, first_opener="gorda", tranca_tie="opener", capicua="double"
    )
    assert [seat.player for seat in setup.seats] == ["human", "novato", "veterano", "veterano"]
    assert {"<b>José %{x}", "Cuca"} <= set(rig.texts())


def test_continue_shows_the_very_same_table(open_rig):
    rig = open_rig()
    rig.click("Continue")
    assert rig.scene == "MainMenuScene"
    rig.click("Play Longana")
    for _ in range(2):
        rig.until_needed()
        rig.drag_play(rig.plays[0])
    rig.until_needed()
    rig.click(rig.at_tile(rig.view.rack[0]), button=3)
    rig.move((640, 5))
    rig.wait(1)
    before = rig.pixels()

    rig = open_rig(seed=None)
    rig.click("Continue")
    rig.move((640, 5))
    assert rig.pixels() == before


def test_a_game_left_for_another_can_be_gone_back_to(open_rig):
    rig = open_rig()
    rig.click("Play Longana")
    left = rig.view
    for label in ("Menu", "Main menu", "Play Cuban dominoes", "Menu", "Main menu"):
        rig.click(label)
    rig.click("Saved games")
    rig.click("Open", nth=1)
    assert rig.view == left


def test_the_log_can_be_turned_back_to_the_salida(open_rig):
    history = find(Cuban(), lambda m: len(m.view(0).position.turns) > 30 and m.view(0).legal[1:])
    rig = open_rig(save=saved(history))
    (_, first), *_ = narration.hand_so_far(rig.table.words, rig.view.position)
    rig.click("Log")
    assert first not in rig.texts()
    rig.click("Earlier")
    rig.send(pygame.MOUSEWHEEL, y=1)
    assert first in rig.texts()
    rig.key(pygame.K_PAGEDOWN)
    assert first not in rig.texts()


def test_nothing_moves_during_a_pause(open_rig):
    rig = open_rig(save=saved(find(Cuban(), lambda match: match.turn == 1)))
    before = rig.view
    rig.key(pygame.K_ESCAPE)
    rig.wait(60, step=10)
    assert (rig.scene, rig.view) == ("PauseScene", before)
    rig.click("Back to the table")
    assert rig.view == before
    rig.wait(1)
    assert rig.view != before
    rig.click("Menu")
    rig.click("Main menu")
    assert rig.buttons["Continue"].note == "Cuban dominoes, hand 1  ·  Us 0, Them 0"
    rig.click("Quit")
    assert rig.app.scenes == []


def test_the_deal_is_shown_step_by_step(open_rig):
    rig = open_rig()
    rig.click("Play Cuban dominoes")
    seen, said = [], set()
    while step := rig.table.snapshot().step:
        seen.append(step)
        said.update(rig.texts())
        rig.wait(0.3)
    steps = [Step.WASH, Step.DRAW, Step.REWASH, Step.DEAL, Step.SLEEP, Step.ANNOUNCE]
    assert list(dict.fromkeys(seen)) == steps
    assert {
        "The highest tile opens.",
        "The other 15 sleep. Nobody draws them.",
        "15 asleep",
    } <= said


def test_a_click_skips_the_deal_and_picks_nothing_up(open_rig):
    rig = open_rig()
    rig.click("Play Cuban dominoes")
    assert rig.table.busy
    rig.click(rig.at_tile(rig.view.rack[0]))
    assert (rig.table.busy, rig.table.selection) == (False, None)


def test_a_forced_pass_is_explained_and_then_made(open_rig):
    history = find(Cuban(), lambda match: list(map(str, match.view(0).legal)) == ["pass"])
    rig = open_rig(save=saved(history))
    numbers = " or ".join(map(str, sorted(set(rig.view.position.board.ends))))
    rig.wait(1.5)
    assert rig.texts().count(f"You have no {numbers}, so you must pass.") == 2, "table and card"
    rig.wait(1)
    assert {"¡Paso!", "You passed."} <= set(rig.texts())


def test_the_winners_are_asked_who_opens(open_rig):
    rules = Cuban(next_opener="winning-team")
    rig = open_rig(save=saved(find(rules, lambda match: match.view(0).position.choosers == (0, 2))))
    assert "Your team won. Who opens?" in rig.texts()
    rig.click("Caridad opens")
    assert rig.view.position.opener == 2


def last_move_of(open_rig, rules, wanted):
    """A rig in which the player has just laid the last tile of a hand that is `wanted`."""
    history = find(
        rules, lambda m: m.last_result and m.view(0).position.turns[-1].seat == 0 and wanted(m)
    )
    rig = open_rig(save=saved(history[:-1]))
    rig.drag_play(history[-1].view(0).position.turns[-1].move)
    return rig


def test_a_tranca_is_called_and_then_counted_clear_of_the_table(open_rig):
    rig = last_move_of(
        open_rig, Cuban(), lambda m: m.last_result.end is End.TRANCA and m.last_result.points
    )
    result, words = rig.view.result, rig.table.words
    sums = {narration.rack_sum(rack) for rack in result.left if len(rack) > 1}
    rig.wait(1.8)
    assert "¡Tranca!" in rig.texts()
    assert sums.isdisjoint(rig.texts())
    rig.until_needed()
    assert {*sums, narration.the_count(words, result), narration.verdict(words, result)} <= set(
        rig.texts()
    )
    assert not rig.table.regions.result_card.colliderect(rig.table.regions.felt)


def test_a_capicua_and_a_pollona_are_celebrated(open_rig):
    rig = last_move_of(open_rig, Cuban(target=5), lambda m: m.result and m.last_result.capicua)
    rig.wait(1.8)
    assert {"¡Capicúa!", "¡Me pegué!"} <= set(rig.texts())
    rig.until_needed()
    rig.click("Final score")
    assert {"¡Pollona!", "Games tonight:  Us 2  ·  Them 0"} <= set(rig.texts())
    assert rig.wait(1, step=0.25) == 4, "confetti"
    rig.click("See the table")
    assert rig.scene == "HandEndScene"


def test_there_is_no_confetti_for_being_shut_out(open_rig):
    history = find(Cuban(target=5), lambda match: match.result and match.result.side == 1)
    rig = open_rig(save=saved(history))
    rig.click("Final score")
    assert "¡Pollona!" in rig.texts()
    assert rig.wait(1, step=0.25) == 0


def test_set_up_describes_every_level_and_a_first_game_seats_veterano(open_rig):
    rig = open_rig()
    rig.app.push(SetupScene(rig.app, "cuban"))
    assert {rig.profile.words(f"player.{level}_note") for level in LEVELS} <= set(rig.texts())
    rig.click("Deal")
    assert [seat.player for seat in rig.app.scene.session.setup.seats[1:]] == ["veterano"] * 3


@pytest.mark.parametrize("leaving", ["for another game", "for the menu"])
def test_a_reply_that_comes_after_leaving_the_table_is_dropped(open_rig, leaving):
    history = find(Cuban(), lambda match: match.turn == 1)
    desk = Desk(prompt=False)
    rig = open_rig(save=SavedGame(setup_of(Cuban(), level="maestro"), history), desk=desk)
    left = rig.app.scene.session
    if leaving == "for another game":
        open_game(rig.app, rig.profile.saved_games.open(saved(history, humans=(1,))))
    else:
        rig.app.home()
    desk.answer(0)
    rig.wait(10, step=1)
    assert left.to_act == 1
    assert {
        game.resume().to_act for game in rig.profile.saved_games.games(SaveKind.UNFINISHED)
    } <= {1}


def test_the_language_can_be_changed(open_rig):
    rig = open_rig()
    rig.click("Español")
    rig.click("Cómo se juega")
    assert "Palabras de la mesa" in rig.texts()


def test_trouble_with_files_is_shown_and_play_goes_on(open_rig, tmp_path):
    (tmp_path / "data").write_text("in the way")
    rig = open_rig()
    rig.click("Play Longana")
    assert any("nothing is being saved" in text for text in rig.texts())
    rig.click("OK")
    rig.play_hand()
    assert rig.scene == "HandEndScene"
