"""A shipped puzzle: a first hand up to one turn, and what the coach makes of that turn."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.ai.difference import Difference
from game.coach.advice import Advice, RatedMove
from game.coach.reads import Read
from game.coach.reasons import Explanation, explain_by
from game.engine.actions import Move, Play
from game.engine.events import Events
from game.engine.match import Match
from game.engine.rules import Rules
from game.engine.tiles import Deal
from game.puzzles.puzzle import Puzzle

SOLVER = 0  # the seat on turn


@dataclass(frozen=True)
class HandSoFar:
    """A game's first hand, as far as it has been played."""

    rules: Rules
    deal: Deal
    opener: int
    moves: tuple[Move, ...]

    @cached_property
    def id(self) -> str:
        """The hand's identifier, made from its tiles and moves alone.

        Mining again therefore can't give it to another hand.
        """
        tiles = (tile for rack in self.deal for tile in sorted(rack))
        written = " ".join(map(str, (*tiles, self.opener, *self.moves)))
        return f"{self.rules.game}-{zlib.crc32(written.encode()):08x}"

    def states(self) -> Iterator[tuple[Match, Events]]:
        """Yield the game after the deal and after each move, with the events that led there."""
        match, events = Match.new(self.rules).deal(self.deal, self.opener)
        yield match, events
        for number, move in enumerate(self.moves):
            match, events = match.act((self.opener + number) % self.rules.seats, move)
            yield match, events

    def replayed(self) -> Match:
        *_, (match, _) = self.states()
        return match


class Guess(NamedTuple):
    """A number that a seat probably lacks, and some that it probably holds."""

    read: Read
    likely: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ShippedPuzzle:
    """A puzzle as it is kept in assets/puzzles."""

    hand: HandSoFar
    hand_number: int  # among those that the miner played
    theme: str
    moves: tuple[RatedMove, ...]  # the best first
    rival: Play  # the move that its theme is about
    cause: Difference  # what goes on to happen after the best move, and not after that one
    difficulty: int = 0  # how many of the regulars miss it
    guess: Guess | None = None  # for the drill

    @property
    def best(self) -> Play:
        return self.moves[0].play

    def as_seen(self) -> Puzzle:
        """Return the puzzle without the tiles that its solver can't see."""
        advice = Advice(self.hand.replayed().view(SOLVER), self.moves)
        return Puzzle(self.hand.id, self.theme, advice, self.rival, self.difficulty)

    def explained(self) -> Explanation:
        """Explain it from its stored cause alone, which takes no search and gives no read."""
        return explain_by(self.as_seen().advice, self.rival, [self.cause])
