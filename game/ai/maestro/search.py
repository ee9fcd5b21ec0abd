"""`maestro`'s search: playouts of every candidate move in the same imagined deals."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import add
from random import Random

import numpy as np

from game.ai.conventions import maxim_bonuses
from game.ai.forecast.value_network import can_forecast
from game.ai.maestro.beliefs import DealSampler, ImaginedDeals
from game.ai.maestro.match_equity import MatchEquity
from game.ai.maestro.prospects import Prospects, play_ahead
from game.ai.simulator.convert import moves_as_arrays, table_of
from game.ai.simulator.dealing import new_tables
from game.ai.simulator.playouts import Playouts
from game.ai.simulator.table_batch import TableBatch
from game.ai.veterano import network_scores, veterano
from game.engine.actions import Action, ChooseOpener
from game.engine.view import View

# A candidate is dropped once it trails the leader by this many standard errors.
HOPELESS = 1.5
# The search stops once the candidates are known to within this many points.
SURE_ENOUGH = 0.7
# With more tiles than this still held, playouts are too long and noisy to beat the network.
TOO_EARLY = 36
# In a hand's first turns, playouts stop this many turns on and the value network forecasts the
# rest. Later, when they are short, its error is more than the noise that it saves.
FORECAST_BEFORE_TURN, FORECAST_DEPTH = 12, 14
FORECAST_ERROR = 0.7  # points, measured: what is left of that error however many deals there are


@dataclass(frozen=True, slots=True)
class Effort:
    """How much work a search may do.

    It is in counts, so that results repeat. Only `seconds`, if given, depends on the machine.
    """

    plays: int = 8000  # weighed for each other seat, to form beliefs
    rounds: int = 3
    tiles: int = 30_000  # a round's playouts, times the tiles still held
    seconds: float | None = None


class Search:
    """The search for one decision. It goes on until one action stands out or effort runs out."""

    def __init__(self, view: View, seed: int, effort: Effort) -> None:
        assert view.seat is not None, "a spectator has no moves"
        self._started = time.monotonic()
        self._view, self._side, self._effort = view, view.rules.side_of(view.seat), effort
        self._rng = np.random.default_rng(Random(seed).getrandbits(64))  # takes any integer
        self._table = table_of(view.position)
        self._held = max(sum(view.position.counts), 12)  # tiles: the length of a playout
        self._cutoff = _cutoff(view)
        self._prior = _prior(view, self._table)
        self._maxim_bonuses: dict[Action, float] = dict(maxim_bonuses(view, self._table).items())
        self.rounds: list[ImaginedDeals] = []
        self._prospects: dict[Action, list[Prospects]] = {action: [] for action in self._prior}

    @cached_property
    def equity(self) -> MatchEquity:
        return MatchEquity(self._view.rules, self._view.scores, self._side)

    @cached_property
    def _sampler(self) -> DealSampler:
        return DealSampler(self._view, self._table, self._effort.plays, self._rng)

    @property
    def imagined(self) -> ImaginedDeals:
        return reduce(add, self.rounds)

    @property
    def bias(self) -> float:
        """The likely error in an action's points that more deals would not lessen."""
        return 0 if self._cutoff is None else FORECAST_ERROR

    def prospects_of(self, action: Action) -> Prospects:
        """Return how the action turned out, over all the rounds that tried it."""
        return Prospects.joined(self._prospects[action])

    def best(self) -> Action:
        """Return the action to take, dropping candidates as they fall behind."""
        standing = self._contenders(list(self._prior))
        if self._held > TOO_EARLY and not self._view.position.choosers:
            return standing[0]
        while len(standing) > 1 and len(self.rounds) < self._effort.rounds and self._has_time():
            self.imagine(len(standing))
            self.play_out(standing, self.rounds[-1])
            standing = self._contenders(standing)
        return standing[0]

    def best_of_all(self) -> Action:
        """Return the action to take, having spent the whole effort on every candidate."""
        self.complete()
        return self._contenders(list(self._prior))[0]

    def complete(self) -> None:
        """Spend the rest of the effort, and try every candidate in every deal that it missed."""
        while len(self.rounds) < self._effort.rounds:
            self.imagine(max(len(self._prospects), 2))
        for number, imagined in enumerate(self.rounds):
            if behind := [action for action, had in self._prospects.items() if len(had) == number]:
                self.play_out(behind, imagined)

    def imagine(self, candidates: int) -> None:
        """Draw a round's deals: more when there are fewer candidates, or less left to play."""
        self.rounds.append(self._sampler.draw(self._effort.tiles // self._held // candidates + 2))

    def play_out(self, actions: Sequence[Action], imagined: ImaginedDeals) -> None:
        if isinstance(actions[0], ChooseOpener) and len(actions) > 1:
            for action in actions:  # each has a different seat on turn, so they can't share
                self.play_out([action], imagined)
            return
        copies, first = len(actions), actions[0]
        racks = np.tile(imagined.racks, copies)
        if isinstance(first, ChooseOpener):
            position = self._view.position
            tables = new_tables(position.rules, position.opening, first.opener, len(imagined))
            hands = Playouts(tables, racks)
        else:
            hands = Playouts(self._table.copies(np.zeros(racks.shape[1], np.intp)), racks)
            _, tile, arm = (each.repeat(len(imagined)) for each in moves_as_arrays(actions))
            hands.lay(np.arange(len(tile)), tile, arm)  # everywhere, or for a pass nowhere
        styles = np.tile(imagined.styles, copies)
        found = play_ahead(hands, styles, self._cutoff, self.equity, self._rng)
        for action, prospects in zip(actions, found.split(copies), strict=True):
            self._prospects[action].append(prospects)

    def _contenders(self, actions: Sequence[Action]) -> list[Action]:
        """Return the actions still worth trying, best first.

        Each starts at the network's score, and moves toward its playouts as far as their standard
        error warrants.
        """
        value = np.array([self._prior[action] for action in actions], float)
        value -= value.mean()
        # Measured: the network is out by 1.5 points on a full rack, and by 9 near the end.
        variance = (9 * np.exp((12 - self._held) / 14)) ** 2
        if self.rounds:
            worth = np.array([self.prospects_of(each).worth for each in actions])
            worth -= worth.mean(axis=0)  # what the candidates share is the luck of the deal
            errors = np.array([*map(self.imagined.standard_error, worth)])
            noise = errors @ errors / (len(actions) - 1) + self.bias**2
            trust = variance / (variance + noise)
            value += trust * (worth.mean(axis=1) - value)
            variance *= 1 - trust
        value += [self._maxim_bonuses.get(action, 0) for action in actions]
        margin = HOPELESS * np.sqrt(2 * variance) if variance > SURE_ENOUGH**2 else 0
        first, *rest = np.argsort(-value, kind="stable")
        return [
            actions[first],
            *(actions[each] for each in rest if value[first] - value[each] < margin),
        ]

    def _has_time(self) -> bool:
        """Return whether another round, as long as those so far, would end inside the cap."""
        spent = time.monotonic() - self._started
        cap = self._effort.seconds
        return cap is None or spent + spent / max(len(self.rounds), 1) < cap


def _cutoff(view: View) -> int | None:
    """Return the turn at which playouts give way to the value network, or None if they never do."""
    turns = len(view.position.turns)
    forecasts = turns < FORECAST_BEFORE_TURN and can_forecast(view.rules)
    return turns + FORECAST_DEPTH if forecasts else None


def _prior(view: View, table: TableBatch) -> dict[Action, float]:
    """Return `veterano`'s opinion of each candidate, in points, before any playout."""
    if not view.plays:
        return dict.fromkeys(view.legal, 0) | {veterano(view): 2}
    return dict(network_scores(view, table).items())
