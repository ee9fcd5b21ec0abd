"""What goes on to happen in a hand after each of two moves, over the same imagined deals."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.difference import Difference, ImaginedHand
from game.ai.maestro.beliefs import DealSampler
from game.ai.maestro.play_styles import styled_player
from game.ai.maestro.search import Effort
from game.ai.policy import WIN_BONUS
from game.ai.simulator.convert import moves_as_arrays, table_of
from game.ai.simulator.playouts import MoveScorer, Playouts
from game.ai.simulator.scoring import NOBODY
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import (
    BIT,
    DOUBLES,
    INDEX,
    TILES,
    Flags,
    Floats,
    Ints,
    TileSets,
    size,
    tiles_in,
    weight,
)
from game.engine.actions import Move, Pass, Play
from game.engine.position import Position
from game.engine.view import View

DEALS = 1500  # for each unit of effort
_ENDINGS = ("we_go_out", "they_go_out", "tranca_won", "tranca_lost")


class Consequences:
    """Two plays, each played out over the same imagined deals."""

    def __init__(self, view: View, best: Play, other: Play, seed: int, effort: int) -> None:
        count, plays = DEALS * effort, Effort().plays * effort
        rng = np.random.default_rng(Random(f"consequences {seed} {count}").getrandbits(64))
        self._position, self._plays = view.position, (best, other)
        self._deals = DealSampler(view, table_of(view.position), plays, rng).draw(count)
        player = styled_player(np.tile(self._deals.styles, 2), rng)
        self._played = play_on(view.position, self._plays, self._deals.racks, player)
        self.differences = [self._difference(kind) for kind in self._played.happened]

    def typical(self, kind: str | None, passer: int | None) -> ImaginedHand:
        """Return the middling deal of those in which that kind of consequence differs as foretold.

        It is played as far as the pass of `passer`, or else to its end. With no kind, it is the
        middling deal of all, played for two rounds.
        """
        gains, deals = _change(self._played.worth), np.arange(len(self._deals))
        if kind:
            change = _change(self._played.happened[kind])
            deals = np.flatnonzero(change * change.mean() > 0)
            # To lose one way instead of another would show nothing.
            after_best, after_other = np.split(self._played.worth, 2)
            decided = (after_best > 0) & (after_other <= 0)
            for matters in (gains > 0, decided if kind in _ENDINGS else gains > 0):
                deals = deals[matters[deals]] if matters[deals].any() else deals
        deal = int(deals[np.argsort(gains[deals], kind="stable")[len(deals) // 2]])
        lines = [
            (play, *self._played.hands.moves_at(deal + number * len(self._deals))[1:])
            for number, play in enumerate(self._plays)
        ]
        seats, first = self._position.rules.seats, self._position.turn or 0
        length = None if kind else 2 * seats
        if passer is not None:
            turns = (turn for line in lines for turn, move in enumerate(line) if move == Pass())
            length = 1 + min(turn for turn in turns if (first + turn) % seats == passer)
        racks = tuple(tiles_in(rack)[::-1] for rack in self._deals.racks[:, deal])
        return ImaginedHand(racks, tuple(line[:length] for line in lines))

    def _difference(self, kind: str) -> Difference:
        values = self._played.happened[kind]
        change, (best, other) = _change(values), (each.mean() for each in np.split(values, 2))
        # The slope of the hand's worth on this one thing says what a change in it is worth.
        slope = np.cov(values, self._played.worth)[0, 1] / max(values.var(), 1e-9)
        error = self._deals.standard_error(change)
        return Difference(kind, float(best), float(other), error, float(slope * change.mean()))


class _RecordedPlayouts(Playouts):
    """Playouts that remember each table's moves."""

    def __init__(self, tables: TableBatch, racks: TileSets) -> None:
        super().__init__(tables, racks)
        self._turns: list[tuple[Flags, Ints, Ints, Ints]] = []

    def lay(self, playing: Ints, tile: Ints, arm: Ints) -> None:
        self._turns.append((self.live.copy(), playing, tile, arm))
        super().lay(playing, tile, arm)

    def moves_at(self, table: int) -> list[Move]:
        moves: list[Move] = []
        for live, playing, tile, arm in self._turns:
            if live[table]:
                laid = (
                    Play(TILES[tile[at]], int(arm[at])) for at in np.flatnonzero(playing == table)
                )
                moves.append(next(laid, Pass()))
        return moves


class PlayedOn(NamedTuple):
    """Hands that were played to their ends. Each array has every deal after each play in turn."""

    worth: Floats  # to the mover
    happened: dict[str, Floats]  # by the kind of consequence
    hands: _RecordedPlayouts


def _change(values: Floats) -> Floats:
    after_best, after_other = np.split(values, 2)
    return np.asarray(after_best - after_other)


def play_on(
    position: Position, plays: tuple[Play, ...], racks: TileSets, player: MoveScorer
) -> PlayedOn:
    """Play every deal out after each play."""
    rules, seat, deals = position.rules, position.turn, racks.shape[1]
    assert seat is not None, "nobody is on turn"
    tables = table_of(position).copies(np.zeros(deals * len(plays), np.intp))
    hands = _RecordedPlayouts(tables, np.tile(racks, len(plays)))
    _, tile, arm = (each.repeat(deals) for each in moves_as_arrays(plays))
    hands.lay(np.arange(len(tile)), tile, arm)
    passed = np.zeros(hands.racks.shape, np.bool_)
    while hands.live.any():
        turn, live = tables.turn, hands.live.copy()
        before = hands.racks[turn].copy()
        hands.take_turn(player)
        passed[turn] |= live & (hands.racks[turn] == before)

    outcomes, left = hands.outcomes(), hands.racks[seat]
    went_out = (hands.racks == 0).any(axis=0)
    won = outcomes.side == rules.side_of(seat)
    lost = ~won & (outcomes.side != NOBODY)
    _, *others = rules.seats_from(seat)
    happened = {
        "we_go_out": went_out & won,
        "they_go_out": went_out & lost,
        "tranca_won": ~went_out & won,
        "tranca_lost": ~went_out & lost,
        "i_pass": passed[seat],
        "next_passes": passed[others[0]],
        "double_dies": left & DOUBLES != 0,
        "pips_left": weight(left),
    }
    if plays[0].tile.is_double and size(racks[seat, :1] & DOUBLES)[0] > 1:
        happened["that_double_dies"] = left & BIT[INDEX[plays[0].tile]] != 0
    if rules.has_partners:
        happened["partner_passes"] = passed[others[1]]
    if len(others) > 1:
        happened["previous_passes"] = passed[others[-1]]
    worth = outcomes.net(rules, rules.side_of(seat), WIN_BONUS)
    return PlayedOn(worth, {kind: each.astype(float) for kind, each in happened.items()}, hands)
