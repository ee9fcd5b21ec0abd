import json

from game.cli import main
from game.engine.setup import Regular
from tests.support.paths import SAVES


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out.splitlines()


def test_the_regulars_are_listed_weakest_first_as_json(capsys):
    listed = [json.loads(line) for line in printed(capsys, "players", "--json")]
    assert [entry["player"] for entry in listed] == list(Regular)
    assert all(list(entry) == ["player", "name", "points"] for entry in listed)
    assert listed == sorted(listed, key=lambda entry: entry["points"])
    assert listed[2]["name"] == "Pepín"


def test_the_plain_list_has_each_one_s_style(capsys):
    _heading, *lines = printed(capsys, "players")
    assert [line.split()[0] for line in lines] == list(Regular)
    assert "doubles" in lines[2]


def test_a_hint_comes_from_a_regular_in_a_save_that_seats_one(capsys, tmp_path):
    save = json.loads((SAVES / "cuban.json").read_text("utf-8"))
    save["seats"][1]["player"] = "Nena"
    (file := tmp_path / "save.json").write_text(json.dumps(save))
    [line] = printed(capsys, "hint", str(file), "--player", "chucho")
    assert "chucho" in line


def test_the_arena_takes_regulars_and_levels_together(capsys):
    options = ("--partner", "nena", "--deals", "2", "--jobs", "1", "--json")
    [line] = printed(capsys, "arena", "yuni", "botagorda", *options)
    assert json.loads(line)["lineup"] == ["yuni", "botagorda", "nena", "botagorda"]
