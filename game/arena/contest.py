"""A contest between levels, and the playing of one duplicate deal of it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

from game.ai.levels import decide, warm_up
from game.engine.actions import Action
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.setup import Computer
from game.engine.view import View

DecideFunction = Callable[[Computer, View, int], Action]


@dataclass(frozen=True, slots=True)
class Contest:
    """What the arena is to play: the rules, the level in each seat, and the seed of the deals."""

    rules: Rules
    lineup: tuple[Computer, ...]  # the level in each seat; the challenger's side has the first
    seed: int = 0
    whole_games: bool = False  # or else each deal is the first hand of a game

    @property
    def seatings(self) -> range:
        """The numbers of seats by which the lineup is turned round the table.

        Partners of the same level needn't change places with each other.
        """
        rules = self.rules
        alike = all(len({self.lineup[seat] for seat in side}) == 1 for side in rules.sides)
        return range(len(rules.sides) if alike else rules.seats)


@dataclass(slots=True)
class DealResult:
    """The challenger's totals over every seating of one deal."""

    deal: int
    hands: int = 0
    hands_won: int = 0
    points: float = 0  # over the average other side
    games: int = 0
    games_won: int = 0
    # Processor time, in milliseconds, for each decision with more than one legal action.
    thinking: dict[Computer, list[float]] = field(default_factory=dict)


def play_deal(contest: Contest, deal: int, decide: DecideFunction = decide) -> DealResult:
    """Play the same tiles once with the challenger in each of its places."""
    rules, result = contest.rules, DealResult(deal)
    warm_up()  # or loading would count as thinking
    for turned in contest.seatings:
        levels = [contest.lineup[seat - turned] for seat in range(rules.seats)]
        match = Match.new(rules)
        while not match.hands or (contest.whole_games and not match.result):
            # Chance depends on the deal's number alone, not on who sits where or on the core.
            name = f"arena {contest.seed} {deal} {len(match.hands)}"
            match, _ = deal_next(match, Random(name))
            match = _play_hand(match, levels, Random(f"{name} moves"), decide, result)

        side = rules.side_of(turned)
        winners = [hand.winner for hand in match.results if hand.winner is not None]
        others = (sum(match.scores) - match.scores[side]) / (len(rules.sides) - 1)
        result.hands += len(match.hands)
        result.hands_won += sum(rules.side_of(winner) == side for winner in winners)
        result.points += match.scores[side] - others
        if contest.whole_games and match.result:
            result.games += 1
            if match.result.side == side:
                result.games_won += 1
    return result


def _play_hand(
    match: Match, levels: list[Computer], rng: Random, decide: DecideFunction, result: DealResult
) -> Match:
    while not match.last_result:
        position = match.hands[-1].position
        seat = position.choosers[0] if position.turn is None else position.turn
        view, started = match.view(seat), time.process_time()
        action = decide(levels[seat], view, rng.getrandbits(64))
        if len(view.legal) > 1:
            milliseconds = round(1000 * (time.process_time() - started), 2)
            result.thinking.setdefault(levels[seat], []).append(milliseconds)
        match, _ = match.act(seat, action)
    return match
