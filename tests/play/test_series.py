"""The games of one night, and who has won them."""

from game.engine.variants.cuban import Cuban
from game.play.series import Series, pairings
from game.storage.formats.series import read_past_games
from tests.support.games import past_game, setup_of


def test_games_are_credited_to_people_whoever_their_partner_and_from_a_bare_tally_too():
    series = (
        past_game((("Ana", "Toño"), ("Caridad", "Ramón")), (112, 0), 0, 2, True),
        past_game((("Ana", "Caridad"), ("Toño", "Ramón")), (64, 103), 1, 1, False),
    )
    won = Series(setup_of(Cuban(), humans=range(4)), series, tally=(5, 1)).scores()
    assert [(each.who.name, each.won) for each in won] == [
        ("Ana", 7),
        ("Caridad", 5),
        ("Toño", 3),
        ("Ramón", 1),
    ]


def test_nonsense_in_the_evening_costs_only_that_game():
    good = {"sides": [["A"], ["B"]], "scores": [3, 100], "winner": 1, "games": 1}
    bad = [7, {}, good | {"winner": 2}, good | {"scores": [1]}, good | {"sides": [[], [1]]}]
    assert read_past_games([*bad, good]) == (past_game((("A",), ("B",)), (3, 100), 1, 1, False),)


def test_a_rematch_carries_the_tally_and_new_partners_get_their_own():
    setup = setup_of(Cuban(), humans=range(4))
    same, swapped, _ = pairings(setup)
    series = Series(setup).with_game(
        past_game((("Ana", "Caridad"), ("Toño", "Ramón")), (104, 0), 0, 2, True)
    )
    assert series.for_rematch(same).tally == (2, 0)
    series = series.for_rematch(swapped)
    assert series.tally == (0, 0)
    series = series.with_game(
        past_game((("Ana", "Toño"), ("Caridad", "Ramón")), (20, 130), 1, 1, False)
    )
    assert (series.tally, series.for_rematch(setup).tally, len(series.games)) == ((0, 1), (2, 0), 2)
