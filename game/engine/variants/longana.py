"""Longana: every seat has a zone growing from the opening double."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from game.engine.board import Arm, Board
from game.engine.opening import Lead, Opening, OpeningReason, by_highest_double
from game.engine.outcome import HandResult, Verdict
from game.engine.refusals import Reason, Refusal, refusal
from game.engine.rules import Rules, RuleValue, weigh
from game.engine.tiles import Deal, Rack, Tile, doubles


@dataclass(frozen=True)
class Longana(Rules):
    """The rules of Longana. Each field is a house rule, described in docs/rules.md."""

    game: ClassVar[str] = "longana"
    seat_counts: ClassVar[tuple[int, ...]] = (2, 3, 4)
    choices: ClassVar[Mapping[str, tuple[RuleValue, ...]]] = {
        "target": (50, 100),
        "blocked": ("lowest", "void"),
    }

    blocked: str = "lowest"

    @property
    def rack_size(self) -> int:
        return 8

    def owner_of(self, arm: int) -> int:
        return arm

    def zone_of(self, seat: int) -> int:
        return seat

    def thrown_in(self, deal: Deal, last: HandResult | None) -> Refusal | None:
        return None if any(doubles(rack) for rack in deal) else refusal(Reason.NO_DOUBLE)

    def opening(self, deal: Deal, last: HandResult | None) -> Opening:  # L2
        if last is None:
            return by_highest_double(deal, Lead.SHOWN)
        order = self.seats_from(last.opener if last.winner is None else last.winner)
        skipped = next(step for step, seat in enumerate(order) if doubles(deal[seat]))
        if skipped > 0:
            why = OpeningReason.NEXT_WITH_DOUBLE
        elif last.winner is None:
            why = OpeningReason.AGAIN
        else:
            why = OpeningReason.WON
        return Opening(why, (order[skipped],), Lead.ANY_DOUBLE, without_double=order[:skipped])

    def after_salida(self, tile: Tile) -> Board:
        return Board(tile, (Arm(tile.high),) * self.seats)

    def barred(self, board: Board, seat: int, tile: Tile, arm: int) -> Refusal | None:
        if arm == seat or tile.is_double:  # L3
            return None
        if arm not in board.open_zones:
            return refusal(Reason.ZONE_CLOSED, owner=arm)
        number = board.arms[arm].end
        if number in tile and (ahead := board.ahead_of(arm)):  # L5
            return refusal(Reason.PASSED_LATER, owner=arm, first=ahead[0], number=number)
        return None

    def after_play(self, board: Board, seat: int, tile: Tile, arm: int) -> Board:
        # Playing anywhere closes your zone (L4); changing a zone's number loses its place (L5).
        leaving = {seat} if tile.is_double else {seat, arm}
        queue = tuple(zone for zone in board.queue if zone not in leaving)
        arms = board.with_tile(tile, arm).arms
        return Board(board.salida, arms, board.open_zones - {seat}, queue)

    def after_pass(self, board: Board, seat: int) -> Board:
        queue = board.queue if seat in board.queue else (*board.queue, seat)
        return Board(board.salida, board.arms, board.open_zones | {seat}, queue)

    def domino(
        self, left: tuple[Rack, ...], opener: int, winner: int, tile: Tile, before: Board
    ) -> HandResult:
        return HandResult(Verdict.WENT_OUT, opener, winner, left, self.opponents_of(winner))

    def tranca(self, left: tuple[Rack, ...], opener: int) -> HandResult:  # L6
        if self.blocked == "void":
            return HandResult(Verdict.VOID, opener, None, left)
        ranked, lightest = weigh(left, self.sides)
        if len(lightest) > 1:
            return HandResult(Verdict.TIED, opener, None, left, weighed=ranked)
        (winner,) = lightest[0]
        counted = self.opponents_of(winner)
        return HandResult(Verdict.LIGHTEST_PLAYER, opener, winner, left, counted, weighed=ranked)
