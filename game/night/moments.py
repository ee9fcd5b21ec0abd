"""The moments of a night that are worth seeing again, found in its finished hands."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import takewhile

from game.engine.actions import Pass
from game.engine.outcome import HandResult
from game.engine.setup import Setup
from game.engine.tiles import Tile
from game.play.replay import HandReplay, Replay


class Kind(StrEnum):
    """A kind of moment, in the order that they are told. Each has phrases under `moment`."""

    POLLONA = auto()
    TRANCA = auto()  # the closest
    MOVE = auto()  # the choice that drew the most passes from opponents, in a hand that it won
    HAND = auto()  # the one that scored most


@dataclass(frozen=True, slots=True)
class Moment:
    """A place in a game's replay, who was at the table then, and the figures that tell of it."""

    kind: Kind
    replay: Replay
    hand: int
    step: int
    table: Setup
    seat: int
    count: int  # points, or for a move the passes
    other: int = 0  # the points of the side that came second
    tile: Tile | None = None


_Rated = tuple[tuple[int, ...], Moment]  # of two moments of a kind, the higher rated is kept


def moments_of(replays: Sequence[Replay]) -> list[Moment]:
    """Return the best moment of each kind that those games had."""
    rated = [each for game in replays for hand in game.hands for each in _in_hand(game, hand)]
    best = {moment.kind: moment for _, moment in sorted(rated, key=lambda each: each[0])}
    return [best[kind] for kind in Kind if kind in best]


def _in_hand(game: Replay, hand: HandReplay) -> Iterator[_Rated]:
    result, won = hand.end.results[-1], hand.end.game_result
    table = game.seating.at(hand.number, hand.turns - 1)

    def at_the_end(kind: Kind, seat: int, count: int, other: int = 0) -> Moment:
        return Moment(kind, game, hand.number, hand.turns, table, seat, count, other)

    if won and won.pollona:
        points = hand.end.scores[won.side]
        yield (points,), at_the_end(Kind.POLLONA, table.rules.sides[won.side][0], points)
    if result.winner is None:
        return
    yield (result.points,), at_the_end(Kind.HAND, result.winner, result.points)
    yield from _moves(game, hand, result.winner, result)
    # What made it close is the lightest of the others, which may not be the second lightest.
    team = table.rules.team_of(result.winner)
    if others := [group for group in result.weighed if group[0] not in team]:
        least, second = result.weight_of(result.weighed[0]), result.weight_of(others[0])
        yield (least - second, result.points), at_the_end(Kind.TRANCA, result.winner, least, second)


def _moves(game: Replay, hand: HandReplay, winner: int, result: HandResult) -> Iterator[_Rated]:
    team, turns = game.setup.rules.team_of(winner), hand.end.position.turns
    for step, view, played in hand.decisions(team):
        table, seat = game.seating.at(hand.number, step), turns[step].seat
        one_round = turns[step + 1 : step + view.rules.seats]
        passes = takewhile(lambda turn: isinstance(turn.move, Pass), one_round)
        count = sum(turn.seat not in team for turn in passes)
        if count and table.seats[seat].is_human:
            moment = Moment(Kind.MOVE, game, hand.number, step, table, seat, count, 0, played.tile)
            yield (count, result.points), moment
