"""Match equity: what each way of ending this hand is worth, given the score and the target."""

from dataclasses import replace
from functools import lru_cache

import numpy as np

from game.ai.policy import WIN_BONUS, network_policy
from game.ai.simulator.dealing import practice_hands
from game.ai.simulator.scoring import NOBODY, Outcomes, salida_bonus
from game.ai.simulator.tile_sets import Floats, Ints
from game.engine.rules import Rules

# Part of the worth is the hand's own, so that play stays sensible when the game is all but over.
FOR_THE_HAND = 0.25
_SAMPLE_DEALS, _INSTANTS = 500, 120


class MatchEquity:
    """Values the outcomes of a hand for one side, mostly by its chance of the whole game."""

    def __init__(self, rules: Rules, scores: tuple[int, ...], side: int) -> None:
        self.rules, self.side = rules, side
        # By the side that earns a bonus, if the rules have one. The last entry is NOBODY's.
        earners = range(len(scores)) if salida_bonus(rules) else ()
        with_bonus = [_chances_after_bonus(rules, scores, side, earner) for earner in earners]
        self._chance = np.array([*with_bonus, _chances_of_the_game(rules, scores, side)])
        sides, points = np.meshgrid(range(len(scores)), _usual_points(replace(rules, target=100)))
        usual = Outcomes.without_bonus(sides.ravel(), points.ravel())
        spread = usual.net(rules, side, WIN_BONUS).std()
        self._points_per_game = spread / max(self.game_chance(usual).std(), 1e-9)

    def game_chance(self, outcomes: Outcomes) -> Floats:
        """Return the chance of winning the game after each outcome, between equal players."""
        points = np.minimum(outcomes.points, self.rules.target)
        return self._chance[outcomes.bonus_side, outcomes.side, points]

    def worth(self, outcomes: Outcomes) -> Floats:
        """Return the value of each outcome, in points.

        It is chiefly the change in `game_chance`, scaled to vary as much as points do.
        """
        as_it_stands = self._chance[NOBODY, NOBODY, 0]
        game = (self.game_chance(outcomes) - as_it_stands) * self._points_per_game
        hand = outcomes.net(self.rules, self.side, WIN_BONUS)
        return np.asarray((1 - FOR_THE_HAND) * game + FOR_THE_HAND * hand)


def _chances_after_bonus(rules: Rules, scores: tuple[int, ...], side: int, earner: int) -> Floats:
    """Return `_chances_of_the_game` for the scores once the side `earner` has had its bonus."""
    raised = list(scores)
    raised[earner] += salida_bonus(rules)
    if raised[earner] >= rules.target:  # the game is theirs, however the hand ends
        return np.full((len(scores), rules.target + 1), 1.0 if earner == side else 0.0)
    return _chances_of_the_game(rules, tuple(raised), side)


def _chances_of_the_game(rules: Rules, scores: tuple[int, ...], side: int) -> Floats:
    """Return the side's chance of the game, shaped (the side that wins this hand, its points).

    Hands won by a random side are modelled as each side winning hands in a Poisson process of its
    own. The sides are then independent, and the game goes to whichever reaches the target first.
    """
    still_short = _still_short(rules)
    points = np.arange(rules.target + 1)
    chances = np.empty((len(scores), len(points)))
    for winner in range(len(scores)):
        needs = [np.full(len(points), rules.target - score) for score in scores]
        needs[winner] -= points
        short = [still_short[np.maximum(need, 0)] for need in needs]
        arrives = -np.diff(short.pop(side))
        unbeaten = np.prod([(other[:, 1:] + other[:, :-1]) / 2 for other in short], axis=0)
        chances[winner] = np.where(needs[side] <= 0, 1, (arrives * unbeaten).sum(axis=1))
    return chances


@lru_cache(maxsize=4)
def _still_short(rules: Rules) -> Floats:
    """Return the chance that a side still lacks the points it needs, as (points needed, time).

    The side wins one hand per unit of time, on average.
    """
    usual = _usual_points(replace(rules, target=100))
    one_hand = np.bincount(usual) / len(usual)
    longest = 1.5 * rules.target / usual.mean() + 8
    times = longest * np.linspace(0, 1, _INSTANTS) ** 1.5
    total = np.eye(1, rules.target)[0]  # the chance of each total short of the target
    that_many = np.exp(-times)  # the chance of having won just so many hands by each time
    short = np.zeros((rules.target + 1, _INSTANTS))
    for hands in range(1, 2 * int(longest)):
        short[1:] += np.outer(total.cumsum(), that_many)
        total, that_many = np.convolve(total, one_hand)[: rules.target], that_many * times / hands
    return short


@lru_cache(maxsize=16)
def _usual_points(rules: Rules) -> Ints:
    """Return a sample of what won hands score under these rules."""
    outcomes = practice_hands(rules, np.random.default_rng(0), _SAMPLE_DEALS).play_out(
        network_policy
    )
    return outcomes.points.compress(outcomes.side != NOBODY)
