"""The finished hands of a game, turn by turn. It is the one place that reveals tiles on request."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.coach.advice import choices
from game.engine.actions import Play
from game.engine.events import Events
from game.engine.match import Match
from game.engine.setup import Setup
from game.engine.tiles import Deal, Rack
from game.engine.view import View
from game.storage.formats.save import SavedGame


class Decision(NamedTuple):
    """A turn on which a seat had a real choice."""

    step: int  # the turns taken before it
    view: View  # as its seat saw the hand then
    played: Play


class HandReplay:
    """One finished hand. A step is a number of turns taken, from 0 to `turns`."""

    def __init__(self, states: list[Match]) -> None:
        self._states = [state for state in states if state.hands[-1].position.opener is not None]
        self.number, self.turns = len(states[0].hands), len(self._states) - 1
        self.end = self._states[-1].view(None)

    @property
    def deal(self) -> Deal:
        return self._states[0].hands[-1].racks

    @property
    def asleep(self) -> Rack:
        dealt = {tile for rack in self.deal for tile in rack}
        return tuple(tile for tile in reversed(self.end.rules.tiles) if tile not in dealt)

    def view(self, step: int, seat: int, *, revealed: bool = False) -> View:
        state = self._states[step]
        view = state.view(seat)
        return replace(view, racks=state.hands[-1].racks) if revealed else view

    def events(self, step: int) -> Events:
        """What led to that step from the one before."""
        return self._states[step - 1].act(*self.end.position.turns[step - 1])[1]

    def decisions(self, seats: tuple[int, ...]) -> Iterator[Decision]:
        """The turns on which these seats had a real choice."""
        for step, (seat, move) in enumerate(self.end.position.turns):
            if seat in seats and isinstance(move, Play):
                view = self.view(step, seat)
                if len(choices(view)) > 1:
                    yield Decision(step, view, move)

    def from_step(self, step: int, setup: Setup) -> SavedGame:
        return SavedGame(setup, tuple(self._states[: step + 1]), seed="practice")


class Replay:
    """A game's finished hands. A hand still in play is left out, so its tiles stay hidden."""

    def __init__(self, saved: SavedGame) -> None:
        self.setup, self.club = saved.setup, saved.club
        by_hand = (list(states) for _, states in groupby(saved.history, lambda m: len(m.hands)))
        self.hands = [HandReplay(states) for states in by_hand if states[-1].last_result]
