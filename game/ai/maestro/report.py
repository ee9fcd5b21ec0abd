"""What `maestro` makes of a position, in full: for hints and reviews."""

from dataclasses import dataclass

import numpy as np

from game.ai.maestro.beliefs import Beliefs
from game.ai.maestro.search import Effort, Search, joined
from game.ai.simulator.convert import table_of
from game.ai.simulator.tile_sets import BIT, SUIT, TILES, Sets
from game.engine.actions import Action
from game.engine.tiles import Tile
from game.engine.view import View

_DEALS_TO_BELIEVE = 1000


@dataclass(frozen=True, slots=True)
class Option:
    """How one legal action turned out over the imagined deals. Errors are standard errors."""

    action: Action
    points: float  # this hand, over the average other side
    points_error: float
    hand_chance: float
    game_chance: float
    cost: float  # how much worse than the choice it came out, in points weighed for the game
    cost_error: float  # of the difference deal by deal, since both met the same deals


@dataclass(frozen=True, slots=True)
class Belief:
    """The chance that a seat holds each tile that it might, and any tile of each number."""

    tiles: dict[Tile, float]
    numbers: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class Report:
    choice: Action  # what `maestro` plays with this seed
    options: tuple[Option, ...]  # the choice first, then by cost
    beliefs: tuple[Belief, ...]  # by seat
    deals: int


def report(
    view: View, seed: int, effort: Effort | None = None, *, thorough: bool = False
) -> Report:
    """For a seat with something to do. Every action meets every deal, even a hopeless one.

    If `thorough`, the choice is made after all that, and so may differ from `maestro`'s in play.
    """
    assert view.seat is not None, "a spectator has no moves"
    search, side = Search(view, seed, effort or Effort()), view.rules.side_of(view.seat)
    choice = search.best_of_all() if thorough else search.best()
    search.complete()
    worlds, best = search.worlds, search.stakes.worth(joined(search.outcomes[choice]))

    def option(action: Action) -> Option:
        outcomes = joined(search.outcomes[view.position.canonical(action)])
        points = outcomes.net(view.rules, side)
        cost = best - search.stakes.worth(outcomes)
        return Option(
            action,
            float(points.mean()),
            worlds.standard_error(points),
            float((outcomes.side == side).mean()),
            float(search.stakes.game_chance(outcomes).mean()),
            float(cost.mean()),
            worlds.standard_error(cost),
        )

    options = sorted(map(option, view.legal), key=lambda each: (each.action != choice, each.cost))
    beliefs = tuple(_belief(racks, view.rules.numbers[-1]) for racks in worlds.racks)
    return Report(choice, tuple(options), beliefs, len(worlds))


def believed(view: View, seed: int) -> tuple[Belief, ...]:
    """The beliefs alone, by seat. The viewer needn't be on turn."""
    rng = np.random.default_rng(seed)
    worlds = Beliefs(view, table_of(view.position), Effort().plays, rng).draw(_DEALS_TO_BELIEVE)
    return tuple(_belief(racks, view.rules.numbers[-1]) for racks in worlds.racks)


def _belief(racks: Sets, highest: int) -> Belief:
    tiles = (racks & BIT[:, None] != 0).mean(axis=1).tolist()
    suits = (racks & SUIT[: highest + 1, None] != 0).mean(axis=1).tolist()
    return Belief({tile: p for tile, p in zip(TILES, tiles, strict=True) if p}, tuple(suits))
