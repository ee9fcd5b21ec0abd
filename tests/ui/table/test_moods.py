"""The players' faces, and the view that a table of people shares."""

from dataclasses import replace

import pytest

from game.engine.variants.cuban import Cuban
from game.storage.formats.preferences import Preferences
from game.ui.paint.portraits import Expression
from game.ui.scenes.game.shared_view import shared_preferences
from game.ui.table.moods import mood_of, moods_in
from game.ui.table.table import Table
from tests.support.games import TABLE_IDS, TABLES, deal_with, played, random_hand
from tests.support.tables import state_of


def moods(match):
    snapshot = Table(state_of(match.view(0)), lambda: 0).snapshot()
    return [(chair, mood_of(snapshot, seat)) for seat, chair in enumerate(snapshot.chairs)]


def test_a_pass_makes_one_pair_wince_and_the_other_gloat():
    deal = deal_with(Cuban(), "9-9 9-1", "9-8", "8-7", "6-6 6-5 5-5 5-4 4-4 4-3 3-3 3-2 2-1 1-0")
    match = played(Cuban(), deal, 0, "9-9 9-8@0 8-7@0 pass")[-1]
    wanted = [Expression.THINKING, Expression.DISMAYED, Expression.LAUGHING, Expression.DISMAYED]
    assert [mood.expression for _, mood in moods(match)] == wanted


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
def test_every_mood_is_one_that_is_drawn_ahead(rules):
    for match in random_hand(rules, 1):
        assert all(mood in moods_in(chair) for chair, mood in moods(match))


def test_whoever_needs_the_most_sets_the_shared_view():
    usual = Preferences()
    theirs = [
        replace(usual, tiles="cards"),
        replace(usual, text="large"),
        replace(usual, tiles="numerals"),
    ]
    assert shared_preferences(usual, theirs) == replace(usual, text="large", tiles="numerals")
    assert shared_preferences(usual, theirs[:2]) == replace(usual, text="large")
    assert shared_preferences(usual, theirs[:1]) == theirs[0]
