"""A data folder written by the first release, which every later one must read whole.

The files in tests/data/da2c4cb must never be rewritten.
"""

import json
from dataclasses import asdict
from datetime import datetime

import pytest

from game.engine.outcome import End, GameResult
from game.engine.setup import Level, Seat, Setup
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.saves.summary import SaveKind, summary_of
from game.storage.formats.old_record import (
    GameRecord,
    GameStatistic,
    HandStatistic,
    read_record,
)
from game.storage.formats.preferences import Preferences
from game.storage.formats.save import read_save, write_save
from game.storage.formats.settings import read_settings, write_settings
from game.storage.json_files import read_json
from tests.support.games import past_game, who
from tests.support.paths import DATA
from tests.support.released import with_later_rules, without_ids

RELEASED = DATA / "da2c4cb"
FINISHED, LONGANA = "20261226-085622-c6255c3b", "20261226-085623-10a8065c"
REMATCH, COPY = "20261226-085623-31e0b6ed", "20261226-085623-a74808c7"

CUBAN_TABLE = Setup(
    Cuban(target=30, capicua="double"),
    (who("José").seat, *(Seat(name, Level.BOTAGORDA) for name in ("Toño", "Caridad", "Ramón"))),
)


def save(game_id):
    return read_save(read_json(RELEASED / "saves" / f"{game_id}.json"))


def record(game_id):
    return read_record(read_json(RELEASED / "statistics" / f"{game_id}.json"))


def moves_in_each_hand(saved):
    return [len(hand.position.turns) for hand in saved.match.hands]


def test_a_finished_game():
    saved = save(FINISHED)
    assert saved.setup == CUBAN_TABLE
    assert moves_in_each_hand(saved) == [49, 44, 45, 32]
    assert [(hand.end, hand.winner, hand.points) for hand in saved.match.results] == [
        (End.DOMINO, 2, 27),
        (End.DOMINO, 1, 14),
        (End.DOMINO, 1, 8),
        (End.TRANCA, 1, 26),
    ]
    assert (saved.match.scores, saved.match.result) == ((27, 48), GameResult(side=1))
    assert (saved.game_id, saved.seed) == (FINISHED, "87751d4ca8501e2c44dcda6a797d76de")
    assert saved.date == datetime(2026, 12, 26, 8, 56, 23)
    assert not saved.assisted


def test_a_longana_game_whose_players_changed():
    saved = save(LONGANA)
    seats = (Seat("Ana", Level.MAESTRO), who("Cuca").seat, Seat("Caridad", Level.NOVATO))
    assert saved.setup == Setup(Longana(seats=3, target=500), seats)
    assert moves_in_each_hand(saved) == [32, 33, 4]
    assert (saved.match.scores, saved.match.turn) == ((29, 0, 49), 0)
    assert {str(move) for move in saved.match.view(0).legal} == {"8-2@0", "8-0@0"}
    assert (saved.home, saved.assisted) == (0, True)


@pytest.mark.parametrize(
    ("game_id", "title", "is_copy"), [(REMATCH, "", False), (COPY, "Nochebuena", True)]
)
def test_a_rematch_and_its_named_copy(game_id, title, is_copy):
    saved = save(game_id)
    assert (saved.game_id, saved.title, saved.copy) == (game_id, title, is_copy)
    assert (saved.setup, moves_in_each_hand(saved)) == (CUBAN_TABLE, [6])
    assert [str(move) for move in saved.match.view(0).legal] == ["9-3@1"]
    assert (saved.tally, saved.home, saved.assisted) == ((0, 1), None, True)
    sides = (("José", "Caridad"), ("Toño", "Ramón"))
    assert saved.past_games == (
        past_game(sides, (27, 48), 1, 1, False, computers=saved.setup.names[1:]),
    )
    assert saved.rack_orders == {
        0: ((0, 1), (0, 2), (0, 3), (3, 4), (0, 5), (0, 6), (2, 8), (4, 8), (3, 9))
    }


@pytest.mark.parametrize(
    ("kind", "game_ids"),
    [
        (SaveKind.FINISHED, {FINISHED}),
        (SaveKind.UNFINISHED, {LONGANA, REMATCH}),
        (SaveKind.COPY, {COPY}),
    ],
)
def test_each_save_is_listed_under_its_kind(kind, game_ids):
    assert {summary_of(save(game_id)).kind for game_id in game_ids} == {kind}


def test_the_settings():
    settings = read_settings(read_json(RELEASED / "settings.json"))
    seats = (who("Ana").seat, Seat("Toño", Level.NOVATO), Seat("Caridad", Level.NOVATO))
    assert settings.language == "es"
    assert settings.setups == {
        "cuban": CUBAN_TABLE,
        "longana": Setup(Longana(seats=3, target=50), seats),
    }
    assert asdict(settings.preferences) == asdict(Preferences()) | {
        "tiles": "cards",
        "marking": "unmarked",
        "passing": "by_hand",
        "undo": "never",
        "pace": "brisk",
        "animation": "fast",
        "motion": "reduced",
        "window": "full_screen",
        "text": "large",
        "volume": "loud",
        "talk": "off",
        "guide": "off",
        "hints": "never",
        "counting": "never",
        "planner": "never",
        "estimates": "on",
    }


def test_the_statistics_of_a_finished_game():
    assert record(FINISHED) == GameRecord(
        "cuban",
        hands=tuple(
            HandStatistic("José", hand, won=hand == 1, capicua=False) for hand in (1, 2, 3, 4)
        ),
        result=(GameStatistic("José", won=False, pollona=False, against=("botagorda",)),),
    )


def test_the_statistics_of_an_unfinished_game():
    hands = tuple(HandStatistic("Ana", hand, won=hand == 1, capicua=False) for hand in (1, 2))
    assert record(LONGANA) == GameRecord("longana", hands=hands)


@pytest.mark.parametrize(
    ("pattern", "count", "read", "write"),
    [
        ("saves/*.json", 4, read_save, write_save),
        ("settings.json", 1, read_settings, write_settings),
    ],
)
def test_writing_what_was_read_adds_only_the_later_keys(pattern, count, read, write):
    paths = sorted(RELEASED.glob(pattern))
    assert len(paths) == count
    for path in paths:
        assert without_ids(write(read(read_json(path)))) == json.loads(
            with_later_rules(path.read_bytes())
        )
