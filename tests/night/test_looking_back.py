"""The standings of a night, and its moments."""

from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.night.moments import Kind, moments_of
from game.night.standings import best_partner, pair_scores, rival
from game.play.replay import Replay
from game.play.series import night_scores
from tests.support.games import find, past_game, saved, who

GAMES = (
    past_game((("Ana", "Luis"), ("Cuca", "Pepe")), (104, 0), 0, 2, True),
    past_game((("Cuca", "Nena"), ("Luis", "Ana")), (110, 60), 0, 1, False),
    past_game((("Ana", "Toño"), ("Cuca", "Pepe")), (100, 99), 0, 1, False, computers=["Toño"]),
    past_game((("Ana",), ("Pepe",), ("Nena",)), (10, 20, 55), 2, 1, False),
)


def test_pairs_and_players_are_ranked_by_games_and_then_points():
    pairs = [([w.name for w in p.partners], p.won, p.points) for p in pair_scores(GAMES)]
    assert pairs == [
        (["Ana", "Luis"], 2, 164),
        (["Cuca", "Nena"], 1, 110),
        (["Ana", "Toño"], 1, 100),
        (["Cuca", "Pepe"], 0, 99),
    ]
    best = [(each.who.name, each.won, each.points) for each in night_scores(GAMES, [])[:3]]
    assert best == [("Ana", 3, 274), ("Nena", 2, 165), ("Luis", 2, 164)]


def test_a_best_partner_and_a_rival_are_people():
    ana = who("Ana").id
    assert best_partner(GAMES, ana) == (("Luis", who("Luis").id), 1, 1)
    assert rival(GAMES, ana) == (("Cuca", who("Cuca").id), 2, 1)
    assert rival(GAMES[3:], ana).who.name == "Nena"  # she and Pepe both lost
    assert rival(GAMES, who("Nobody").id) is None


def long_game(humans=range(4)):
    def has_trancas(match):
        decided = [each for each in match.results if each.weighed and each.winner is not None]
        return match.result and len(decided) > 2

    return Replay(saved(find(Cuban(target=200), has_trancas), humans))


def test_the_closest_tranca_is_the_one_that_the_other_side_came_nearest_to():
    def margin(result):
        pips = [result.weight_of((seat,)) for seat in range(4)]
        return abs(min(pips[::2]) - min(pips[1::2]))

    game = long_game()
    (closest,) = (each for each in moments_of([game]) if each.kind is Kind.TRANCA)
    results = game.hands[-1].end.results
    decided = [each for each in results if each.weighed and each.winner is not None]
    assert closest.other - closest.count == margin(results[closest.hand - 1])
    assert margin(results[closest.hand - 1]) == min(map(margin, decided))


def test_the_best_move_is_a_persons_choice_on_which_the_next_player_passed():
    game = long_game()
    (move,) = (each for each in moments_of([game]) if each.kind is Kind.MOVE)
    played, after = game.hands[move.hand - 1].end.position.turns[move.step : move.step + 2]
    assert (played.seat, played.move.tile, after.move) == (move.seat, move.tile, Pass())
    assert Kind.MOVE not in [each.kind for each in moments_of([long_game(humans=())])]


def test_a_pollona_comes_first():
    history = find(Cuban(), lambda match: match.result and match.result.pollona)
    first, *_ = moments_of([long_game(), Replay(saved(history))])
    assert (first.kind, first.count) == (Kind.POLLONA, max(history[-1].scores))
