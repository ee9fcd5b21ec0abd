"""Turning bytes into a document: encodings, and broken JSON."""

import json

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.storage.errors import FileError
from game.storage.json_files import as_json
from game.storage.json_parsing import parse_json
from game.text.translator import Translator
from tests.support.paths import DATA, SAVES

SAVE = json.loads((SAVES / "cuban.json").read_text("utf-8"))
WRITTEN = [json.loads(path.read_bytes()) for path in sorted((DATA / "da2c4cb").rglob("*.json"))]
UNICODE = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
)
WESTERN_NAMES = ("Ana", "Toño", "“Cuca” – 5 €", "ÿþ", "coding: utf-16")
OTHER_NAMES = ("a\u200bb", "\u200b" * 24, "\ufeff", "李明", "李明" * 300, "Иван", "😀", "Ã±")


@settings(max_examples=300)
@given(st.sampled_from(WRITTEN), st.text() | st.text("\u200b\u200d\x7f\x85\xadÃ±李"))
@example(WRITTEN[0], "\ud800")
@example(WRITTEN[0], "ñ # coding: latin-1")
def test_what_the_game_writes_reads_back_exactly(document, name):
    document = document | {"name": name}
    assert parse_json(as_json(document)) == document


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("indent", [None, 0, 2, 8, "\t"])
@pytest.mark.parametrize("ending", ["", "\n"], ids=["bare", "newline"])
def test_every_encoding_keeps_every_name(encoding, indent, ending):
    for name in WESTERN_NAMES if encoding == "cp1252" else WESTERN_NAMES + OTHER_NAMES:
        for document in (SAVE, {"format": "doble-nueve-lessons", "version": 1}):
            named = document | {"title": name}
            text = json.dumps(named, indent=indent, ensure_ascii=False) + ending
            assert parse_json(text.encode(encoding)) == named


def test_a_byte_that_windows_1252_lacks_does_not_stop_a_file_being_read():
    data = json.dumps(SAVE | {"title": "Agüero"}, ensure_ascii=False).encode("cp850")
    assert parse_json(data)["hands"] == SAVE["hands"]


@given(st.binary(max_size=80))
def test_any_bytes_are_read_or_refused_in_words(data):
    try:
        parse_json(data)
    except FileError as error:
        message = Translator("en").file_error(error)
    else:
        return
    assert message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"a": 1, // mine\n "b": 2}', "a comment at line 1, column 10"),
        ('/* mine */ {"a": 1}', "a comment at line 1, column 1"),
        ('{"a": 1}\n# mine', "a comment at line 2, column 1"),
        ('{"a": [1, 2,]}', "a trailing comma at line 1, column 12"),
        ('{\n  "a": 1,\n}', "a trailing comma at line 2, column 9"),
        ('{"a": [1,, 2]}', "broken or cut short at line 1, column 10"),
        ('{"a": "1,]', "broken or cut short at line 1, column 7"),
        ("# A heading", "broken or cut short at line 1, column 1"),
        ("]", "broken or cut short at line 1, column 1"),
    ],
)
def test_comments_and_trailing_commas_are_refused_by_name(text, message):
    with pytest.raises(FileError) as refused:
        parse_json(text.encode())
    assert message in Translator("en").file_error(refused.value)
