"""What imagined hands come to for one side, played to the end or cut off with a forecast."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.forecast.endings import endings
from game.ai.forecast.value_network import NAME, ending_chances
from game.ai.maestro.match_equity import MatchEquity
from game.ai.maestro.play_styles import styled_player
from game.ai.policy import shipped_network
from game.ai.simulator.playouts import Playouts
from game.ai.simulator.scoring import Outcomes
from game.ai.simulator.tile_sets import Floats, Ints


class Prospects(NamedTuple):
    """One side's figures, each with an entry for every hand."""

    worth: Floats  # as `MatchEquity` values it
    points: Floats  # over the average other side
    hand_chance: Floats
    game_chance: Floats

    @classmethod
    def of(cls, outcomes: Outcomes, equity: MatchEquity) -> "Prospects":
        return cls(
            equity.worth(outcomes),
            outcomes.net(equity.rules, equity.side),
            (outcomes.side == equity.side).astype(float),
            equity.game_chance(outcomes),
        )

    @classmethod
    def joined(cls, parts: Sequence["Prospects"]) -> "Prospects":
        return cls(*np.concatenate(parts, axis=1))

    def split(self, parts: int) -> list["Prospects"]:
        return [Prospects(*part) for part in np.split(np.array(self), parts, axis=1)]


def play_ahead(
    hands: Playouts, styles: Ints, cutoff: int | None, equity: MatchEquity, rng: np.random.Generator
) -> Prospects:
    """Play the hands to the end, or until `cutoff` turns have been taken and forecast the rest."""
    player, tables = styled_player(styles, rng), hands.tables
    while hands.live.any() and tables.turns != cutoff:
        hands.take_turn(player)
    finished = Prospects.of(hands.outcomes(), equity)
    if not hands.live.any():
        return finished
    by_ending = Prospects.of(endings(tables.rules.side_of(tables.turn)), equity)
    forecast = np.array(by_ending) @ ending_chances(shipped_network(NAME), hands, styles)
    return Prospects(*np.where(hands.live, forecast, finished))
