"""Reading and writing saves."""

import copy
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.storage.errors import FileError
from game.storage.formats.save import MAX_HANDS, read_save, write_save
from game.storage.json_files import MAX_BYTES, parse_json, read_json
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from tests.support.games import deal_with, find, played, saved, write_json
from tests.support.paths import SAVES

TEXT = (SAVES / "cuban.json").read_text("utf-8")
SAVE = json.loads(TEXT)


def complaint(data):
    with pytest.raises(FileError) as refused:
        read_save(parse_json(data))
    return Translator("en").file_error(refused.value)


def changed(path, value):
    save = place = copy.deepcopy(SAVE)
    for step in path[:-1]:
        place = place[step]
    if value is ...:
        del place[path[-1]]
    else:
        place[path[-1]] = value
    return json.dumps(save).encode()


@pytest.mark.parametrize(
    ("name", "scores"),
    [("cuban", (72, 36)), ("cuban-finished", (133, 99)), ("longana", (0, 40, 0, 0))],
)
def test_the_example_saves_load(name, scores):
    assert read_save(read_json(SAVES / f"{name}.json")).match.scores == scores


def test_every_rule_is_written_and_a_missing_one_has_its_default():
    loaded = read_save({**SAVE, "rules": {"target": 150}, "hands": []})
    assert loaded.setup.rules == Cuban(target=150)
    assert set(write_save(loaded)["rules"]) == set(Cuban.choices)


def test_the_optional_keys_survive():
    extras = {"game_id": "g", "seed": "s", "tally": (2, 1), "rack_orders": {0: ((3, 9), (5, 5))}}
    game = saved(read_save(SAVE).history, **extras)
    assert read_save(write_save(game)) == game


def test_optional_keys_that_make_no_sense_are_ignored():
    odd = {"id": [], "seed": {}, "tally": [1, "x"], "rack_order": {"0": [7]}, "comment": "hi"}
    assert read_save(SAVE | odd) == read_save(SAVE)


def test_a_deal_whose_opener_is_being_chosen_stays_out_of_the_hands():
    history = find(Cuban(next_opener="winning-team"), lambda m: m.view(None).position.choosers)
    written = write_save(saved(history))
    assert len(written["hands"]) == len(history[-1].hands) - 1
    assert read_save(written).match == history[-1]


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.replace('"moves"', '" Moves"').replace('"format"', '"FORMAT"').encode(),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"pass"', '" PASS "').replace('"cuban"', '"Cuban"').encode(),
        TEXT.replace("9-3", "3|9").replace("5-2", "2 : 5").encode(),
    ],
    ids=["bom", "utf-16", "utf-16 with no bom", "keys", "windows-1252", "crlf", "case", "tiles"],
)
def test_a_save_that_went_through_an_editor_is_the_same_game(data):
    assert read_save(parse_json(data)) == read_save(SAVE)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b" \n", "the file is empty"),
        (b'{"format":\n "dob', "broken or cut short at line 2, column 2"),
        (b"[1]", "this isn't a Doble Nueve file"),
        (b"[" * 200_000, "nested too deeply"),
        (b'{"format": ' + b"[" * 60 + b"]" * 60 + b"}", "too deeply to be a save"),
        (b"1" * 5000, "a number with thousands of digits"),
        (b" " * (MAX_BYTES + 1), "over 5 MB"),
        (b'{"a": 1, "a": 2}', '"a" is given twice'),
        (changed(["version"], 2), "this file is version 2"),
        (changed(["version"], True), '"version" must be a whole number, not true'),
        (changed(["game"], "chess"), '"game" must be "cuban" or "longana", not "chess"'),
        (changed(["rules", "spinner"], True), 'unknown rule "spinner"'),
        (changed(["rules", "score"], "\x1b[2J"), 'must be "opponents" or "all", not "\\u001b[2j"'),
        (changed(["seats", 3], ...), "this game needs 4 seats, not 3"),
        (changed(["seats", 0, "name"], 7), 'player 1: "name" must be text, not 7'),
        (changed(["hands"], ...), '"hands" is missing'),
        (changed(["hands", 0, "opener"], 4), 'hand 1: "opener" must be 0 (Ana), not 4'),
        (changed(["hands", 1, "deal", 0, 0], "10-2"), 'hand 2: "10-2" isn\'t a tile'),
        (changed(["hands", 1, "moves", 2], "x"), 'hand 2, move 3: "x" isn\'t a move'),
        (changed(["hands", 0, "moves", -1], ...), "hand 2: the hand before it isn't finished"),
        (changed(["rules", "target"], 30), "hand 2: the game is already won"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_save_gets_its_place_and_cause(data, message):
    assert message in complaint(data)


def test_too_many_hands_are_refused_before_any_is_read():
    message = complaint(changed(["hands"], [None] * (MAX_HANDS + 1)))
    assert message == "the game has 1001 hands, and a save may hold up to 1000"


def test_a_game_of_the_most_hands_loads():
    rules = Longana(seats=2, blocked="void")
    hand = played(rules, deal_with(rules, "9-9"), 0, "9-9")
    save = write_save(saved(hand))
    assert len(read_save(save | {"hands": save["hands"] * MAX_HANDS}).match.results) == MAX_HANDS


def paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(min(len(value), 4)):
            yield from paths(value[step], (*path, step))


junk = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 12)
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from(["pass", "9-9", "4-2@0", "4-2@7", "longana"]),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@settings(max_examples=500)
@given(st.sampled_from(list(paths(SAVE))[1:]), junk | st.just(...))
def test_a_mutated_save_loads_whole_or_is_refused_in_words(path, value):
    try:
        loaded = read_save(parse_json(changed(path, value)))
    except FileError as error:
        messages = {Translator(language).file_error(error) for language in LANGUAGES}
    else:
        assert read_save(write_save(loaded)) == loaded
        return
    assert len(messages) == len(LANGUAGES)
    assert all(message.isprintable() for message in messages)


def test_any_name_is_kept_as_written(tmp_path):
    names = ("José Ñ", "<b>%{x}", "\x00\ud800", "")
    write_json(tmp_path / "a.json", write_save(saved(read_save(SAVE).history, names=names)))
    assert read_save(read_json(tmp_path / "a.json")).setup.names == names


def test_a_write_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    write_json(tmp_path / "a.json", {"move": 1})
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(FileError) as failed:
        write_json(tmp_path / "a.json", {"move": 2})
    assert "No space left on device" in Translator("en").file_error(failed.value)
    assert [read_json(path) for path in tmp_path.iterdir()] == [{"move": 1}]
