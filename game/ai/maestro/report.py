"""The full figures of `maestro`'s search of a position, for hints and reviews."""

from dataclasses import dataclass
from math import hypot

import numpy as np

from game.ai.maestro.beliefs import DealSampler
from game.ai.maestro.search import Effort, Search
from game.ai.simulator.convert import table_of
from game.ai.simulator.tile_sets import BIT, SUIT, TILES, TileSets
from game.engine.actions import Action
from game.engine.tiles import Tile
from game.engine.view import View

_BELIEF_DEALS = 1000


@dataclass(frozen=True, slots=True)
class ActionStats:
    """How one legal action turned out over the imagined deals. Errors are standard errors."""

    action: Action
    points: float  # this hand, over the average other side
    points_error: float
    hand_chance: float
    game_chance: float
    cost: float  # how much worse than the choice it came out, in points weighed for the game
    cost_error: float  # of the difference deal by deal, since both met the same deals


@dataclass(frozen=True, slots=True)
class RackBelief:
    """The chance that a seat holds each tile that it might, and any tile of each number."""

    tiles: dict[Tile, float]
    numbers: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class SearchReport:
    """A search's choice, the figures for every action, and who probably holds what."""

    choice: Action  # what `maestro` plays with this seed
    options: tuple[ActionStats, ...]  # the choice first, then by cost
    beliefs: tuple[RackBelief, ...]  # by seat
    deals: int


def report(
    view: View, seed: int, effort: Effort | None = None, *, thorough: bool = False
) -> SearchReport:
    """Search the position of a seat that has something to do, and give all the figures.

    Every action is played out in every deal, even a hopeless one. If `thorough`, the choice is made
    after all that, and so may differ from `maestro`'s in play.
    """
    search = Search(view, seed, effort or Effort())
    choice = search.best_of_all() if thorough else search.best()
    search.complete()
    imagined, best = search.imagined, search.prospects_of(choice).worth

    def option(action: Action) -> ActionStats:
        distinct = view.position.canonical(action)
        prospects = search.prospects_of(distinct)
        cost_bias = 0 if distinct == choice else hypot(search.bias, search.bias)
        cost = best - prospects.worth
        return ActionStats(
            action,
            float(prospects.points.mean()),
            hypot(imagined.standard_error(prospects.points), search.bias),
            float(prospects.hand_chance.mean()),
            float(prospects.game_chance.mean()),
            float(cost.mean()),
            hypot(imagined.standard_error(cost), cost_bias),
        )

    options = sorted(map(option, view.legal), key=lambda each: (each.action != choice, each.cost))
    beliefs = tuple(_belief(racks, view.rules.numbers[-1]) for racks in imagined.racks)
    return SearchReport(choice, tuple(options), beliefs, len(imagined))


def rack_beliefs(view: View, seed: int) -> tuple[RackBelief, ...]:
    """Return what each seat probably holds, without a search. The viewer needn't be on turn."""
    rng = np.random.default_rng(seed)
    imagined = DealSampler(view, table_of(view.position), Effort().plays, rng).draw(_BELIEF_DEALS)
    return tuple(_belief(racks, view.rules.numbers[-1]) for racks in imagined.racks)


def _belief(racks: TileSets, highest: int) -> RackBelief:
    tiles = (racks & BIT[:, None] != 0).mean(axis=1).tolist()
    suits = (racks & SUIT[: highest + 1, None] != 0).mean(axis=1).tolist()
    return RackBelief({tile: p for tile, p in zip(TILES, tiles, strict=True) if p}, tuple(suits))
