"""The `dominoes` package's strongest player, as a level that the arena can seat."""

import random

import dominoes
import numpy as np

from game.ai import levels
from game.ai.maestro.possible_deals import PossibleDeals
from game.ai.simulator.convert import table_of
from game.ai.simulator.tile_sets import tiles_in
from game.engine.actions import Play
from game.engine.tiles import Tile


def decide(level, view, seed):
    """The level "alphabeta-8-20" has `start_move` 8 and `sample_size` 20."""
    name, *settings = level.split("-")
    if name != "alphabeta":
        return levels.decide(level, view, seed)
    if len(view.legal) == 1:
        return view.legal[0]
    random.seed(seed)
    game = _game(view, seed)
    dominoes.players.bota_gorda(game)  # before `start_move`, and between equals
    dominoes.players.probabilistic_alphabeta(*map(int, settings))(game)
    domino, left = game.valid_moves[0]
    if not view.position.turns:
        return Play(Tile.of(*domino))
    return Play(Tile.of(*domino), 0 if left else 1)


def _game(view, seed):
    """The hand so far in the package's terms. The other racks are stand-ins, which it redraws."""
    position = view.position
    racks = PossibleDeals(view, table_of(position)).deals(1, np.random.default_rng(seed))[:-1, 0]
    hands = [
        dominoes.Hand(dominoes.Domino(*tile) for tile in (*tiles_in(rack), *position.laid_by(seat)))
        for seat, rack in enumerate(racks)
    ]
    leads = tuple((domino, True) for domino in hands[position.opener])
    game = dominoes.Game(dominoes.Board(), hands, [], position.opener, leads, position.opener, None)
    for _, move in position.turns:
        if isinstance(move, Play):  # the package makes the passes itself
            game.make_move(dominoes.Domino(*move.tile), not move.arm)
    assert game.turn == view.seat
    if position.turns:
        assert (game.board.left_end(), game.board.right_end()) == position.board.ends
    return game
