"""The Spanish keeps to the word list in docs/spanish.md."""

import re

import pytest

from game.engine.opening import Opening, OpeningReason
from game.text import narration
from game.text.catalog import phrases
from game.text.translator import Translator
from tests.support.games import NAMES
from tests.support.paths import ROOT


def avoided_words():
    lines = (ROOT / "docs" / "spanish.md").read_text("utf-8").splitlines()
    _heading, *rows = [line.split("|") for line in lines if line.startswith("| ")]
    return [word.strip() for row in rows for word in row[3].split(",") if word.strip()]


def avoided_in(text):
    patterns = [re.escape(word).replace(r"\*", r"\w*") for word in avoided_words()]
    without_blanks = re.sub(r"\{.*?\}", "", text)
    return re.findall(rf"\b(?:{'|'.join(patterns)})\b", without_blanks, re.IGNORECASE)


def test_an_avoided_word_is_found_whole_and_with_any_ending():
    assert avoided_in("Pulsa Intro con el ratón") == ["Pulsa", "Intro", "ratón"]
    assert avoided_in("Reglas de la casa: {case} introducción") == []


def test_no_phrase_has_an_avoided_word():
    found = {key: avoided_in(phrase) for key, phrase in phrases("es").items()}
    assert {key: words for key, words in found.items() if words} == {}


def test_no_lesson_has_an_avoided_word():
    lessons = "".join(file.read_text("utf-8") for file in ROOT.glob("assets/lessons/*/*.toml"))
    spanish = re.findall(r"\.es = (.*)", lessons)
    assert len(spanish) > 100
    assert avoided_in(" ".join(spanish)) == []


@pytest.mark.parametrize(
    ("numbers", "said"), [((4, 6), "ni 4 ni 6"), ((4,), "4"), ((0, 1, 8), "ni 0, ni 1 ni 8")]
)
def test_numbers_after_a_no_are_joined_by_ni(numbers, said):
    note = Translator("es")("call.tranca_note", numbers=numbers)
    assert note.startswith(f"Nadie lleva {said}.")


@pytest.mark.parametrize(
    ("skipped", "opener", "said"),
    [
        ((0,), 1, "No tienes dobles: sale Toño."),
        ((1,), 2, "Toño no tiene dobles: sale Caridad."),
        ((3,), 0, "Ramón no tiene dobles: sales tú."),
        ((2, 3), 0, "Caridad y Ramón no tienen dobles: sales tú."),
    ],
)
def test_the_verb_agrees_with_those_who_have_no_double(skipped, opener, said):
    opening = Opening(seats=(opener,), why=OpeningReason.NEXT_WITH_DOUBLE, without_double=skipped)
    assert narration.who_opens(Translator("es", NAMES, you=0), opener, opening) == said


def test_each_of_two_numbers_has_its_article_and_two_winners_their_plural():
    words = Translator("es", NAMES)
    assert words("refusal.fits_nowhere", tile="4-2", numbers=(7, 9)).endswith("un 7 o un 9")
    assert words("summary.best", seats=(0, 2), count=2) == "Ganaron la noche Ana y Caridad"
