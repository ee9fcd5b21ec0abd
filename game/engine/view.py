"""What one seat, or a spectator, may know. It is all an AI gets and all the table draws."""

from dataclasses import dataclass
from functools import cached_property

from game.engine.actions import Action, ChooseOpener, Move, Play
from game.engine.outcome import GameResult, HandResult
from game.engine.position import Position
from game.engine.refusals import Refusal
from game.engine.rules import Rules
from game.engine.tiles import Rack


@dataclass(frozen=True)
class View:
    """A game as one seat sees it: the public position, its own rack, and the results so far."""

    seat: int | None  # None for a spectator
    position: Position
    racks: tuple[Rack | None, ...]  # None where the tiles can't be seen from here
    results: tuple[HandResult, ...]  # of every finished hand, this one too once it is over
    scores: tuple[int, ...]
    game_result: GameResult | None
    finished: tuple[Position, ...]  # how each hand in `results` was played

    @property
    def rules(self) -> Rules:
        return self.position.rules

    @property
    def rack(self) -> Rack:
        return () if self.seat is None else self.racks[self.seat] or ()

    @property
    def result(self) -> HandResult | None:
        return self.results[-1] if self.position.over else None

    @property
    def hand_number(self) -> int:
        return len(self.results) if self.position.over else len(self.results) + 1

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        """Everything this seat may do now."""
        if self.seat is None:
            return ()
        if self.seat in self.position.choosers:
            return tuple(map(ChooseOpener, self.position.choosers))
        return self.position.legal(self.seat, self.rack)

    @property
    def plays(self) -> list[Play]:
        """The legal actions that lay a tile."""
        return [action for action in self.legal if isinstance(action, Play)]

    def refusal(self, move: Move) -> Refusal | None:
        """Return why this seat may not make that move, or None if it may."""
        assert self.seat is not None, "a spectator has no moves"
        return self.position.refusal(self.seat, self.rack, move)
