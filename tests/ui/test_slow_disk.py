"""The window with its real disk thread, and a disk that answers only when the test lets it."""

import os
import sqlite3
import sys
import threading
from contextlib import contextmanager, nullcontext
from unittest.mock import patch

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.play.hot_seat import Waiting
from game.profile.profile import Profile
from game.storage.database import database
from game.storage.formats import save
from game.storage.json_files import read_json
from game.ui.warm_up import warm_up
from tests.support.club import visit_daily, visit_ladders
from tests.support.data_folders import add_saves, full_disk
from tests.support.driver import Driver
from tests.support.games import FakeWorker, deal_with, played, saved, turns_of, who
from tests.support.paths import SAVES
from tests.support.tour.night import visit_friends
from tests.support.tour.pages import visit_backups
from tests.support.widgets import only_folder, turn_wheel

RULES = Cuban()
START = saved(played(RULES, deal_with(RULES, "9-5 9-1", "9-4 8-5", "9-8 8-8", "9-7 8-7"), 0))


class ThreadedDriver(Driver):
    """Each frame is followed by others until the disk has answered, unless it is `stuck`."""

    def __init__(self, folder, **options):
        super().__init__(folder, threads=True, **options)
        self.is_stuck, self._frame = False, self.app.frame
        self.app.frame = self._settled_frame
        self.wait_for_the_index()

    def wait_for_the_index(self):
        self.app.frame()
        self.profile.indexer._thread.join()
        self.app.frame()

    def _settled_frame(self):
        drew, disk = self._frame(), self.profile.disk
        # A menu looks for new files on every frame, so the disk is never done for good.
        for _ in range(0 if self.is_stuck else 6):
            disk.wait()
            drew |= self._frame()
        return drew

    @contextmanager
    def stuck(self):
        free, self.is_stuck = threading.Event(), True
        self.profile.disk.run(free.wait)
        try:
            yield
        finally:
            free.set()
            self.is_stuck = False
        self.app.frame()


@pytest.fixture
def launch(tmp_path):
    drivers = []

    def opener(**options):
        drivers.append(ThreadedDriver(tmp_path / "data", **options))
        return drivers[-1]

    yield opener
    for driver in drivers:
        driver.close()


def moves_on_disk(driver):
    [file] = (driver.folder / "saves").iterdir()
    return read_json(file)["hands"][-1]["moves"]


def test_frames_go_on_and_a_move_shows_only_once_it_is_written(launch):
    driver, heard = launch(save=START), []
    driver.hot_seat.listen(lambda events: events and heard.append(moves_on_disk(driver)))
    play = driver.plays[0]
    with driver.stuck():
        driver.drag_play(play)
        assert driver.wait(0.2, step=0.02) > 3
        assert (heard, turns_of(driver.hot_seat.view)) == ([], [])
    assert heard == [turns_of(driver.view)] == [[str(play)]]


def test_a_dropped_tile_settles_as_it_would_with_no_wait(launch, launch_app):
    seconds = []
    for opener in (launch, launch_app):
        driver = opener(save=START)
        driver.drag_play(driver.plays[0])
        seconds.append(driver.table.busy_until - driver.now)
    assert seconds[0] == seconds[1] > 0


def test_a_second_move_during_the_write_is_ignored_and_sorting_is_kept(launch):
    driver = launch(save=START)
    first, second, *_ = driver.plays
    with driver.stuck():
        for play in (first, second):
            driver.drag_play(play)
            driver.wait(1, step=0.5)
        before = driver.rack
        driver.click("table.sort")
        driver.wait(0.1)
        assert (order := driver.rack) != before
    assert moves_on_disk(driver) == turns_of(driver.view) == [str(first)]
    assert driver.rack == tuple(tile for tile in order if tile != first.tile)


def test_the_computer_waits_for_each_write_and_moves_once(launch):
    driver = launch(save=START)
    driver.drag_play(driver.plays[0])
    with driver.stuck():
        driver.wait(30, step=1)
        assert (len(turns_of(driver.view)), driver.hot_seat.waiting_for) == (1, Waiting.COMPUTER)
    assert len(moves_on_disk(driver)) == 2
    assert moves_on_disk(driver) == turns_of(driver.view)


def test_closing_waits_for_the_write_and_says_so(launch):
    driver = launch(save=START)
    with driver.stuck():
        driver.drag_play(play := driver.plays[0])
        driver.wait(0.1)
        driver.send(pygame.QUIT)
        assert driver.wait(1, step=0.1)
        assert driver.phrase("notice.waiting") in driver.texts()
    assert (driver.app.scenes, moves_on_disk(driver)) == ([], [str(play)])


def test_closing_asks_first_if_the_write_that_it_waited_for_fails(launch):
    driver = launch(save=START)
    with full_disk():
        with driver.stuck():
            driver.drag_play(driver.plays[0])
            driver.send(pygame.QUIT)
            driver.wait(1, step=0.1)
        assert (driver.scene, len(turns_of(driver.hot_seat.view))) == ("NoticeScene", 1)


def test_clicks_during_a_long_wait_do_nothing(launch, tmp_path):
    add_saves(tmp_path / "data", 1)
    driver = launch()
    with driver.stuck():
        driver.click("menu.continue")
        driver.wait(1, step=0.1)
        driver.click("menu.continue", "menu.play")
    assert [type(scene).__name__ for scene in driver.app.scenes] == ["HomeScene", "GameScene"]
    assert (driver.saved.title, len(list(driver.folder.glob("saves/*")))) == ("#0", 1)


def test_a_key_during_a_brief_wait_reaches_the_next_screen(launch):
    driver = launch()
    with driver.stuck():
        driver.click("deal cuban")
        driver.key(pygame.K_ESCAPE)
    assert driver.scene == "PauseScene"


def test_settings_change_at_once_and_are_all_written_before_the_end(launch):
    driver = launch()
    with driver.stuck():
        for name, value in (("tiles", "black"), ("pace", "brisk"), ("tiles", "cards")):
            driver.app.prefer(name, value)
            assert getattr(driver.profile.preferences, name) == value
    driver.app.prefer("pace", "relaxed")
    driver.profile.close()
    stored = Profile(driver.folder, FakeWorker()).preferences
    assert (stored.tiles, stored.pace) == ("cards", "relaxed")


def test_a_page_that_reads_the_database_comes_to_rest(launch):
    driver = launch(save=START)
    driver.play_hand()
    driver.click("table.menu", "pause.main_menu")
    for page in ("record.others", "record.games"):
        driver.click("figures", page)
        driver.wait_for_the_index()
        assert any("Ana" in text for text in driver.texts())
        assert driver.wait(1, step=0.1) == 0
        driver.app.home()
        driver.wait(0)


_watchers = []
# An audit hook can't be removed. It hears of opening, listing, renaming and deleting.
sys.addaudithook(lambda event, args: _watchers and _watchers[0](event, args))


@contextmanager
def disk_work_of_this_thread(folder):
    """Collects this thread's use of files in `folder` and of SQLite, and its replays."""
    found, thread = [], threading.current_thread()

    def note(what, args):
        if threading.current_thread() is thread:
            paths = (str(arg) for arg in args if isinstance(arg, str | os.PathLike))
            if not args or any(path.startswith(str(folder)) for path in paths):
                found.append((what, args))

    def noting(owner, name, by_path):
        def call(*args, **options):
            note(name, args[:1] if by_path else ())
            return usual(*args, **options)

        usual = getattr(owner, name)
        return patch.object(owner, name, call)

    _watchers.append(lambda event, args: args and note(event, args))
    try:
        with (
            noting(os, "stat", by_path=True),
            noting(os, "lstat", by_path=True),
            noting(sqlite3, "connect", by_path=False),
            noting(database, "transaction", by_path=False),
            noting(save, "read_hand", by_path=False),
        ):
            yield found
    finally:
        _watchers.clear()


def test_the_watch_on_the_disk_sees_files_queries_and_replays(launch_app, tmp_path):
    add_saves(tmp_path / "data", 1)
    driver = launch_app()
    with disk_work_of_this_thread(tmp_path) as found:
        driver.click("menu.continue", "table.menu", "pause.main_menu")
    assert {"open", "stat", "transaction", "read_hand"} <= {what for what, _ in found}


@pytest.mark.parametrize("visit", [visit_ladders, visit_daily, visit_friends, visit_backups])
def test_the_tour_works_with_threads_and_no_frame_touches_the_disk(launch, tmp_path, visit):
    driver = launch()
    with only_folder(driver.folder / "home"), disk_work_of_this_thread(tmp_path) as found:
        assert len(list(visit(lambda: nullcontext(driver)))) > 4
    assert found == []


def test_no_frame_touches_a_file_or_the_database_or_replays_a_save(launch, tmp_path):
    files = add_saves(tmp_path / "data", 8)
    home = tmp_path / "elsewhere"
    (dropped := tmp_path / "dropped.json").write_bytes((SAVES / "longana.json").read_bytes())
    files[0].write_text("oops")
    (spare := tmp_path / "data" / "spare" / "saves").mkdir(parents=True)
    (spare / files[0].name).write_bytes(files[1].read_bytes())
    driver = launch(new=True)
    with only_folder(home), disk_work_of_this_thread(tmp_path) as found:
        driver.click("notice.use_copy")
        driver.app.idle_tasks = warm_up(driver.app)
        driver.wait(4, step=0.1)
        driver.app.prefer("pace", "brisk")
        driver.profile.courses.note_done("cuban/deal", who("Ana"))
        driver.click("menu.continue")
        driver.play_hand()
        driver.click("table.next_hand", "table.menu", "pause.copy", "saves.save")
        driver.click("pause.main_menu", "figures", "record.games")
        driver.click("review.title")
        assert driver.scene == "ReviewScene"
        driver.key(pygame.K_ESCAPE)
        turn_wheel(driver, 2)
        driver.click("saves.rename", "saves.save", "saves.export", "files.home", "saves.save")
        driver.click("notice.ok", "saves.delete", "saves.delete", "saves.open_file")
        driver.click("notice.cancel", "saves.open")
        driver.drop(dropped)
        assert driver.view.rules.game == "longana"
        driver.send(pygame.QUIT)
        driver.app.frame()
    assert (driver.app.scenes, len(list(home.iterdir()))) == ([], 1)
    assert found == []
