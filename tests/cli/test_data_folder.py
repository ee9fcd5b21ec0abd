"""`record`, `backup` and `restore`."""

import json
import shutil
import zipfile

import pytest

from game.cli import main
from game.storage import archive
from tests.support.data_folders import DATABASE, contents
from tests.support.paths import DATA


@pytest.fixture
def use(tmp_path, monkeypatch):
    """Makes a folder the data folder, as a copy of one that a release wrote if that is named."""

    def using(name, source=None):
        if source:
            shutil.copytree(DATA / source, tmp_path / name)
        monkeypatch.setattr("game.cli.data_folder.data_folder", lambda: tmp_path / name)
        return tmp_path / name

    return using


@pytest.fixture
def records(capsys):
    def printed():
        capsys.readouterr()
        assert main(["record", "--json"]) == 0
        return {
            each.pop("name"): each for each in map(json.loads, capsys.readouterr().out.splitlines())
        }

    return printed


def test_record_opens_an_earlier_releases_folder(use, records, capsys):
    use("old", "07d9512")
    figures = {"games": 6, "games_won": 5, "hands": 21, "hands_won": 11, "puzzles": 18, "ladder": 1}
    assert (records()["Ana"]["cuban"], records()["You"]["cuban"]["puzzles"]) == (figures, 2)
    main(["record"])
    assert "Ana: Cuban dominoes: won 5 of 6 games" in capsys.readouterr().out


def test_a_backup_takes_everything_but_the_phones_to_another_computer(use, records, tmp_path):
    old, file = use("old", "07d9512"), tmp_path / "Año.bak"
    assert main(["backup", str(file)]) == 0
    before = records()
    new = use("new", "da2c4cb")
    replaced = records()
    assert main(["restore", str(file)]) == 0
    assert records() == before != replaced
    assert (contents(new / "saves"), (new / "pairings.json").exists()) == (
        contents(old / "saves"),
        False,
    )
    [aside] = new.glob("before-restore-*")
    use(aside)
    assert records() == replaced


def cut_short(file):
    file.write_bytes(file.read_bytes()[:-900])


def with_a_damaged_database(file):
    with zipfile.ZipFile(file) as whole:
        label = whole.read("backup.json")
    with zipfile.ZipFile(file, "w") as damaged:
        damaged.writestr("backup.json", label)
        damaged.writestr(DATABASE, b"oops" * 2000)


def another_zip(file):
    with zipfile.ZipFile(file, "w") as other:
        other.writestr("photo.jpg", b"")


@pytest.mark.parametrize(
    "spoil",
    [
        cut_short,
        with_a_damaged_database,
        another_zip,
        lambda f: f.write_text("{}"),
        lambda f: f.unlink(),
    ],
)
def test_a_file_that_is_no_backup_changes_nothing(use, tmp_path, capsys, spoil):
    use("old", "da2c4cb")
    main(["backup", str(file := tmp_path / "all.zip")])
    spoil(file)
    before = contents(folder := use("new", "07d9512"))
    assert main(["restore", str(file)]) == 1
    assert (contents(folder), str(file) in capsys.readouterr().err) == (before, True)


@pytest.mark.parametrize("moves", range(1, 12, 2))
def test_a_restore_that_is_killed_is_finished_at_the_next_launch(
    use, records, tmp_path, monkeypatch, moves
):
    use("old", "07d9512")
    main(["backup", str(file := tmp_path / "all.zip")])
    before, left = records(), iter(range(moves))
    use("new", "da2c4cb")

    def move_or_die(move):
        if next(left, None) is None:
            raise KeyboardInterrupt
        move()

    with monkeypatch.context() as patch:
        patch.setattr(archive, "once_free", move_or_die)
        assert main(["restore", str(file)]) == 130
    assert records() == before


def test_a_backup_that_cannot_be_written_says_why(use, tmp_path, capsys):
    use("new")
    (tmp_path / "file").touch()
    assert main(["backup", str(tmp_path / "file" / "all.zip")]) == 1
    assert "all.zip" in capsys.readouterr().err


def test_a_backup_replaces_only_an_earlier_backup(use, tmp_path, capsys):
    use("old")
    (notes := tmp_path / "notes.txt").write_text("precious")
    (file := tmp_path / "all.zip").touch()
    assert [main(["backup", str(each)]) for each in (notes, tmp_path, file, file)] == [1, 1, 0, 0]
    assert notes.read_text() == "precious"
    assert f"{notes} is already there" in capsys.readouterr().err
