"""Whole games and every way between the screens, by mouse and key events."""

from statistics import mean

import pygame
import pytest

from game.engine.events import HandEnded
from game.engine.outcome import End
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.saves.saved_games import SaveKind
from game.storage.formats.save import SavedGame, read_save
from game.storage.formats.settings import read_settings
from game.storage.json_files import read_json
from game.text import narration
from game.ui.table.count_layout import counted_tiles
from game.ui.table.layers.score_pad import written_hands
from game.ui.table.moments import moment_of
from game.ui.table.state import Tone
from game.ui.table.timeline import Step, Tempo, Timeline
from game.ui.widgets.button import ButtonStyle
from tests.support.games import TABLE_IDS, TABLES, FakeWorker, find, random_game, saved, setup_of
from tests.support.widgets import choose_text, tab_to


@pytest.mark.parametrize(("game", "how"), [("cuban", "drag_play"), ("longana", "click_play")])
def test_a_whole_game_from_one_click_on_the_menu_to_the_rematch(launch_app, game, how):
    driver = launch_app()
    driver.click(f"deal {game}")
    driver.play_game(getattr(driver, how))
    view = driver.view
    assert driver.scene == "GameOverScene"
    assert narration.game_won(driver.snapshot.words, view.rules, view.game_result) in driver.texts()
    [file] = (driver.folder / "saves").iterdir()
    assert read_save(read_json(file)).match.view(0) == view

    driver.click("over.rematch")
    assert (driver.scene, driver.view.hand_number, sum(driver.view.scores)) == (
        "GameScene",
        1,
        0,
    )
    assert driver.hot_seat.series.tally[view.game_result.side] == view.game_result.games


@pytest.mark.parametrize("seats", [2, 3])
def test_a_whole_game_of_longana_at_a_smaller_table(launch_app, seats):
    driver = launch_app()
    driver.click("set-up longana")
    driver.click("setup.seat_count", count=seats)
    driver.click("setup.rules")
    choose_text(driver, "50")
    driver.click("setup.done", "setup.deal")
    driver.play_game()
    assert driver.view.rules == Longana(seats=seats, target=50)
    assert max(driver.view.scores) >= 50


@pytest.mark.parametrize("humans", [(), (2,), (1, 3), (0, 1, 2, 3)], ids=str)
def test_any_seats_can_be_people(launch_app, humans):
    history = find(Cuban(highest=6, teams=False), lambda match: True)
    driver = launch_app(save=saved(history, humans))
    driver.play_hand()
    assert driver.hand_is_over


def test_a_hand_by_keyboard_alone(launch_app):
    def with_keys(play):
        while not driver.snapshot.selection or driver.snapshot.selection.tile != play.tile:
            driver.key(pygame.K_RIGHT)
        driver.key(pygame.K_DOWN)
        driver.key(pygame.K_UP)
        driver.key(pygame.K_RETURN)

    driver = launch_app()
    for key in ("menu.play", "game.longana", "setup.deal"):
        tab_to(driver, driver.button(key))
        driver.key(pygame.K_RETURN)
    assert driver.view.rules == Longana()
    driver.play_hand(with_keys)
    driver.key(pygame.K_RETURN)
    assert driver.view.hand_number == 2


def test_the_log_can_be_turned_back_to_the_salida(launch_app):
    history = find(Cuban(), lambda m: len(m.view(0).position.turns) > 30 and m.view(0).legal[1:])
    driver = launch_app(save=saved(history))
    (_, first), *_ = narration.hand_so_far(driver.snapshot.words, driver.view.position)
    driver.click("aid.counting", "table.log")
    assert first not in driver.texts()
    driver.click(*["table.earlier"] * 4)
    driver.send(pygame.MOUSEWHEEL, y=1)
    assert first in driver.texts()
    driver.key(pygame.K_PAGEDOWN)
    assert first not in driver.texts()


def test_nothing_moves_during_a_pause(launch_app):
    driver = launch_app(save=saved(find(Cuban(), lambda match: match.turn == 1)))
    before = driver.view
    driver.key(pygame.K_ESCAPE)
    driver.wait(60, step=10)
    assert (driver.scene, driver.view) == ("PauseScene", before)
    driver.click("pause.resume")
    assert driver.view == before
    driver.wait(1)
    assert driver.view != before
    driver.click("table.menu")
    driver.click("pause.main_menu")
    assert driver.button("menu.continue").note == "Cuban dominoes, hand 1  ·  0–0"
    driver.click("menu.quit")
    assert driver.app.scenes == []


def test_the_deal_is_shown_step_by_step(launch_app):
    driver = launch_app()
    driver.click("deal cuban")
    seen, said = [], set()
    while step := driver.snapshot.step:
        seen.append(step)
        said.update(driver.texts())
        driver.wait(0.3)
    steps = [Step.WASH, Step.DRAW, Step.REWASH, Step.DEAL, Step.SLEEP, Step.ANNOUNCE]
    assert list(dict.fromkeys(seen)) == steps
    assert {
        "The highest tile opens.",
        "The other 15 sleep. Nobody draws them.",
        "15 asleep",
    } <= said


def test_a_click_skips_the_deal_and_picks_nothing_up(launch_app):
    driver = launch_app()
    driver.click("deal cuban")
    assert driver.table.busy
    driver.click_at(driver.at_tile(driver.view.rack[0]))
    assert (driver.table.busy, driver.snapshot.selection) == (False, None)


def test_a_forced_pass_is_explained_and_then_made(launch_app):
    history = find(Cuban(), lambda match: list(map(str, match.view(0).legal)) == ["pass"])
    driver = launch_app(save=saved(history))
    numbers = " or ".join(map(str, sorted(set(driver.view.position.board.ends))))
    driver.wait(1.5)
    assert f"You have no {numbers}, so you must pass." in driver.texts()
    assert driver.snapshot.state.caption.tone is Tone.URGENT
    driver.wait(1)
    slip = f"passed: {numbers.replace(' or', ',')}"
    assert slip in driver.texts()


def test_the_winners_are_asked_who_opens(launch_app):
    rules = Cuban(next_opener="winning-team")
    driver = launch_app(
        save=saved(find(rules, lambda match: match.view(0).position.choosers == (0, 2)))
    )
    assert "Your team won. Who opens?" in driver.texts()
    driver.click("table.they_open", seat=2)
    assert driver.view.position.opener == 2


def last_move_of(launch_app, rules, wanted):
    """A rig in which the player has just laid the last tile of a hand that is `wanted`."""
    history = find(
        rules, lambda m: m.last_result and m.view(0).position.turns[-1].seat == 0 and wanted(m)
    )
    driver = launch_app(save=saved(history[:-1]))
    driver.drag_play(history[-1].view(0).position.turns[-1].move)
    return driver


def test_a_tranca_is_called_and_then_counted_tile_by_tile_and_written_down(launch_app):
    driver = last_move_of(
        launch_app, Cuban(), lambda m: m.last_result.end is End.TRANCA and m.last_result.points
    )
    result, words, spans = driver.view.result, driver.snapshot.words, driver.snapshot.timeline.spans
    told = {narration.the_count(words, result), narration.verdict(words, result)}
    driver.now = sum(spans[Step.CALL]) / 2
    assert "¡Tranca!" in driver.texts()
    assert told.isdisjoint(driver.texts())
    (start, stop), tiles = spans[Step.COUNT], [tile for _, tile in counted_tiles(result)]
    for place in range(len(tiles)):
        driver.now = start + (stop - start) * (place + 0.5) / len(tiles)
        assert str(sum(tile.pips for tile in tiles[: place + 1])) in driver.texts()
        assert written_hands(driver.snapshot) == driver.view.results[:-1]
    driver.until_needed()
    assert written_hands(driver.snapshot) == driver.view.results
    assert told <= set(driver.texts())
    driver.click("table.see_line")
    assert told.isdisjoint(driver.texts())


def test_a_domino_shows_its_last_tile_and_no_rack_is_ever_summed_as_nothing(launch_app):
    driver = last_move_of(launch_app, Longana(), lambda m: m.last_result.end is End.DOMINO)
    driver.now = driver.snapshot.timeline.start_of(Step.COUNT) + 0.01
    canvas, felt = driver.app.canvas, driver.snapshot.regions.felt
    driver.table.draw(canvas)
    on_the_felt = [each.text for each in canvas.written(0) if felt.contains(each.rect)]
    assert driver.phrase("count.last_tile") in on_the_felt
    assert "0" not in on_the_felt


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_a_usual_hand_ends_within_four_seconds_and_a_moment_takes_longer(rules):
    usual, special = [], []
    for seed in range(25):
        for match, happened in random_game(rules, seed):
            if any(isinstance(event, HandEnded) for event in happened):
                moment = moment_of(match.view(None))
                seconds = Timeline(Tempo(), happened, 0, count=moment).until
                (special if moment else usual).append(seconds)
    assert max(usual) <= 4
    assert mean(special) > mean(usual) + 1


def test_an_instruction_goes_once_it_has_been_followed_three_times(launch_app):
    driver, told = launch_app(save=saved(find(Cuban(), lambda m: m.view(0).plays))), []
    driver.play_hand(
        lambda play: (told.append(any("drag" in t for t in driver.texts())), driver.drag_play(play))
    )
    assert told[:4] == [True, True, True, False]
    assert not any(told[3:])
    stored = read_settings(read_json(driver.folder / "settings.json"))
    assert [*stored.first_plays.values()] == [3]


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_a_solo_table_at_rest_has_at_most_five_buttons(launch_app, rules):
    def count_and_play(play):
        seen.append(sum(button.look is not ButtonStyle.UNSEEN for button in driver.buttons))
        driver.drag_play(play)

    driver, seen = launch_app(save=saved(find(rules, lambda m: m.view(0).plays))), []
    driver.play_hand(count_and_play)
    assert max(seen) == 5


def test_a_capicua_and_a_pollona_are_celebrated(launch_app):
    driver = last_move_of(launch_app, Cuban(target=5), lambda m: m.result and m.last_result.capicua)
    driver.wait(1.8)
    assert {"¡Capicúa!", "¡Me pegué!"} <= set(driver.texts())
    driver.until_needed()
    driver.click("table.final_score")
    assert {"¡Pollona!", "Games tonight:  Us 2  ·  Them 0"} <= set(driver.texts())
    assert driver.wait(1, step=0.25) == 4, "confetti"
    driver.click("over.table")
    assert driver.hand_is_over


def test_there_is_no_confetti_for_being_shut_out(launch_app):
    history = find(Cuban(target=5), lambda match: match.result and match.result.side == 1)
    driver = launch_app(save=saved(history))
    driver.click("table.final_score")
    assert "¡Pollona!" in driver.texts()
    assert driver.wait(3, step=0.25) <= 1, "only the accuracy's coming draws a picture"


@pytest.mark.parametrize("leaving", ["for another game", "for the menu"])
def test_a_reply_that_comes_after_leaving_the_table_is_dropped(launch_app, leaving):
    history = find(Cuban(), lambda match: match.turn == 1)
    worker = FakeWorker(prompt=False)
    driver = launch_app(save=SavedGame(setup_of(Cuban(), level="maestro"), history), worker=worker)
    left = driver.hot_seat
    if leaving == "for another game":
        driver.app.navigator.open_game(driver.profile.saved_games.open(saved(history, humans=(1,))))
    else:
        driver.app.home()
    worker.answer(0)
    driver.wait(10, step=1)
    assert left.to_act == 1
    assert {
        game.resume().hot_seat.to_act
        for game in driver.profile.saved_games.games(SaveKind.UNFINISHED)
    } <= {1}


def test_trouble_with_files_is_shown_and_play_goes_on(launch_app, tmp_path):
    (tmp_path / "data").write_text("in the way")
    driver = launch_app()
    driver.click("menu.deal")
    assert any("nothing is reaching the disk" in text for text in driver.texts())
    driver.click("notice.ok")
    driver.play_hand()
    assert driver.hand_is_over


def test_a_worker_that_has_failed_is_told_of_at_the_table_once(launch_app):
    driver = launch_app(
        save=saved(find(Cuban(), lambda m: m.turn == 1)), worker=FakeWorker(prompt=False)
    )
    told = []
    for _ in range(2):
        turns = len(driver.view.position.turns)
        driver.wait(31)
        assert len(driver.view.position.turns) == turns + 1
        told.append(driver.phrase("prompt.worker_failed") in driver.texts())
    assert told == [True, False]
