"""The phrases, and names within them."""

import re

import pytest

from game.engine.outcome import HandResult, Verdict
from game.engine.refusals import Reason, refusal
from game.engine.tiles import Tile
from game.engine.variants import GAMES
from game.engine.variants.cuban import Cuban
from game.storage.errors import Fault
from game.text import narration
from game.text.catalog import LANGUAGES, language_name, phrases, system_language
from game.text.names import shorten
from game.text.translator import UNNAMED, Translator
from tests.support.games import NAMES
from tests.support.paths import ROOT

ENGLISH = phrases("en")
languages = pytest.mark.parametrize("language", LANGUAGES)


def blanks(phrase):
    return set(re.findall(r"\{(\w+)", phrase))


def plain(key):
    return key.removesuffix("_one").removesuffix("_you")


@languages
def test_a_language_has_every_phrase_with_the_same_blanks(language):
    translated = phrases(language)
    assert set(map(plain, translated)) == set(map(plain, ENGLISH))
    for key, phrase in translated.items():
        if key in ENGLISH:
            assert blanks(phrase) == blanks(ENGLISH[key]), key
    assert set(ENGLISH) <= set(translated)


def test_every_code_and_house_rule_has_its_phrase():
    needed = {f"refusal.{code}" for code in Reason} | {f"fault.{code}" for code in Fault}
    needed |= {f"verdict.{code}" for code in Verdict}
    for game in GAMES.values():
        for rule, values in game.choices.items():
            keys = [f"rule.{rule}.{str(value).lower()}" for value in values if rule != "target"]
            needed |= {f"rule.{rule}.name", *keys, *(f"{key}_note" for key in keys)}
    assert needed - set(ENGLISH) == set()


def is_module(name):
    path = ROOT.joinpath(*name.split("."))
    return path.is_dir() or path.with_suffix(".py").exists()


def test_every_key_in_the_source_has_its_phrase():
    source = "".join(p.read_text("utf-8") for p in (ROOT / "game").rglob("*.py"))
    sections = "|".join({key.split(".")[0] for key in ENGLISH})
    used = set(re.findall(rf"""["']((?:{sections})\.[a-z_.]+)["']""", source))
    assert len(used) > 100
    assert {key for key in used - set(ENGLISH) if not is_module(key)} == set()


def test_the_lone_human_is_addressed_as_you():
    why = refusal(Reason.MUST_PLAY, seat=0, tile=Tile(5, 2))
    assert Translator("en", NAMES).refusal(why) == "Ana may not pass: the 5-2 fits"
    assert Translator("en", NAMES, you=0).refusal(why) == "you may not pass: the 5-2 fits"


@pytest.mark.parametrize("name", ["José Ñ", "<b>x", "%{x}", "{seat}", "pygame-gui.OK", "eddie"])
def test_a_name_appears_as_typed(name):
    words = Translator("en", (name, "B"))
    said = words.sentence(words.refusal(refusal(Reason.ZONE_CLOSED, owner=0)))
    assert said == f"{name}'s zone is closed: only a double can go there"


def test_the_unnamed_player_is_called_you_in_the_current_language():
    assert Translator("es", ("You", "You"), you=0).names == ("Tú", "You")


@languages
def test_each_languages_word_for_the_unnamed_player_is_recognised(language):
    assert phrases(language)["seat.you"] in UNNAMED


def test_each_language_has_its_own_name():
    assert [language_name(language) for language in LANGUAGES] == ["English", "Español"]


def test_long_names_leave_room_for_the_partner():
    words = Translator("en", ("José Ángel Fernández", "B", "Caridad", "D"), longest=14)
    assert narration.side_names(words, Cuban(), 14) == ["José/Caridad", "B/D"]
    assert shorten("José Ángel 2", 7) == "José… 2"
    assert words.full_names[0] == "José Ángel Fernández"


def test_awkward_names_are_made_showable():
    names = Translator("en", ("\u200b\x00", "Ana", "a\x1b\n b", "x" * 99)).names
    assert names == ("Ana", "Ana 2", "a b", "x" * 23 + "…")


def test_the_count_is_a_sum_anyone_can_check():
    left = ((), (Tile(9, 3), Tile(4, 0)), (Tile(1, 1),), (Tile(6, 6),))
    result = HandResult(Verdict.WENT_OUT, 0, 0, left, (1, 3), capicua=True, multiplier=2)
    words = Translator("en", NAMES, you=2)

    assert narration.the_count(words, result) == "(Toño 16 + Ramón 12) × 2 = 56"
    assert narration.award(words, Cuban(), result) == "56 points for you and Ana"


@pytest.mark.parametrize(
    ("setting", "language"), [("es_US.UTF-8", "es"), ("fr_FR", "en"), ("C", "en")]
)
def test_the_language_follows_the_system(monkeypatch, setting, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", setting)
    assert system_language() == language


MARIAS = ("María del Carmen Pérez", "María del Carmen López")


@pytest.mark.parametrize(
    ("names", "longest", "short"),
    [
        (MARIAS, 14, ("María Pérez", "María López")),
        (MARIAS, 8, ("M. Pérez", "M. López")),
        (MARIAS, 5, ("Pérez", "López")),
        ((MARIAS[0], "Abuelo Evaristo"), 14, ("María", "Abuelo")),
        (("Maximiliano", "Maximiliana"), 7, ("Maxi…no", "Maxi…na")),
        (("Ana", "Ana María Ruiz"), 6, ("Ana", "María")),
    ],
)
def test_shortened_names_keep_what_tells_them_apart(names, longest, short):
    assert Translator("en", names, longest=longest).names == short
