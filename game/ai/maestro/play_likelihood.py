"""The likelihood of a seat's plays, for each rack and style that it might have."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ai.maestro.play_styles import STYLE_PRIOR, PlayStyle, chances
from game.ai.simulator.convert import ONE_TABLE, moves_as_arrays, tables_by_turn
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import BIT, Floats, TileSets, set_of, size
from game.engine.actions import Play
from game.engine.position import Position
from game.engine.tiles import Rack
from game.engine.view import View

HANDS_REMEMBERED = 4
PRIOR_WEIGHT = 0.05  # so that no style is ruled out: a seat may change its ways, or its player
_BATCH = 600  # racks at a time, so that the work stays in the processor's cache


class _ObservedPlay(NamedTuple):
    """A tile that a seat laid, and the table just before it did."""

    before: TableBatch
    play: Play


class PlayLikelihood:
    """The plays of one seat in one hand, as evidence of its rack and style."""

    def __init__(self, observed: Sequence[_ObservedPlay]) -> None:
        led = len(observed) > 0 and observed[0].play.arm is None
        _, tiles, _ = moves_as_arrays([play for _, play in observed])
        since = np.bitwise_or.accumulate(BIT[tiles][::-1])[::-1]  # laid from each play on
        parts = [slice(0, 1), slice(1, None)] if led else [slice(None)]
        self._groups = [_PlayGroup(observed[part], since[part]) for part in parts if observed[part]]

    @classmethod
    def of_each_seat(cls, position: Position) -> list["PlayLikelihood"]:
        observed: list[list[_ObservedPlay]] = [[] for _ in range(position.rules.seats)]
        for (seat, move), before in zip(position.turns, tables_by_turn(position), strict=False):
            if isinstance(move, Play):
                observed[seat].append(_ObservedPlay(before.copies(ONE_TABLE), move))
        return [cls(seen) for seen in observed]

    def likelihood(self, racks: TileSets) -> Floats:
        """Return the chance of these plays from a seat left holding each rack, as (rack, style)."""
        distinct, which = np.unique(racks, return_inverse=True)
        found = np.ones((len(distinct), len(PlayStyle)))
        for start in range(0, len(distinct), _BATCH):
            part = slice(start, start + _BATCH)
            for group in self._groups:
                found[part] *= group.likelihood(distinct[part]).prod(axis=2).T
        return found[which]

    def of_each_play(self, racks: TileSets) -> Floats:
        """Return the chance of each play taken alone, as (style, rack, play). There must be one."""
        return np.concatenate([group.likelihood(racks) for group in self._groups], axis=2)


class _PlayGroup:
    """Plays that can be weighed together: the salida, or all those after it."""

    def __init__(self, observed: Sequence[_ObservedPlay], since: TileSets) -> None:
        self._tables = TableBatch.joined([before for before, _ in observed])
        self._reach, self._since = self._tables.reach(), since
        at, self._tile, arm = moves_as_arrays([play for _, play in observed])
        self._arm = arm * (self._reach[arm, at] != 0)  # the first stands for two equal ends

    def likelihood(self, racks: TileSets) -> Floats:
        """Return the chance of each play, as (style, rack, play)."""
        then = (racks[:, None] | self._since).ravel()
        at = np.tile(np.arange(len(self._since)), len(racks))
        playable = self._reach.take(at, axis=1) & then
        found = np.ones((len(PlayStyle), len(then)))
        if len(free := np.flatnonzero(size(playable).sum(axis=0) > 1)):
            moves, at = MoveBatch.among(playable.take(free, axis=1)), at[free]
            seen = at[moves.choice]
            made = (moves.tile == self._tile[seen]) & (moves.arm == self._arm[seen])
            found[:, free] = chances(self._tables, at, then[free], moves)[:, made]
        return found.reshape(len(PlayStyle), len(racks), -1)


def infer_styles(view: View, priors: Floats = STYLE_PRIOR) -> Floats:
    """Judge the chance of each style from the last few finished hands, as (seat, style)."""
    odds = np.ones((view.rules.seats, 1)) * priors
    hands = list(zip(view.finished, view.results, strict=True))
    for position, result in hands[-HANDS_REMEMBERED:]:
        odds *= _likelihood_of_finished_hand(position, result.left)
    return np.asarray((1 - PRIOR_WEIGHT) * odds / odds.sum(axis=1)[:, None] + PRIOR_WEIGHT * priors)


@lru_cache(maxsize=2 * HANDS_REMEMBERED)
def _likelihood_of_finished_hand(position: Position, left: tuple[Rack, ...]) -> Floats:
    seats = zip(PlayLikelihood.of_each_seat(position), left, strict=True)
    return np.concatenate([seen.likelihood(np.array([set_of(rack)])) for seen, rack in seats])
