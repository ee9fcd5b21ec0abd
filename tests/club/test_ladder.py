"""The ladders' tables, and what decides a challenge."""

import pytest

from game.club.ladder import LADDERS
from game.club.queries import Challenge, GameOfChallenge
from game.engine.setup import Regular
from tests.support.games import who


def challenge(outcomes, table=1, given_up=False):
    games = tuple(GameOfChallenge(n, "", each) for n, each in enumerate(outcomes.split(), 1))
    return Challenge("id", table, None, games, given_up)


@pytest.mark.parametrize("game", LADDERS)
def test_every_regular_is_met_once_from_the_weakest_up(game):
    ladder = LADDERS[game]
    met = [each for table in range(1, ladder.top + 1) for each in ladder.opponents_at(table)]
    assert met == list(Regular)


def test_the_partner_sits_opposite_and_is_nobody_from_that_table():
    cuban = LADDERS["cuban"]
    players = [seat.player for seat in cuban.setup_at(1, who("Ana").seat, Regular.NENA).seats]
    assert players == ["human", "yuni", "nena", "cuca"]
    assert cuban.partners_at(1) == list(Regular)[2:]
    assert LADDERS["longana"].partners_at(1) == []


@pytest.mark.parametrize(
    ("game", "outcomes", "won", "lost"),
    [
        ("cuban", "won lost", False, False),
        ("cuban", "won void", False, False),
        ("cuban", "lost won won", True, False),
        ("cuban", "lost lost", False, True),
        ("longana", "lost lost", False, False),
        ("longana", "lost lost won", True, False),
        ("longana", "lost lost lost", False, True),
    ],
)
def test_what_decides_a_challenge(game, outcomes, won, lost):
    ladder, played = LADDERS[game], challenge(outcomes)
    assert (ladder.is_won(played), ladder.is_lost(played)) == (won, lost)
    assert (ladder.in_progress([played]) is None) == (won or lost)


def test_a_loss_takes_nobody_down_and_a_challenge_given_up_is_never_won():
    played = [challenge("won won", 2), challenge("lost lost", 1), challenge("won won", 3, True)]
    assert LADDERS["cuban"].highest_won(played) == 2
