"""The kinds of player that `maestro` allows for, since not everyone plays as it would."""

from enum import IntEnum

import numpy as np

from game.ai.fast.bits import PIPS, Floats, Ints, Sets
from game.ai.fast.hands import Player
from game.ai.fast.moves import Moves
from game.ai.fast.tables import Tables
from game.ai.policy import learned


class Style(IntEnum):
    SKILLED = 0  # as the network would
    SHEDDING = 1  # the heaviest tile
    CARELESS = 2  # anything


STRANGER = np.array([0.62, 0.3, 0.08])  # the chance of each style in someone not yet seen to play
SLIPS = 0.06  # how often anybody plays against their own style


def chances(tables: Tables, at: Ints, rack: Sets, moves: Moves) -> Floats:
    """(style, move): how likely a player of each style is to make each move."""
    careless = 1 / moves.count[moves.choice]
    skilled = moves.chances(learned(tables, at, rack, moves))
    shedding = moves.chances(PIPS[moves.tile] * np.float32(20))
    return (1 - SLIPS) * np.stack([skilled, shedding, careless]) + SLIPS * careless


def company(styles: Ints, rng: np.random.Generator) -> Player:
    """Plays every seat in its style, given as (seat, table)."""

    def play(tables: Tables, at: Ints, rack: Sets, moves: Moves) -> Floats:
        style = styles[tables.turn][at]
        skilled = style == Style.SKILLED
        if skilled.all():
            return learned(tables, at, rack, moves)
        scores = rng.random(len(moves.tile), np.float32)
        scores += PIPS[moves.tile] * (style == Style.SHEDDING)[moves.choice]
        if skilled.any():
            theirs = learned(tables, at[skilled], rack[skilled], moves.only(skilled))
            scores[skilled[moves.choice]] = theirs
        return scores

    return play
