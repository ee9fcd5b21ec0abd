"""An unexpected error costs a screen, and not the game."""

import pygame

from game.cli import main
from game.profile.window_memory import WindowMemory
from game.storage.error_log import logging_to
from game.ui.main_loop import run_frame
from game.ui.scenes.home.home import HomeScene
from game.ui.table.table import Table
from tests.support.games import FakeWorker


def test_a_fault_at_the_table_is_logged_and_the_game_goes_on_from_the_menu(launch_app, monkeypatch):
    driver = launch_app()
    driver.click("deal cuban")
    view, log = driver.view, driver.folder / "doble-nueve.log"
    with logging_to(driver.folder), monkeypatch.context() as patch:
        patch.setattr(Table, "draw", lambda *_: 1 / 0)
        driver.app.redraw()
        run_frame(driver.app, ())
    assert any(str(log) in text for text in driver.texts())
    assert "ZeroDivisionError" in log.read_text()
    driver.click("notice.ok", "menu.continue")
    assert driver.view == view


def test_a_fault_in_the_menu_itself_says_where_the_log_is(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.cli.play.data_folder", lambda: tmp_path)
    monkeypatch.setattr("game.play.worker.Worker", FakeWorker)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests still need its fonts
    monkeypatch.setattr(HomeScene, "draw", lambda *_: 1 / 0)
    assert main([]) == 1
    said = capsys.readouterr().err
    assert str(tmp_path / "doble-nueve.log") in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in (tmp_path / "doble-nueve.log").read_text()


def test_the_coach_has_a_worker_of_its_own_and_the_windows_place_is_kept(tmp_path, monkeypatch):
    def quit_at_once(app, events):
        profiles.append(app.profile)
        app.quit()

    profiles = []
    monkeypatch.setattr("game.cli.play.data_folder", lambda: tmp_path)
    monkeypatch.setattr("game.play.worker.Worker", FakeWorker)
    monkeypatch.setattr("game.play.worker.CoachWorker", FakeWorker)
    monkeypatch.setattr("game.ui.main_loop.run_frame", quit_at_once)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    assert main([]) == 0
    assert profiles[0].work._executor is not profiles[0]._executor
    assert WindowMemory(tmp_path).place.width == 1024
