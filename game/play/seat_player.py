"""The interface through which a seat is played, and the player for a person at this screen."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from game.engine.actions import Action, Pass
from game.engine.view import View


class Pauses(NamedTuple):
    """Seconds for which the table stands still before a move that nobody makes by hand."""

    computer: float
    forced_pass: float | None  # None if people knock for themselves


class PendingMove(Protocol):
    """An action that will be made for a seat once the table has been still for `pause` seconds."""

    @property
    def pause(self) -> float: ...

    def action(self) -> Action:
        """Asked for when the pause is over. It must not wait."""

    def cancel(self) -> None:
        """The turn has gone, and the action won't be asked for."""


class SeatPlayer(Protocol):
    """Whoever plays a seat. It is given that seat's view and nothing more."""

    def take_turn(self, view: View, seed: int, pauses: Pauses) -> PendingMove | None:
        """The move to make for it, or None if it will call `Session.act` in its own time."""


class PersonAtScreen:
    """A `SeatPlayer` who moves by hand, except that a forced pass may be made for them."""

    def take_turn(self, view: View, seed: int, pauses: Pauses) -> PendingMove | None:
        if view.legal == (Pass(),) and pauses.forced_pass is not None:
            return _ForcedPass(pauses.forced_pass)
        return None


@dataclass(frozen=True, slots=True)
class _ForcedPass:
    pause: float

    def action(self) -> Action:
        return Pass()

    def cancel(self) -> None:
        pass
