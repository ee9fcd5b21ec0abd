"""The saves with known answers in tests/data, by name."""

import json

from game.storage.formats.save import read_save
from tests.support.paths import DATA

_FILES = (DATA / "rule-cases.jsonl", DATA / "typed-cases.jsonl")
_LINES = [line for file in _FILES for line in file.read_text("utf-8").splitlines()]
CASES = {each["name"]: each for each in map(json.loads, _LINES)}


def case(name):
    return read_save(CASES[name]["save"])
