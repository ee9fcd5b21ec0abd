"""A moment's deafness whenever the laptop changes hands, so that a double click shows nothing."""

from game.play.session import Session
from game.ui.tween import LONG_AGO, Clock

_DEAF_SECONDS = 0.6


class HandoverDelay:
    def __init__(self, session: Session, clock: Clock) -> None:
        self._session, self._clock = session, clock
        self._state: object = None
        self.since = LONG_AGO

    @property
    def settled(self) -> bool:
        session = self._session
        state = (session.covered_for, session.first_look_for, session.showing)
        if state != self._state:
            self._state = state
            self.jolt()
        return self._clock() >= self.since + _DEAF_SECONDS

    def jolt(self) -> None:
        """Start the moment again."""
        if len(self._session.setup.humans) > 1:
            self.since = self._clock()
