"""The regulars' habits. Each says how much its owner likes each move, from what they can see."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import NumberUse, TableBatch
from game.ai.simulator.tile_sets import (
    BIT,
    HIGH,
    LOW,
    PIPS,
    SUIT,
    Flags,
    Ints,
    TileSets,
    size,
    union,
    weight,
)

NEARLY_CLOSED = 6  # tiles that still fit, counting those asleep
LONG_SUIT = 3  # tiles of one number
LATE = 4  # tiles in the rack


class Options:
    """A batch of moves as the seat on turn sees them. Every array has a column for each move."""

    def __init__(self, tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> None:
        self.tables, self.moves = tables, moves
        self.at, self.rack, self.tile = at[moves.choice], rack[moves.choice], moves.tile
        self.kept = self.rack ^ BIT[self.tile]
        self.unseen = tables.unplayed[self.at] & ~self.rack
        self.covered = tables.ends[moves.arm, self.at] if tables.turns else HIGH[self.tile]
        self.exposed = PIPS[self.tile] - self.covered
        self.is_double: Flags = HIGH[self.tile] == LOW[self.tile]
        self.opponents = tables.rules.opponents_of(tables.turn)
        self.partners = [seat for seat in tables.rules.team_of(tables.turn) if seat != tables.turn]

    @cached_property
    def ends(self) -> Ints:
        """The numbers that show once the tile is down, shaped (arm, move)."""
        arms = np.arange(len(self.tables.ends))[:, None]
        if not self.tables.turns:
            return np.where(arms == 0, self.covered, self.exposed)
        return np.where(arms == self.moves.arm, self.exposed, self.tables.ends[:, self.at])

    @cached_property
    def fitting(self) -> TileSets:
        """The tiles that match an end once the tile is down."""
        return union(SUIT[self.ends])

    def put_up(self, seat: int, numbers: Ints) -> Flags:
        """Return whether that seat has led or exposed these numbers."""
        uses = self.tables.number_uses[seat]
        times = uses[NumberUse.LED, self.at, numbers] + uses[NumberUse.EXPOSED, self.at, numbers]
        return np.asarray(times > 0)

    def passed_on(self, seat: int, numbers: Ints) -> Flags:
        return np.asarray(SUIT[numbers] & ~self.tables.lacks[seat, self.at] == 0)

    def most_liked(self, liking: Ints | Flags) -> Flags:
        """Flag the moves that are liked at least as much as any other in their choice."""
        scores = liking.astype(np.float32)
        return np.asarray(scores == self.moves.top(scores))


Habit = Callable[[Options], Ints | Flags]


def saves_doubles(options: Options) -> Flags:
    return ~options.is_double


def hurries_doubles(options: Options) -> Flags:
    return options.is_double


def sheds_heaviest(options: Options) -> Ints:
    return np.asarray(PIPS[options.tile])


def keeps_every_number(options: Options) -> Ints:
    return np.asarray((options.kept & SUIT[:, None] != 0).sum(axis=0))


def plays_own_number(options: Options) -> Ints:
    """Put up the number of which the rack keeps most."""
    return size(options.kept & SUIT[options.exposed])


def covers_opponents(options: Options) -> Flags:
    """Cover a number that an opponent has put up."""
    theirs = np.any([options.put_up(seat, options.covered) for seat in options.opponents], axis=0)
    return np.asarray(theirs & ~options.is_double)


def closes_when_light(options: Options) -> Ints:
    """With fewer pips than an opponent is likely to have, leave ends that few tiles fit."""
    shortest = options.tables.counts[list(options.opponents)].min(axis=0)[options.at]
    theirs = shortest * (weight(options.unseen) / np.maximum(size(options.unseen), 1))
    light = weight(options.kept) < theirs
    still_fit = size((options.unseen | options.kept) & options.fitting).astype(np.intp)
    return np.asarray(light * np.maximum(NEARLY_CLOSED + 1 - still_fit, 0))


def feeds_partner(options: Options) -> Ints:
    """Leave showing the numbers that the partner has put up, and hasn't since passed on."""
    liking = np.zeros(len(options.tile), np.intp)
    for partner in options.partners:
        wanted = options.put_up(partner, options.ends) & ~options.passed_on(partner, options.ends)
        liking += wanted.sum(axis=0)
    return liking


def holds_back_a_number(options: Options) -> Flags:
    """Until late in the hand, lay no tile of the rack's longest suit."""
    held = size(options.rack & SUIT[:, None])
    spends_it = BIT[options.tile] & SUIT[held.argmax(axis=0)] != 0
    return np.asarray(~(spends_it & (held.max(axis=0) >= LONG_SUIT) & (size(options.rack) > LATE)))


def repeats_passes(options: Options) -> Ints:
    """Leave showing the numbers that opponents have passed on."""
    lacked = np.any([options.passed_on(seat, options.ends) for seat in options.opponents], axis=0)
    return np.asarray(lacked.sum(axis=0))


def squares_the_ends(options: Options) -> Flags:
    """Put up a number that another end already shows."""
    matched = (options.ends == options.exposed).sum(axis=0) > 1
    return np.asarray(matched & ~options.is_double)
