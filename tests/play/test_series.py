"""The games of one night, and who has won them."""

from game.engine.variants.cuban import Cuban
from game.play.series import Series
from game.storage.formats.series import PastGame, read_past_games
from tests.support.games import setup_of


def test_games_are_credited_to_people_whoever_their_partner_and_from_a_bare_tally_too():
    series = (
        PastGame((("Ana", "Toño"), ("Caridad", "Ramón")), (112, 0), 0, 2, True),
        PastGame((("Ana", "Caridad"), ("Toño", "Ramón")), (64, 103), 1, 1, False),
    )
    won = Series(setup_of(Cuban()), series, tally=(5, 1)).standings()
    assert list(won.items()) == [(0, 7), (2, 5), (1, 3), (3, 1)]


def test_nonsense_in_the_evening_costs_only_that_game():
    good = {"sides": [["A"], ["B"]], "scores": [3, 100], "winner": 1, "games": 1}
    bad = [7, {}, good | {"winner": 2}, good | {"scores": [1]}, good | {"sides": [[], [1]]}]
    assert read_past_games([*bad, good]) == (PastGame((("A",), ("B",)), (3, 100), 1, 1, False),)
