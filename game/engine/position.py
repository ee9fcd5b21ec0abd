"""The public side of a hand, and which moves it allows a given rack."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

from game.engine.actions import Action, Move, Pass, Play, Turn
from game.engine.board import Board
from game.engine.opening import Lead, Opening
from game.engine.refusals import Reason, Refusal, refusal
from game.engine.rules import Rules
from game.engine.tiles import Rack, Tile

A = TypeVar("A", bound=Action)


@dataclass(frozen=True)
class Position:
    """What someone watching the hand knows. `opener` is None while the winners choose."""

    rules: Rules
    opening: Opening
    opener: int | None
    board: Board = field(default_factory=Board)
    turns: tuple[Turn, ...] = ()
    over: bool = False

    @property
    def turn(self) -> int | None:
        if self.opener is None or self.over:
            return None
        return (self.opener + len(self.turns)) % self.rules.seats

    @property
    def choosers(self) -> tuple[int, ...]:
        """The seats that may say who opens, last hand's winner first."""
        return self.opening.seats if self.opener is None else ()

    @cached_property
    def counts(self) -> tuple[int, ...]:
        """How many tiles each seat holds."""
        held = [self.rules.rack_size] * self.rules.seats
        for seat, move in self.turns:
            if isinstance(move, Play):
                held[seat] -= 1
        return tuple(held)

    @property
    def laid(self) -> Rack:
        return tuple(move.tile for _, move in self.turns if isinstance(move, Play))

    @cached_property
    def boards(self) -> tuple[Board, ...]:
        """The board as it was before each turn."""
        return tuple(before.board for before, _, _ in self.steps())

    def follows(self, other: "Position") -> bool:
        """Return whether this is `other`, or comes later in a hand that began the same way."""
        then = self.turns[: len(other.turns)]
        return replace(self, board=other.board, turns=then, over=other.over) == other

    def steps(
        self, since: "Position | None" = None
    ) -> Iterator[tuple["Position", Turn, "Position"]]:
        """Yield each turn, with the positions before and after it.

        With `since`, an earlier position of this hand, only the turns after that are given.
        """
        before = since or replace(self, board=Board(), turns=(), over=False)
        for turn in self.turns[len(before.turns) :]:
            after = replace(before, board=before.after(*turn), turns=(*before.turns, turn))
            yield before, turn, after
            before = after

    def canonical(self, action: A) -> A | Play:
        """Return the action that stands for all that do the same: of two equal ends, the first."""
        if not isinstance(action, Play) or action.arm is None:
            return action
        ends = self.board.ends
        if action.arm >= len(ends) or self.rules.owner_of(action.arm) is not None:
            return action
        return Play(action.tile, ends.index(ends[action.arm]))

    def laid_by(self, seat: int) -> Rack:
        return tuple(move.tile for by, move in self.turns if by == seat and isinstance(move, Play))

    def plays(self, seat: int, rack: Rack) -> tuple[Play, ...]:
        """Return every play that `seat` could make from `rack`, were it that seat's turn."""
        if self.board.salida is None:
            return tuple(Play(tile) for tile in rack if self._lead_refusal(seat, tile) is None)
        ends = self.board.ends
        return tuple(
            Play(tile, arm)
            for tile in rack
            for arm, end in enumerate(ends)
            if end in tile and self.rules.barred(self.board, seat, tile, arm) is None
        )

    def legal(self, seat: int, rack: Rack) -> tuple[Move, ...]:
        if seat != self.turn:
            return ()
        return self.plays(seat, rack) or (Pass(),)

    def refusal(self, seat: int, rack: Rack, move: Move) -> Refusal | None:
        """Return why `seat`, holding `rack`, may not make this move, or None if it may."""
        if self.over:
            return refusal(Reason.HAND_OVER)
        if self.opener is None:
            return refusal(Reason.OPENER_UNCHOSEN, seats=self.choosers)
        if seat != self.turn:
            return refusal(Reason.NOT_YOUR_TURN, seat=self.turn)
        if isinstance(move, Pass):
            plays = self.plays(seat, rack)
            return refusal(Reason.MUST_PLAY, seat=seat, tile=plays[0].tile) if plays else None
        if move.tile not in rack:
            return refusal(Reason.NOT_HELD, seat=seat, tile=move.tile)
        if self.board.salida is not None:
            return self._arm_refusal(seat, move.tile, move.arm)
        if move.arm is not None:
            return refusal(Reason.SALIDA_HAS_NO_ARM, tile=move.tile)
        return self._lead_refusal(seat, move.tile)

    def after(self, seat: int, move: Move) -> Board:
        """Return the board once a legal move is made."""
        if isinstance(move, Pass):
            return self.rules.after_pass(self.board, seat)
        if move.arm is None:
            return self.rules.after_salida(move.tile)
        return self.rules.after_play(self.board, seat, move.tile, move.arm)

    def _lead_refusal(self, seat: int, tile: Tile) -> Refusal | None:
        if self.opening.lead is Lead.SHOWN and tile != self.opening.shown:
            return refusal(Reason.MUST_LEAD, seat=seat, tile=self.opening.shown)
        if self.opening.lead is Lead.ANY_DOUBLE and not tile.is_double:
            return refusal(Reason.MUST_LEAD_DOUBLE, seat=seat)
        return None

    def _arm_refusal(self, seat: int, tile: Tile, arm: int | None) -> Refusal | None:
        ends = self.board.ends
        if arm is None or not 0 <= arm < len(ends):
            return self._unplaced_refusal(seat, tile, arm)
        # Another zone's number is no help to someone who may not reach that zone.
        if self.rules.owner_of(arm) is None and not any(end in tile for end in ends):
            return refusal(Reason.FITS_NOWHERE, tile=tile, numbers=self.board.numbers)
        if why := self.rules.barred(self.board, seat, tile, arm):
            return why
        return None if ends[arm] in tile else refusal(Reason.NO_MATCH, tile=tile, number=ends[arm])

    def _unplaced_refusal(self, seat: int, tile: Tile, arm: int | None) -> Refusal:
        """Return the refusal of a play on no arm of this board, with the tile's legal places."""
        plays = self.plays(seat, (tile,))
        if plays and arm is None:
            return refusal(Reason.ARM_MISSING, tile=tile, moves=plays)
        if plays:
            return refusal(Reason.NO_SUCH_ARM, arm=arm, moves=plays)
        if self.rules.zone_of(seat) is not None:
            return refusal(Reason.NO_ZONE, seat=seat, tile=tile)
        return refusal(Reason.FITS_NOWHERE, tile=tile, numbers=self.board.numbers)
