"""How far each seat's plays move the chance that it holds each number, and which play does."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.maestro.beliefs import DealSampler
from game.ai.maestro.play_likelihood import PlayLikelihood
from game.ai.maestro.play_styles import PlayStyle, style_priors
from game.ai.maestro.possible_deals import PossibleDeals
from game.ai.maestro.search import Effort
from game.ai.simulator.convert import table_of
from game.ai.simulator.tile_sets import SUIT, Floats, TileSets
from game.engine.actions import Play
from game.engine.setup import PlayerKind
from game.engine.view import View

_DEALS = 1000


class Evidence(NamedTuple):
    """The chance that one seat holds any tile of one number, on three grounds."""

    seat: int
    number: int
    by_passes: float  # and by counting
    by_plays: float  # by those, and all of everyone's plays
    by_one_play: dict[int, float]  # by the passes and one of its own plays, keyed by that step


def weigh_plays(view: View, players: Sequence[PlayerKind], seed: int) -> list[Evidence]:
    """Return the evidence on every number, for each other seat that has laid a tile."""
    position, table = view.position, table_of(view.position)
    rng = np.random.default_rng(Random(f"evidence {seed}").getrandbits(64))
    possible = PossibleDeals(view, table)
    any_deals = possible.deals(_DEALS, rng)
    likely = DealSampler(view, table, Effort().plays, rng, style_priors(players)).draw(_DEALS)
    likelihoods, found = PlayLikelihood.of_each_seat(position), []
    for seat in possible.others:
        turns = enumerate(position.turns)
        steps = [step for step, (by, move) in turns if by == seat and isinstance(move, Play)]
        if not steps:
            continue
        styles = np.bincount(likely.styles[seat], minlength=len(PlayStyle)).astype(float)
        fit = np.tensordot(styles, likelihoods[seat].of_each_play(any_deals[seat]), axes=1)
        holds, likely_holds = _holds(any_deals[seat]), _holds(likely.racks[seat])
        by_one_play = holds @ fit / fit.sum(axis=0)
        found += [
            Evidence(
                seat,
                number,
                float(holds[number].mean()),
                float(likely_holds[number].mean()),
                dict(zip(steps, by_one_play[number].tolist(), strict=True)),
            )
            for number in view.rules.numbers
        ]
    return found


def _holds(racks: TileSets) -> Floats:
    """Return 1 where a rack has the number and 0 where it hasn't, as (number, rack)."""
    return np.asarray(racks & SUIT[:, None] != 0, float)
