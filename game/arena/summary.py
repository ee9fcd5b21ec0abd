"""A contest's statistics: averages over its deals, with confidence intervals."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, median, stdev

from game.arena.contest import DealResult
from game.engine.setup import Computer

FEWEST_FOR_AN_INTERVAL = 5


@dataclass(frozen=True, slots=True)
class Estimate:
    """A measured average and its margin of error."""

    value: float
    margin: float | None  # either way, for 95% confidence


@dataclass(frozen=True, slots=True)
class ThinkingTime:
    """Processor time for a decision, in milliseconds."""

    decisions: int
    mean: float
    median: float
    p99: float


@dataclass(frozen=True, slots=True)
class ContestSummary:
    """The challenger's results over all the deals played, and each level's thinking time."""

    deals: int
    hands: int
    points: Estimate  # a hand
    hands_won: Estimate  # as a share
    games_won: Estimate | None
    thinking: dict[Computer, ThinkingTime]


def summarise(results: Sequence[DealResult]) -> ContestSummary:
    hands, games = [result.hands for result in results], [result.games for result in results]
    times: dict[Computer, list[float]] = {}
    for result in results:
        for level, spent in result.thinking.items():
            times.setdefault(level, []).extend(spent)
    return ContestSummary(
        len(results),
        sum(hands),
        rate([result.points for result in results], hands),
        rate([result.hands_won for result in results], hands),
        rate([result.games_won for result in results], games) if any(games) else None,
        {level: _thinking(sorted(spent)) for level, spent in sorted(times.items()) if spent},
    )


def rate(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """Return the sum of `totals` over the sum of `counts`, which each have one entry for each deal.

    A deal's hands share their luck, so each deal counts as one sample.
    """
    value, deals = sum(totals) / sum(counts), len(totals)
    if deals < FEWEST_FOR_AN_INTERVAL:
        return Estimate(value, None)
    spread = stdev(total - value * count for total, count in zip(totals, counts, strict=True))
    student = 1.96 + 2.372 / (deals - 1) + 3.3 / (deals - 1) ** 2  # t, to within 1%
    return Estimate(value, student * spread / fmean(counts) / sqrt(deals))


def _thinking(spent: list[float]) -> ThinkingTime:
    return ThinkingTime(len(spent), fmean(spent), median(spent), spent[ceil(0.99 * len(spent)) - 1])
