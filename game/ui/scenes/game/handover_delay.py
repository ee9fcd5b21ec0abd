"""A short delay whenever the laptop changes hands, so that a double click can't show a rack."""

from game.engine.events import Events
from game.play.hot_seat import HotSeat
from game.ui.tween import LONG_AGO, Clock

_SECONDS = 0.6


class HandoverDelay:
    """The time for which no rack can be asked for. There is none where nobody else watches."""

    def __init__(self, hot_seat: HotSeat, clock: Clock) -> None:
        self._hot_seat, self._clock = hot_seat, clock
        self._holder = self._who_has_the_screen()
        self.since = LONG_AGO
        hot_seat.listen(self._restart_on_handover)

    @property
    def over(self) -> bool:
        return self._clock() >= self.since + _SECONDS

    def restart(self) -> None:
        if self._hot_seat.can_cover:
            self.since = self._clock()

    def _restart_on_handover(self, _: Events) -> None:
        if (holder := self._who_has_the_screen()) != self._holder:
            self._holder = holder
            self.restart()

    def _who_has_the_screen(self) -> tuple[int | None, ...]:
        hot_seat = self._hot_seat
        return hot_seat.covered_for, hot_seat.showing
