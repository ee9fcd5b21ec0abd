"""A file in place of a command, and wildcards that the shell has left as they were."""

import json
import shutil

import pytest

from game.cli import main
from game.cli.arguments import parse_arguments
from game.cli.wildcards import expand
from game.text.translator import Translator
from tests.support.paths import SAVES


def parsed(*argv):
    return parse_arguments(argv, Translator("en"))


@pytest.mark.parametrize("file", ["night.json", r"C:\Users\Ana\night", "Nochebuena"])
def test_a_file_alone_is_played(file, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "Nochebuena").touch()
    assert parsed(file, "--seed", "3") == parsed("play", file, "--seed", "3")


def test_a_command_comes_before_a_file_of_the_same_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "replay").touch()
    assert parsed("replay", "a.json").command == "replay"


def test_a_misspelt_command_is_not_taken_for_a_file(capsys):
    with pytest.raises(SystemExit):
        parsed("repaly", "a.json")
    assert "invalid choice: 'repaly'" in capsys.readouterr().err


def test_a_pattern_gives_its_files_in_order_or_is_one_refusal(tmp_path, capsys):
    folder = shutil.copytree(SAVES, tmp_path / "saves [old]")
    assert main(["replay", "--json", str(folder / "*.txt"), str(folder / "*.json")]) == 1
    refused, *answers = map(json.loads, capsys.readouterr().out.splitlines())
    assert refused["error"] == "no file matches this pattern"
    assert [answer["scores"] for answer in answers] == [[133, 99], [72, 36], [0, 40, 0, 0]]


def test_a_name_without_a_wildcard_is_left_to_be_reported_as_missing():
    assert expand("night [2].json") == ["night [2].json"]


def test_the_window_takes_a_pattern_that_matches_one_file(capsys):
    assert parsed(str(SAVES / "lon*")).file == SAVES / "longana.json"
    with pytest.raises(SystemExit):
        parsed("play", str(SAVES / "*.json"))
    assert "matches 3 files" in capsys.readouterr().err
