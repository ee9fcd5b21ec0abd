"""The finished hands of a game, turn by turn. It is the one place that reveals tiles on request."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from game.coach.advice import choices
from game.engine.actions import Move, Play
from game.engine.events import Events
from game.engine.match import Match
from game.engine.refusals import IllegalActionError
from game.engine.setup import Setup
from game.engine.tiles import Deal, Rack
from game.engine.view import View
from game.storage.formats.help import Help
from game.storage.formats.save import SavedGame


class Decision(NamedTuple):
    """A turn on which a seat had a real choice."""

    step: int  # the turns taken before it
    view: View  # as its seat saw the hand then
    played: Play


class HandReplay:
    """One finished hand. A step is a number of turns taken, from 0 to `turns`."""

    def __init__(self, states: list[Match], given: Iterable[Help] = ()) -> None:
        """Take a hand's states in order, and the help that its game was `given`."""
        self._states = [state for state in states if state.hands[-1].position.opener is not None]
        self.number, self.turns = len(states[0].hands), len(self._states) - 1
        self.end = self._states[-1].view(None)
        self.help = tuple(each for each in given if each.hand == self.number)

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
        """Return what led to that step from the one before."""
        return self._states[step - 1].act(*self.end.position.turns[step - 1])[1]

    def decisions(self, seats: tuple[int, ...]) -> Iterator[Decision]:
        """Yield the turns on which these seats had a real choice."""
        return _decisions(self._states, seats)

    def decisions_had_it_gone(
        self, opener: int, moves: Sequence[Move], seat: int
    ) -> list[Decision]:
        """Return that seat's choices among moves of this deal that were taken back."""
        return list(_decisions(self._dealt_again(opener, moves), (seat,)))

    def from_step(self, step: int, setup: Setup) -> SavedGame:
        return SavedGame(setup, tuple(self._states[: step + 1]), seed="practice")

    def up_to(self, decision: Decision, setup: Setup) -> SavedGame:
        """Return the hand as it stood before a choice, which may have been taken back."""
        position = decision.view.position
        assert position.opener is not None, "nobody has opened"
        states = self._dealt_again(position.opener, [turn.move for turn in position.turns])
        return SavedGame(setup, tuple(states), seed="practice")

    def _dealt_again(self, opener: int, moves: Sequence[Move]) -> list[Match]:
        """Return the states that those moves lead through, as far as they are legal."""
        first, states = self._states[0], []
        with suppress(IllegalActionError):
            states.append(replace(first, hands=first.hands[:-1]).deal(self.deal, opener)[0])
            for move in moves:
                states.append(states[-1].act(states[-1].turn or 0, move)[0])
        return states


def _decisions(states: Sequence[Match], seats: tuple[int, ...]) -> Iterator[Decision]:
    for step, (seat, move) in enumerate(states[-1].hands[-1].position.turns if states else ()):
        if seat in seats and isinstance(move, Play):
            view = states[step].view(seat)
            if len(choices(view)) > 1:
                yield Decision(step, view, move)


class Replay:
    """A game's finished hands. A hand still in play is left out, so its tiles stay hidden."""

    def __init__(self, saved: SavedGame) -> None:
        self.setup, self.seating, self.is_over = saved.setup, saved.seating, saved.is_over
        self.club = saved.club
        given = saved.all_help
        by_hand = (list(states) for _, states in groupby(saved.history, lambda m: len(m.hands)))
        self.hands = [HandReplay(states, given) for states in by_hand if states[-1].last_result]
