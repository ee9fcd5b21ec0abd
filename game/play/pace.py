"""When the moves that nobody makes by hand are made: the computer's, and forced ones."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.events import Events
from game.engine.setup import Setup
from game.engine.view import View
from game.play.seat_player import Pauses, PendingMove, SeatPlayer
from game.play.session import Session
from game.storage.formats.preferences import ComputerPace, Preferences

# A computer's pause is the same for every move, so that it gives nothing away. A forced move
# waits long enough to read why.
_PAUSES: dict[ComputerPace, Pauses] = {
    "relaxed": Pauses(computer=1.8, forced_pass=3.6, only_play=2.4),
    "normal": Pauses(computer=0.9, forced_pass=2.4, only_play=1.6),
    "brisk": Pauses(computer=0.55, forced_pass=1.5, only_play=1.0),
}


def pauses_for(preferences: Preferences) -> Pauses:
    pauses = _PAUSES[preferences.pace]
    if preferences.passing == "by_hand":
        pauses = pauses._replace(forced_pass=None)
    if preferences.only_play == "by_hand":
        pauses = pauses._replace(only_play=None)
    return pauses


class _OfferedTurn(NamedTuple):
    """A turn that a player has been given, and what they made of it."""

    seat: int
    view: View
    setup: Setup
    pauses: Pauses
    move: PendingMove | None


class Pace:
    """Gives each turn to its seat's player, and makes their move when it is due."""

    def __init__(self, session: Session, player_at: Callable[[int], SeatPlayer]) -> None:
        self._session, self._player_at = session, player_at
        self._turn: _OfferedTurn | None = None
        self.worker_failed = False  # for the last move that was made
        session.listen(self._forget_stale_turn)

    def update(self, preferences: Preferences, still_for: float) -> None:
        """Offer the turn to its seat's player, and make their move if it is due.

        `still_for` is how many seconds the table has been still, with nobody holding it up.
        """
        if self._session.is_saving:
            return
        pauses = pauses_for(preferences)
        turn = self._offer_turn(pauses)
        if turn and turn.move and turn.move.is_due(still_for):
            self.worker_failed = turn.move.worker_failed
            self._session.act(turn.seat, turn.move.action())
            self._offer_turn(pauses)  # so that thinking overlaps the move's animation

    def _offer_turn(self, pauses: Pauses) -> _OfferedTurn | None:
        session = self._session
        if self._turn and self._turn.pauses != pauses:
            self._forget_turn()
        if self._turn is None and (seat := session.to_act) is not None:
            view = session.view(seat)
            move = self._player_at(seat).take_turn(view, session.move_seed, pauses)
            self._turn = _OfferedTurn(seat, view, session.setup, pauses, move)
        return self._turn

    def _forget_stale_turn(self, _: Events) -> None:
        turn, session = self._turn, self._session
        if turn and (turn.view != session.view(turn.seat) or turn.setup != session.setup):
            self._forget_turn()

    def _forget_turn(self) -> None:
        if self._turn and self._turn.move:
            self._turn.move.cancel()
        self._turn = None
