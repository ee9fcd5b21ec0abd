"""The tutor, which holds back a clear blunder once, before anyone has seen the tile."""

from typing import NamedTuple

from game.coach.advice import Advice, choices
from game.engine.actions import Play
from game.engine.position import Position
from game.engine.view import View
from game.judging.judge import Inquiry, Judge
from game.play.hot_seat import HotSeat

BLUNDER_POINTS = 8
# Seconds. The moves are rated while the person thinks, so there is seldom any wait.
LONGEST_WAIT = 2.0


class Objection(NamedTuple):
    """A move that the tutor has stopped."""

    position: Position
    play: Play
    cost: float


class _Held(NamedTuple):
    """A move that is waiting for its rating."""

    view: View
    play: Play
    rating: Inquiry[Advice]
    since: float


class Tutor:
    """Stands between a person's move and the game. It sees only their view."""

    def __init__(self, hot_seat: HotSeat, judge: Judge) -> None:
        self._hot_seat, self._judge = hot_seat, judge
        self._held: _Held | None = None
        self._spoke_in: View | None = None

    @property
    def is_thinking(self) -> bool:
        return self._held is not None

    def hold(self, play: Play, now: float) -> bool:
        """Hold a move back until it is rated, and return whether it was held.

        A move that is illegal, forced or a second try is not.
        """
        view = self._hot_seat.view
        if play not in view.plays or len(choices(view)) < 2 or view == self._spoke_in:
            return False
        since = self._held.since if self._held else now
        self._held = _Held(view, play, self._judge.moves(view), since)
        return True

    def drop(self) -> None:
        """Forget the move without making it."""
        if self._held:
            self._held.rating.withdraw()
        self._held = None

    def update(self, now: float) -> Objection | None:
        """Make the move or stop it, once it is rated. If that takes too long, it is made."""
        if (held := self._held) is None:
            return None
        if held.view != self._hot_seat.view:
            self.drop()
            return None
        self._judge.update()
        if held.rating.is_open and now < held.since + LONGEST_WAIT:
            return None
        self.drop()
        rated = held.rating.answer.of(held.play) if held.rating.answer else None
        if rated and rated.is_worse and rated.cost >= BLUNDER_POINTS:
            self._spoke_in = held.view
            self._hot_seat.mark_assisted(stopped=held.play)
            return Objection(held.view.position, held.play, rated.cost)
        self._hot_seat.act(held.play)
        return None

    def overrule(self, objection: Objection) -> None:
        """Make the move after all, unless the game has gone on."""
        if self._spoke_in:
            self._hot_seat.act_as_in(self._spoke_in, objection.play)
