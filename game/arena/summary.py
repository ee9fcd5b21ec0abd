"""What the sheets add up to, and how sure that is."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import fmean, median, stdev

from game.arena.contest import Sheet

FEWEST_FOR_AN_INTERVAL = 5


@dataclass(frozen=True, slots=True)
class Estimate:
    value: float
    margin: float | None  # either way, for 95% confidence


@dataclass(frozen=True, slots=True)
class Thinking:
    """Processor time for a decision, in milliseconds."""

    decisions: int
    mean: float
    median: float
    p99: float


@dataclass(frozen=True, slots=True)
class ContestSummary:
    deals: int
    hands: int
    points: Estimate  # a hand
    hands_won: Estimate  # as a share
    games_won: Estimate | None
    thinking: dict[str, Thinking]


def figures(sheets: Sequence[Sheet]) -> ContestSummary:
    hands, games = [sheet.hands for sheet in sheets], [sheet.games for sheet in sheets]
    times: dict[str, list[float]] = {}
    for sheet in sheets:
        for level, spent in sheet.thinking.items():
            times.setdefault(level, []).extend(spent)
    return ContestSummary(
        len(sheets),
        sum(hands),
        rate([sheet.points for sheet in sheets], hands),
        rate([sheet.hands_won for sheet in sheets], hands),
        rate([sheet.games_won for sheet in sheets], games) if any(games) else None,
        {level: _thinking(sorted(spent)) for level, spent in sorted(times.items()) if spent},
    )


def rate(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """One figure of each for each deal. A deal's hands share their luck, so it is one sample."""
    value, deals = sum(totals) / sum(counts), len(totals)
    if deals < FEWEST_FOR_AN_INTERVAL:
        return Estimate(value, None)
    spread = stdev(total - value * count for total, count in zip(totals, counts, strict=True))
    student = 1.96 + 2.372 / (deals - 1) + 3.3 / (deals - 1) ** 2  # t, to within 1%
    return Estimate(value, student * spread / fmean(counts) / sqrt(deals))


def _thinking(spent: list[float]) -> Thinking:
    return Thinking(len(spent), fmean(spent), median(spent), spent[ceil(0.99 * len(spent)) - 1])
