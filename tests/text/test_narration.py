"""A hand in words."""

import pytest

from game.engine.outcome import HandResult, Verdict
from game.engine.tiles import Tile
from game.engine.variants.longana import Longana
from game.text import narration
from game.text.translator import Translator
from tests.support.games import NAMES, deal_with, played


@pytest.mark.parametrize(
    ("you", "said"),
    [
        (1, "Ana and Caridad tie for the lightest hand, with 3."),
        (2, "You and your partner tie for the lightest hand, with 3."),
    ],
)
def test_partners_who_tie_for_the_lightest_hand_are_both_named(you, said):
    left = ((Tile(2, 1),), (Tile(9, 9),), (Tile(3, 0),), (Tile(8, 8),))
    result = HandResult(
        Verdict.LIGHTEST_PLAYER, 0, 0, left, (1, 3), weighed=((0,), (2,), (3,), (1,))
    )
    assert narration.verdict(Translator("en", NAMES, you), result) == said


def test_in_longana_a_pass_is_on_the_number_of_your_own_zone():
    rules = Longana(seats=2)
    deal = deal_with(rules, "9-9 9-5 5-4 7-4 7-0 6-0 6-1 7-1", "9-8 8-8 3-2 3-1 3-0 2-1 2-0 1-0")
    match = played(rules, deal, moves="9-9 9-8@1 9-5@0 8-8@1 5-4@0 pass")[-1]
    lines = narration.hand_so_far(
        Translator("en", NAMES[:2]), match.view(None).position, 2, passes=True, ends=True
    )
    assert lines == [(0, "Ana played the 5-4 on the 5."), (1, "Toño passed on 8.")]
