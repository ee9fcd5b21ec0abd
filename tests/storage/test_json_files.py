"""Writing files while another program has them open."""

from pathlib import Path

import pytest

from game.storage import json_files
from game.storage.backed_up_file import BackedUpFile
from game.storage.errors import FileError
from game.storage.json_files import read_json
from tests.support.data_folders import open_profile
from tests.support.games import write_json


@pytest.fixture
def refuse(monkeypatch):
    """Makes a method of `Path` fail so many times. Returns the pauses that follow."""

    def refusing(method, times, winerror=32):
        usual, pauses = getattr(Path, method), []

        def attempt(*arguments, **options):
            if len(pauses) < times:
                error = PermissionError(13, "The file is in use")
                error.winerror = winerror
                raise error
            return usual(*arguments, **options)

        monkeypatch.setattr(Path, method, attempt)
        monkeypatch.setattr(json_files.time, "sleep", pauses.append)
        return pauses

    return refusing


@pytest.fixture
def file(tmp_path):
    file = BackedUpFile(open_profile(tmp_path).store, tmp_path / "a.json")
    file.write("old")
    return file


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_write_waits_for_a_scanner_on_windows(file, refuse, winerror):
    refuse("replace", 3, winerror)
    file.write("new")
    assert read_json(file.path) == "new"


@pytest.mark.parametrize(("method", "act"), [("rename", "set_aside"), ("unlink", "delete")])
def test_so_do_setting_aside_and_deleting(file, refuse, method, act):
    refuse(method, 3)
    getattr(file, act)()
    assert not file.path.exists()


@pytest.mark.parametrize(("winerror", "longest"), [(32, 0.5), (None, 0)])
def test_a_refusal_that_lasts_is_soon_reported_and_leaves_the_file(file, refuse, winerror, longest):
    pauses = refuse("replace", 1000, winerror)
    with pytest.raises(FileError):
        write_json(file.path, "new")
    assert sum(pauses) <= longest
    assert (file.read(str), list(file.path.parent.glob(".*"))) == ("old", [])
