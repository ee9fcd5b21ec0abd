"""The interface through which a seat is played, and the player for a person at this screen."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.engine.actions import Action, Pass, Play
from game.engine.view import View


class Pauses(NamedTuple):
    """Seconds for which the table stands still before a move that nobody makes by hand."""

    computer: float
    forced_pass: float | None  # None if people knock for themselves
    only_play: float | None = None  # None if people lay their only move themselves


class PendingMove(Protocol):
    """An action that will be made for a seat, once it is due."""

    def is_due(self, still_for: float) -> bool:
        """Return whether to make the move once the table has been still for that many seconds."""

    def action(self) -> Action: ...

    @property
    def worker_failed(self) -> bool:
        """Whether the action could not be worked out in the background."""

    def cancel(self) -> None:
        """Abandon the move: the turn has gone, and the action won't be asked for."""


class SeatPlayer(Protocol):
    """Whoever plays a seat. It is given that seat's view and nothing more."""

    def take_turn(self, view: View, seed: int, pauses: Pauses) -> PendingMove | None:
        """Return the move to make for the seat.

        It is None if the player will call `Session.act` in their own time.
        """


class PersonAtScreen:
    """A `SeatPlayer` who moves by hand, except that a forced move may be made for them."""

    def take_turn(self, view: View, seed: int, pauses: Pauses) -> PendingMove | None:
        if view.legal == (Pass(),) and pauses.forced_pass is not None:
            return _ForcedMove(Pass(), pauses.forced_pass)
        if pauses.only_play is not None and (play := only_play(view)):
            return _ForcedMove(play, pauses.only_play)
        return None


def only_play(view: View) -> Play | None:
    """Return the seat's play if it has just one, and otherwise None.

    Two ends of a line that show the same number are no choice.
    """
    plays = view.plays
    if view.seat is None or len({play.tile for play in plays}) != 1:
        return None
    one_line = view.rules.zone_of(view.seat) is None
    ends_alike = one_line and len(set(view.position.board.numbers)) == 1
    return plays[0] if len(plays) == 1 or ends_alike else None


@dataclass(frozen=True, slots=True)
class _ForcedMove:
    """The `PendingMove` of a person who has no choice."""

    move: Action
    pause: float
    worker_failed: bool = False

    def is_due(self, still_for: float) -> bool:
        return still_for >= self.pause

    def action(self) -> Action:
        return self.move

    def cancel(self) -> None:
        pass
