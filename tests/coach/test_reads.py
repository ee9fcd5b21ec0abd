"""Reads: which are said, of whom, and in what words."""

from statistics import fmean

import pytest

from game.coach.counting import passed_on
from game.coach.reads import Read, Tell, reads
from game.engine.setup import HUMAN, Level
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.judging.reason_text import lit_tiles, read_outcome, read_text, reads_by_seat
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from tests.benchmarks.reads import positions
from tests.support.games import NAMES
from tests.support.reviews import READABLE

ENGLISH = Translator("en", NAMES)


def of(match, player):
    return reads(match.view(0), (player,) * match.rules.seats)


@pytest.fixture
def lesson():
    return READABLE[-1]


def test_a_read_names_the_play_that_gives_it_away(lesson):
    position = lesson.view(0).position
    read = next(each for each in of(lesson, Level.VETERANO) if each[:2] == (3, 8))
    said = "Ramón played the 6-1 rather than on the 8, so probably has no 8s."
    assert (read_text(ENGLISH, position, read), lit_tiles(position, [read])) == (said, ("6-1",))
    assert reads_by_seat(ENGLISH, position, [read]) == ("", "", "", said)
    assert read_outcome(ENGLISH, read, lesson.hands[-1].racks[3]) == "The read was right."
    assert "held the 8-3 and 8-0" in read_outcome(ENGLISH, read, lesson.view(0).rack)


def test_a_person_is_read_with_more_doubt_than_a_strong_player(lesson):
    strong, person = (
        next((each.chance for each in of(lesson, player) if each[:2] == (3, 8)), 1)
        for player in (Level.VETERANO, HUMAN)
    )
    assert person > 2 * strong


@pytest.mark.parametrize("rules", [Cuban(target=1000), Longana(target=1000)], ids=str)
def test_reads_go_beyond_the_passes_point_at_their_own_seat_and_are_mostly_right(rules):
    right, matches = [], positions(rules, Level.VETERANO, seed=7)
    for match in (next(matches) for _ in range(10)):
        position = match.view(0).position
        for read in of(match, Level.VETERANO):
            assert read.number not in passed_on(position)[read.seat]
            assert position.turns[read.step].seat == read.seat != 0
            right.append(read.is_true_of(match.hands[-1].racks[read.seat]))
    assert len(right) >= 10
    assert fmean(right) >= 0.75


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_tell_can_be_said(lesson, language):
    words, position = Translator(language, NAMES), lesson.view(0).position
    said = {read_text(words, position, Read(3, 8, 0.1, 11, tell)) for tell in Tell}
    assert len(said) == len(Tell)
