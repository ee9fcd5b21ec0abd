"""Damaged files, full disks, two windows, faults in the program, and being killed."""

import os
import time

import pygame
import pytest

from game.cli import main
from game.engine.variants.cuban import Cuban
from game.profile.profile import Profile
from game.profile.saved_games import SaveKind
from game.storage.error_log import logging_to
from game.storage.json_files import read_json
from game.ui.main_loop import run_frame
from game.ui.scenes.menus.main_menu import MainMenuScene
from game.ui.table.table import Table
from tests.soak.kills import kill_and_resume
from tests.support.games import Desk, advance, find, saved, setup_of, write_json


@pytest.mark.parametrize("damage", [b"", b"\0" * 300, b'{"format": "doble-nue'], ids=len)
@pytest.mark.parametrize("accepted", [True, False])
def test_a_damaged_save_is_set_aside_and_the_last_good_copy_offered(open_rig, damage, accepted):
    rig = open_rig()
    rig.click("Play Longana")
    rig.until_needed()
    view, [file] = rig.view, (rig.folder / "saves").iterdir()
    file.write_bytes(damage)
    rig = open_rig()
    rig.click("Use the copy" if accepted else "No, thanks")
    assert file.with_name(f"{file.name}.unreadable-1").read_bytes() == damage
    rig.click("Continue")
    assert (rig.view == view) if accepted else (rig.scene == "MainMenuScene")
    assert open_rig().scene == "MainMenuScene"
    assert accepted or read_json(next(rig.folder.rglob("*.declined-1")))["game"] == "longana"


def test_the_offer_names_what_it_holds_and_stands_until_it_is_answered(open_rig):
    rig = open_rig(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    rig.profile.note_lesson("cuban/deal")
    rig.play_hand()
    view = rig.view
    for pattern in ("lessons.json", "saves/*", "statistics/*"):
        next(rig.folder.glob(pattern)).write_text("oops")
    open_rig().profile.saved_games.people()
    rig = open_rig()
    for what in ("your finished lessons", "(Cuban dominoes, hand 1; ", "one game's statistics"):
        rig.key(pygame.K_ESCAPE)
        assert any(what in text for text in rig.texts())
        rig.click("Use the copy")
    rig.click("Continue")
    assert (rig.view, rig.profile.progress.done) == (view, {"cuban/deal"})
    assert rig.profile.saved_games.people()


def test_so_are_damaged_settings_and_statistics(open_rig):
    rig = open_rig(save=saved(find(Cuban(), lambda match: match.turn == 0)))
    rig.app.prefer("tiles", "cards")
    rig.play_hand()
    for file in (rig.folder / "settings.json", *(rig.folder / "statistics").iterdir()):
        file.write_text("oops")
    rig = open_rig()
    rig.choose("notice.use_copy", "menu.statistics", "notice.use_copy")
    assert rig.app.canvas.preferences.tiles == "cards"
    assert any(text.endswith(" of 1") for text in rig.texts())


def test_a_save_from_a_later_release_is_left_where_it_is(tmp_path):
    write_json(file := tmp_path / "saves" / "a.json", {"format": "doble-nueve", "version": 2})
    profile = Profile(tmp_path, Desk())
    assert [
        *profile.saved_games.games(SaveKind.UNFINISHED),
        *profile.saved_games.games(SaveKind.FINISHED),
    ] == []
    [(notice, restore)] = profile.notices.waiting
    assert ("update Doble Nueve" in notice, restore, file.exists()) == (True, None, True)


def test_a_full_disk_is_one_notice_and_saving_resumes_when_there_is_room(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    profile = Profile(tmp_path, Desk(), seed=1)
    session = profile.start(setup_of(Cuban(target=1000)))
    session.deal()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        profile.prefer("tiles", "black")
        profile.note_lesson("cuban/deal")
        while not session.view.result:
            advance(session)
    [(notice, _)] = profile.notices.waiting
    assert "No space left on device" in notice
    advance(session)
    assert next(profile.saved_games.games(SaveKind.UNFINISHED)).resume().view == session.view


@pytest.mark.parametrize("taking_turns", [True, False], ids=["at once", "from a stale menu"])
def test_two_windows_that_continue_one_game_each_keep_their_own(tmp_path, taking_turns):
    Profile(tmp_path, Desk(), seed=1).start(setup_of(Cuban())).deal()
    profiles = [Profile(tmp_path, Desk()) for _ in range(2)]
    listed = [next(profile.saved_games.games(SaveKind.UNFINISHED)) for profile in profiles]
    sessions = [game.resume() for game in listed]
    for window in (0, 1, 0, 1, 0) if taking_turns else (0, 0, 0, 1, 1):
        advance(sessions[window])
    kept = {game.resume().view for game in profiles[0].saved_games.games(SaveKind.UNFINISHED)}
    assert kept == {session.view for session in sessions}
    assert len(kept) == 2
    assert [len(profile.notices.waiting) for profile in profiles] == [0, 1]


def test_two_windows_keep_each_others_settings_and_lessons(tmp_path):
    one, other = Profile(tmp_path, Desk()), Profile(tmp_path, Desk())
    one.prefer("tiles", "cards")
    one.note_lesson("a")
    other.set_language("es")
    other.note_lesson("b")
    later = Profile(tmp_path, Desk())
    assert (later.preferences.tiles, later.language) == ("cards", "es")
    assert later.progress.done == {"a", "b"}


def test_a_fault_at_the_table_is_logged_and_the_game_goes_on_from_the_menu(open_rig, monkeypatch):
    rig = open_rig()
    rig.click("Play Cuban dominoes")
    view, log = rig.view, rig.folder / "doble-nueve.log"
    with logging_to(rig.folder), monkeypatch.context() as patch:
        patch.setattr(Table, "draw", lambda *_: 1 / 0)
        rig.app.redraw()
        run_frame(rig.app, ())
    assert any(str(log) in text for text in rig.texts())
    assert "ZeroDivisionError" in log.read_text()
    rig.choose("notice.ok", "menu.continue")
    assert rig.view == view


def test_a_fault_in_the_menu_itself_says_where_the_log_is(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("game.cli.commands.data_folder", lambda: tmp_path)
    monkeypatch.setattr("game.play.worker.Worker", Desk)
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests still need its fonts
    monkeypatch.setattr(MainMenuScene, "draw", lambda *_: 1 / 0)
    assert main([]) == 1
    said = capsys.readouterr().err
    assert str(tmp_path / "doble-nueve.log") in said
    assert "Traceback" not in said
    assert "ZeroDivisionError" in (tmp_path / "doble-nueve.log").read_text()


def test_scraps_left_by_a_kill_are_swept_up_once_they_are_old(tmp_path):
    write_json(tmp_path / "saves" / ".new.json.1.tmp", {})
    write_json(old := tmp_path / "saves" / ".old.json.1.tmp", {})
    os.utime(old, (time.time() - 7200,) * 2)
    Profile(tmp_path, Desk())
    assert [read_json(path) or path.name for path in old.parent.iterdir()] == [".new.json.1.tmp"]


def test_killed_at_random_moments_the_game_resumes_at_its_last_move(tmp_path):
    assert kill_and_resume(tmp_path, kills=4).moves > 4
