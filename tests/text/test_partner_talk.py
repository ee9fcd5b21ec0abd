import pytest

from game.engine.outcome import HandResult, Verdict
from game.engine.setup import Regular
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.text.partner_talk import after_hand
from game.text.translator import Translator
from tests.support.games import setup_of

WORDS = Translator("en")


def word_after_hand(words, setup, seat, ended):
    return next((phrase.said_in(words) for phrase in after_hand(setup, seat, ended)), None)


def result(winner, racks, verdict=Verdict.WENT_OUT, weighed=()):
    """`racks` is as in "96 88/ /10/32 21"."""
    left = tuple(tuple(Tile(*map(int, tile)) for tile in rack.split()) for rack in racks.split("/"))
    return HandResult(verdict, 0, winner, left, weighed=weighed)


def tranca(winner, racks, *order):
    return result(winner, racks, Verdict.LIGHTEST_PLAYER, tuple((seat,) for seat in order))


@pytest.mark.parametrize(
    ("ended", "said"),
    [
        (result(1, "10//99 21/32"), "I was left with the 9-9."),
        (result(1, "88//77 21/32"), "You were left with the 8-8."),
        (result(0, "/77/99/32"), "They kept the 7-7!"),
        (result(0, "/98 97/10/96 21"), "Caught them with 51!"),
        (result(1, "10//21/32"), "I was down to one tile."),
        (result(2, "10/66//32"), "Well played, partner."),
        (result(1, "10//21 20/32"), "We'll get the next one."),
        (tranca(0, "10/31/20/99", 0, 2, 1, 3), "We had it by just 3."),
        (tranca(3, "20/54/65/10", 3, 0, 1, 2), "They had it by just 1."),
        (result(None, "21/30/65/54", Verdict.TIED), "All that for a tie."),
    ],
)
def test_a_partner_speaks_of_what_the_racks_show(ended, said):
    assert word_after_hand(WORDS, setup_of(Cuban()), 2, ended) == said


def test_with_nothing_striking_a_regular_has_their_own_word():
    setup = setup_of(Cuban(), level=Regular.NENA)
    assert word_after_hand(WORDS, setup, 2, result(2, "10/66//32")) == "We did it together."


@pytest.mark.parametrize(("rules", "seat"), [(Cuban(), 1), (Cuban(teams=False), 2), (Longana(), 2)])
def test_only_a_person_s_partner_has_a_word(rules, seat):
    assert word_after_hand(WORDS, setup_of(rules), seat, result(0, "/77/99/32")) is None
