"""The animation that some events call for, as named steps laid end to end in time."""

from enum import Enum, auto
from typing import TypeVar

from game.engine import events
from game.ui.motion import LONG_AGO, clamp

E = TypeVar("E")

FLIGHT, SETTLING = 0.26, 0.12
DRAW_ROUND = 2.4


class Step(Enum):
    WASH = auto()
    DRAW = auto()
    REWASH = auto()
    THROWN_IN = auto()
    DEAL = auto()
    SLEEP = auto()
    ANNOUNCE = auto()
    PLAY = auto()
    PASS = auto()
    LAST_LOOK = auto()
    CALL = auto()
    TURN_UP = auto()


class Script:
    def __init__(
        self, happened: events.Events = (), start: float = LONG_AGO, *, dropped: bool = False
    ) -> None:
        """`dropped` means that the tile played is already in the air near its place."""
        self._happened = happened
        self._spans: dict[Step, tuple[float, float]] = {}
        seconds = _timings(happened, dropped)
        for step in Step:
            if step in seconds:
                self._spans[step] = (start, start + seconds[step])
                start += seconds[step]
        self.until = start

    def event(self, kind: type[E]) -> E | None:
        return next((event for event in self._happened if isinstance(event, kind)), None)

    def progress(self, step: Step, now: float) -> float:
        """From 0 before the step to 1 after it. A step that isn't in the script is over."""
        return self.progress_through(step, step, now)

    def progress_through(self, first: Step, last: Step, now: float) -> float:
        if first not in self._spans or now >= self.until:
            return 1
        start, stop = self._spans[first][0], self._spans[last][1]
        return clamp((now - start) / (stop - start))

    def step(self, now: float) -> Step | None:
        return next((step for step in self._spans if self.progress(step, now) < 1), None)

    def skip(self, now: float) -> None:
        self.until = min(self.until, now)


def _timings(happened: events.Events, dropped: bool) -> dict[Step, float]:
    seconds: dict[Step, float] = {}
    for event in happened:
        match event:
            case events.DrewForOpening(rounds):
                seconds |= {Step.DRAW: DRAW_ROUND * len(rounds), Step.REWASH: 0.7}
            case events.ThrownIn():
                seconds[Step.THROWN_IN] = 2.2
            case events.Dealt():
                seconds |= {Step.WASH: 1.5, Step.DEAL: 1.1, Step.SLEEP: 1.4}
            case events.Opens():
                seconds[Step.ANNOUNCE] = 1.5
            case events.Played():
                seconds[Step.PLAY] = SETTLING if dropped else FLIGHT
            case events.Passed():
                seconds[Step.PASS] = 0.6
            case events.HandEnded():
                seconds |= {Step.LAST_LOOK: 0.7, Step.CALL: 2.2, Step.TURN_UP: 1.6}
    return seconds
