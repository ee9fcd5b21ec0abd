"""Saves with known answers, each named for the rule it is about."""

import pytest

from game.cli.replay import summary
from game.storage.errors import FileError
from game.storage.formats.save import read_save
from game.text.translator import Translator
from tests.support.rule_cases import CASES

# Being refused isn't enough: it has to be for the right reason.
REFUSED_FOR = {
    "C1 one tile dealt twice": "is dealt twice",
    "C1 a short hand": "Caridad must be dealt 10 tiles, not 9",
    "C2 a tile from another hand": "doesn't hold the",
    "C3 the wrong seat opens": "must open, not",
    "C3 the same seat may not open under after_draw next": "Caridad must open, not",
    "C4 no pass while a tile fits": "may not pass",
    "C4 a tile that does not match": "doesn't fit",
    "C5 a tile after the tranca": "the hand is already over",
    "L2 a lower double opens the first hand": "must open",
    "L3 a closed zone": "zone is closed: only a double can go there",
    "L5 the later of two open zones": "so that zone comes first",
    "typed: no end for a tile that fits both": "move 3: say where the 8-7 goes: 8-7@0 or 8-7@1",
    "typed: a number that the tile lacks": "move 2: the 8-7 can't cover the number 0",
    "typed: a seat that could play is skipped": "move 3: Caridad doesn't hold the 8-0",
}


@pytest.mark.parametrize("name", [name for name in CASES if CASES[name]["expect"] != "refused"])
def test_replays_to_the_known_answer(name):
    answer = summary(read_save(CASES[name]["save"]).match)
    answer["legal"].sort()
    expected = CASES[name]["expect"]
    assert {key: answer[key] for key in expected} == expected


@pytest.mark.parametrize("name", [name for name in CASES if CASES[name]["expect"] == "refused"])
def test_is_refused(name):
    with pytest.raises(FileError) as refused:
        read_save(CASES[name]["save"])
    assert REFUSED_FOR[name] in Translator("en").file_error(refused.value)
