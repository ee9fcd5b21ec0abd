"""The index following the folder of saves, at once or behind the window."""

import os
import sys
import threading
from contextlib import closing
from unittest.mock import patch

import pytest

from game.ai.process_pool import ProcessPool
from game.saves import file_reader, scan, sources
from game.saves.saved_games import SaveKind
from tests.support.data_folders import add_saves, open_profile, told
from tests.support.paths import SAVES

# Only Linux allows such a name.
NOT_UTF_8 = [os.fsdecode(b"caf\xe9.json")] if sys.platform == "linux" else []


def titles(profile):
    return [game.title for game in profile.saved_games.games(SaveKind.UNFINISHED)]


def wait_for(profile):
    profile.indexer._thread.join()


@pytest.fixture
def files_read():
    with patch.object(file_reader, "read_json", side_effect=file_reader.read_json) as read:
        yield lambda: [
            call.args[0].name for call in read.call_args_list if SAVES not in call.args[0].parents
        ]


def test_saves_copied_in_by_hand_appear_and_removed_ones_go(tmp_path):
    profile = open_profile(tmp_path)
    files = add_saves(tmp_path, 3)
    profile.indexer.poll()
    assert titles(profile) == ["#2", "#1", "#0"]
    files[1].unlink()
    files[2].write_bytes((SAVES / "cuban-finished.json").read_bytes())
    profile.indexer.refresh()
    assert (titles(profile), profile.saved_games.count(SaveKind.FINISHED)) == (["#0"], 1)
    assert (profile.people.results(), told(profile)) == ([], [])


def test_a_save_is_read_once_and_not_at_every_launch(tmp_path, files_read, monkeypatch):
    monkeypatch.setattr(sources, "_PAGE", 2)
    open_profile(tmp_path)
    files = add_saves(tmp_path, 5)
    open_profile(tmp_path)
    assert titles(open_profile(tmp_path)) == ["#4", "#3", "#2", "#1", "#0"]
    assert files_read() == [file.name for file in reversed(files)]


@pytest.mark.parametrize("name", ["A.JSON", "año '; --.json", *NOT_UTF_8], ids=ascii)
def test_a_save_may_have_any_name(tmp_path, name, files_read):
    [file] = add_saves(tmp_path, 1)
    try:
        file.rename(file.with_name(name))
    except OSError:
        pytest.skip("this file system refuses the name")
    open_profile(tmp_path)
    [game] = open_profile(tmp_path).saved_games.games(SaveKind.UNFINISHED)
    assert game.resume()
    assert files_read() == [name]


def test_a_long_scan_shows_its_progress_and_the_next_launch_finishes_it(tmp_path, monkeypatch):
    open_profile(tmp_path).close()
    add_saves(tmp_path, 3 * scan.BATCH, "longana.json")
    reached, go_on, read = threading.Event(), threading.Event(), scan.Scan._read

    def pause_in_the_second_batch(self, source, batch, reader):
        if batch[0][0] == f"{2 * scan.BATCH - 1:05}.json":
            reached.set()
            go_on.wait()
        read(self, source, batch, reader)

    monkeypatch.setattr(scan.Scan, "_read", pause_in_the_second_batch)
    profile = open_profile(tmp_path, in_background=True)
    assert reached.wait(60)
    assert profile.indexer.progress == (scan.BATCH, 3 * scan.BATCH)
    assert titles(profile)[0] == f"#{3 * scan.BATCH - 1}"
    profile.indexer._stopping.set()
    go_on.set()
    profile.close()

    with closing(open_profile(tmp_path, in_background=True)) as profile:
        wait_for(profile)
        assert (len(titles(profile)), profile.indexer.progress) == (3 * scan.BATCH, None)


def test_a_launch_lists_no_folder_of_games_in_the_windows_own_thread(tmp_path, monkeypatch):
    add_saves(tmp_path, 1)
    listed = set()

    def noting(usual):
        def list_folder(path):
            listed.add((threading.current_thread().name, os.path.basename(path)))  # noqa: PTH119
            return usual(path)

        return list_folder

    for name in ("scandir", "listdir"):
        monkeypatch.setattr(os, name, noting(getattr(os, name)))
    with closing(open_profile(tmp_path, in_background=True)) as profile:
        wait_for(profile)
    assert {thread for thread, folder in listed if folder in ("saves", "statistics")} == {"indexer"}


def test_a_save_that_is_still_being_copied_is_not_taken_for_damage(tmp_path, monkeypatch):
    [file] = add_saves(tmp_path, 1)
    whole = file.read_bytes()
    file.write_bytes(whole[:100])
    monkeypatch.setattr(scan, "_SETTLING", 3600)
    monkeypatch.setattr(scan.time, "sleep", lambda _: file.write_bytes(whole))
    with closing(open_profile(tmp_path, in_background=True)) as profile:
        wait_for(profile)
        assert (titles(profile), told(profile)) == (["#0"], [])


def test_without_a_process_the_thread_reads_the_saves(tmp_path, monkeypatch):
    add_saves(tmp_path, scan.BATCH + 1, "longana.json")
    with (
        patch.object(ProcessPool, "submit", side_effect=OSError),
        closing(open_profile(tmp_path, in_background=True)) as profile,
    ):
        wait_for(profile)
        assert len(titles(profile)) == scan.BATCH + 1
