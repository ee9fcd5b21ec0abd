"""The base class of a game's rules. The games themselves are in `variants`.

C1 to C9 and L1 to L7 in comments are the rules as numbered in docs/rules.md.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from game.engine.actions import Turn
from game.engine.board import Board
from game.engine.opening import Opening
from game.engine.outcome import GameResult, HandResult
from game.engine.refusals import Reason, Refusal, illegal
from game.engine.tiles import Deal, Rack, Tile, full_set, weight

Groups = tuple[tuple[int, ...], ...]  # of seats
RuleValue = bool | int | str
TARGETS = range(1, 1001)


@dataclass(frozen=True)
class Rules(ABC):
    """A game, its number of seats and its house rules."""

    game: ClassVar[str]
    seat_counts: ClassVar[tuple[int, ...]]
    # Every house rule and the values on offer. `target` also takes any value in TARGETS.
    choices: ClassVar[Mapping[str, tuple[RuleValue, ...]]]

    seats: int = 4
    target: int = 100

    def __post_init__(self) -> None:
        if self.seats not in self.seat_counts:
            raise illegal(Reason.SEAT_COUNT, count=self.seats, allowed=self.seat_counts)
        for rule, value in self.house_rules().items():
            allowed = self.choices[rule]
            # Types are compared too, because True == 1.
            typed = type(value) is type(allowed[0])
            if rule == "target":
                if not typed or value not in TARGETS:
                    raise illegal(Reason.BAD_TARGET, value=value, most=TARGETS[-1])
            elif not typed or value not in allowed:
                raise illegal(Reason.BAD_RULE, rule=rule, value=value, allowed=allowed)

    def house_rules(self) -> dict[str, RuleValue]:
        return {rule: getattr(self, rule) for rule in self.choices}

    def with_house_rules(self, changes: Mapping[str, Any]) -> Self:
        for rule in changes:
            if rule not in self.choices:
                raise illegal(Reason.UNKNOWN_RULE, rule=rule, allowed=tuple(self.choices))
        return replace(self, **changes)

    # The table

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return full_set(9)

    @property
    def numbers(self) -> range:
        return range(self.tiles[-1].high + 1)

    def suit(self, number: int) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if number in tile)

    @property
    @abstractmethod
    def rack_size(self) -> int: ...

    @property
    def asleep(self) -> int:
        return len(self.tiles) - self.seats * self.rack_size

    @property
    def sides(self) -> Groups:
        """The seats that score together."""
        return tuple((seat,) for seat in range(self.seats))

    @property
    def has_partners(self) -> bool:
        return len(self.sides) < self.seats

    def team_of(self, seat: int) -> tuple[int, ...]:
        """Return this seat and its partner, if it has one."""
        return self.sides[self.side_of(seat)]

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def owner_of(self, arm: int) -> int | None:
        """Return the seat whose zone this arm is, or None if the arm belongs to nobody."""
        return None

    def zone_of(self, seat: int) -> int | None:
        """Return the arm that is this seat's own zone, if it has one."""
        return None

    def seats_from(self, first: int) -> tuple[int, ...]:
        """Return every seat in order of play, starting with `first`."""
        return tuple((first + step) % self.seats for step in range(self.seats))

    # Starting a hand. `last` is the result of the hand before, if there was one.

    @abstractmethod
    def thrown_in(self, deal: Deal, last: HandResult | None) -> Refusal | None:
        """Return why this deal must be dealt again, if it must."""

    @abstractmethod
    def opening(self, deal: Deal, last: HandResult | None) -> Opening: ...

    @property
    def draw_groups(self) -> Groups:
        """The groups from which one seat each turns up a tile when the opening is drawn for."""
        return tuple((seat,) for seat in range(self.seats))

    # Playing

    @abstractmethod
    def after_salida(self, tile: Tile) -> Board: ...

    def barred(self, board: Board, seat: int, tile: Tile, arm: int) -> Refusal | None:
        """Return why this seat may not reach this arm with this tile, whatever the numbers."""
        return None

    def after_play(self, board: Board, seat: int, tile: Tile, arm: int) -> Board:
        return board.with_tile(tile, arm)

    def after_pass(self, board: Board, seat: int) -> Board:
        return board

    # Scoring

    @abstractmethod
    def domino(
        self, left: tuple[Rack, ...], opener: int, winner: int, tile: Tile, before: Board
    ) -> HandResult:
        """Score a hand in which `winner` went out, laying `tile` on the board `before`."""

    @abstractmethod
    def tranca(self, left: tuple[Rack, ...], opener: int) -> HandResult: ...

    def bonus(self, turns: Sequence[Turn]) -> int:
        """Return what the opener's side has earned by how these turns of a hand began."""
        return 0

    def points_by_side(self, result: HandResult) -> tuple[int, ...]:
        """Return all that a hand adds to each side's score: its own points, and any bonus."""
        points = [0] * len(self.sides)
        points[self.side_of(result.opener)] += result.bonus
        if result.winner is not None:
            points[self.side_of(result.winner)] += result.points
        return tuple(points)

    def game_result(self, scores: Sequence[int], last: HandResult) -> GameResult | None:
        """Return who has won the game, if anyone, now that the hand `last` is in these scores."""
        # Two sides can reach the target in one hand only by a bonus, which is written first (C6).
        in_order = map(self.side_of, self.seats_from(last.opener))
        return next((GameResult(side) for side in in_order if scores[side] >= self.target), None)

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        side = self.team_of(seat)
        return tuple(other for other in range(self.seats) if other not in side)


def weigh(left: tuple[Rack, ...], groups: Groups) -> tuple[Groups, Groups]:
    """Return the groups of seats from lightest to heaviest, and those tied for the lightest."""
    pips = {group: sum(weight(left[seat]) for seat in group) for group in groups}
    ranked = tuple(sorted(groups, key=pips.__getitem__))
    return ranked, tuple(group for group in ranked if pips[group] == pips[ranked[0]])
