"""Reads: what a play gives away about the numbers that its player still holds."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import TYPE_CHECKING, NamedTuple

from game.engine.actions import Play
from game.engine.position import Position
from game.engine.setup import HUMAN, PlayerKind, Regular
from game.engine.tiles import Rack, Tile
from game.engine.view import View

if TYPE_CHECKING:
    from game.ai.maestro.evidence import Evidence

# A read is worth saying if it is this likely to be right, and the plays have moved it this far
# from what the passes alone give. The play that is named must move it this far by itself.
LEAST_CONFIDENCE, LEAST_SHIFT, LEAST_SHIFT_OF_ONE_PLAY = 0.76, 0.15, 0.04
# The chance is pulled this far back toward what the passes give for a person, who may be playing to
# some plan that looks like a known style and isn't, and for Yuni, whose saved doubles mislead.
_DOUBTS: dict[PlayerKind, float] = {HUMAN: 0.12, Regular.YUNI: 0.3}
MOST_READS_OF_A_SEAT = 2


class Tell(StrEnum):
    """What a play did with the number that it gives away. Its phrase is `read.TELL`."""

    # These suggest that the player has none of it.
    COVERED = auto()
    COVERED_ONE_END = auto()  # and left another number showing
    IGNORED = auto()  # it was showing within reach, and they played elsewhere
    LEFT_HOME = auto()  # their own zone needed it, and they played in another
    # These suggest that they hold some.
    LED = auto()
    PUT_UP = auto()
    SPARED = auto()  # it was showing, and they left it there


class Read(NamedTuple):
    """A guess at whether a seat holds a number, and the play that shows it best."""

    seat: int
    number: int
    chance: float  # that the seat now holds any tile of it
    step: int  # the turns taken before that play
    tell: Tell

    @property
    def holds(self) -> bool:
        return self.chance > 0.5

    def play_in(self, position: Position) -> Play:
        play = position.turns[self.step].move
        assert isinstance(play, Play), "a pass is no read"
        return play

    def tiles_in(self, rack: Rack) -> list[Tile]:
        return [tile for tile in rack if self.number in tile]

    def is_true_of(self, rack: Rack) -> bool:
        return bool(self.tiles_in(rack)) == self.holds


def reads(view: View, players: Sequence[PlayerKind], seed: int = 0) -> tuple[Read, ...]:
    """Return the reads that are worth saying, the most surprising first.

    `players` is who sits in each seat: a person or a beginner is read with more doubt than a
    strong regular.
    """
    from game.ai.maestro.evidence import weigh_plays  # loads numpy

    if view.seat is None or view.result or not view.position.turns:
        return ()
    found: list[Read] = []
    weighed = weigh_plays(view, players, seed)
    for evidence in sorted(weighed, key=lambda each: -abs(each.by_plays - each.by_passes)):
        has_room = sum(read.seat == evidence.seat for read in found) < MOST_READS_OF_A_SEAT
        doubt = _DOUBTS.get(players[evidence.seat], 0)
        if has_room and (read := _read_from(view.position, evidence, doubt)):
            found.append(read)
    return tuple(found)


def _read_from(position: Position, evidence: "Evidence", doubt: float) -> Read | None:
    seat, number, by_passes, by_plays, by_one_play = evidence
    chance = by_plays + doubt * (by_passes - by_plays)
    way = 1 if chance > 0.5 else -1
    if max(chance, 1 - chance) < LEAST_CONFIDENCE or way * (chance - by_passes) < LEAST_SHIFT:
        return None
    shifts = {step: way * (alone - by_passes) for step, alone in by_one_play.items()}
    for step in sorted(shifts, key=lambda step: -shifts[step]):
        tell = _tell(position, step, number, holds=way > 0)
        if tell and shifts[step] >= LEAST_SHIFT_OF_ONE_PLAY:
            return Read(seat, number, chance, step, tell)
    return None


def _tell(position: Position, step: int, number: int, *, holds: bool) -> Tell | None:
    """Return what that play did with the number, if a player would see a link between them."""
    rules, board, (seat, play) = position.rules, position.boards[step], position.turns[step]
    assert isinstance(play, Play), "a pass is no read"
    if play.arm is None:
        return Tell.LED if holds and number in play.tile else None
    covered, home = board.ends[play.arm], rules.zone_of(seat)
    elsewhere = [arm for arm, end in enumerate(board.ends) if end == number and arm != play.arm]
    if holds:
        if play.tile.other(covered) == number:
            return Tell.PUT_UP
        return Tell.SPARED if elsewhere and (home is None or home in elsewhere) else None
    if covered == number:
        if play.tile.is_double:
            return None
        return Tell.COVERED_ONE_END if home is None and not elsewhere else Tell.COVERED
    if home in elsewhere:
        return Tell.LEFT_HOME
    in_reach = home is None or not board.open_zones.isdisjoint(elsewhere)
    return Tell.IGNORED if elsewhere and in_reach else None
