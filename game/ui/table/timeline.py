"""The steps of the animation that some events call for: their order and their lengths."""

from enum import Enum, auto
from typing import NamedTuple, TypeVar

from game.engine import events
from game.engine.outcome import End, HandResult
from game.storage.formats.preferences import AnimationSpeed, Preferences
from game.ui.table.moments import Moment
from game.ui.tween import LONG_AGO, clamp

E = TypeVar("E")

FLIGHT, SETTLING, SLAM = 0.38, 0.12, 0.42
DRAW_ROUND = 2.4


_STRETCH: dict[AnimationSpeed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.55}
_NO_TIME = 1e-6  # a step that is still to come must not look over


class Tempo(NamedTuple):
    """The speed of animations. When `still`, nothing travels, but captions stay as long."""

    stretch: float = 1
    still: bool = False

    @classmethod
    def of(cls, preferences: Preferences) -> "Tempo":
        return cls(_STRETCH[preferences.animation], preferences.motion == "reduced")

    def travel(self, seconds: float) -> float:
        return 0 if self.still else seconds * self.stretch


class Step(Enum):
    """One part of an animation. They always come in this order."""

    WASH = auto()
    DRAW = auto()
    REWASH = auto()
    THROWN_IN = auto()
    DEAL = auto()
    SLEEP = auto()
    ANNOUNCE = auto()
    PLAY = auto()
    CLOSE_ZONE = auto()
    PASS = auto()
    LAST_LOOK = auto()
    CALL = auto()
    TURN_UP = auto()
    WEIGH = auto()  # the lightest rack of a tranca is found
    COUNT = auto()
    WRITE = auto()
    CHEER = auto()  # the game is won


DEALING = (Step.WASH, Step.DRAW, Step.REWASH, Step.THROWN_IN, Step.DEAL, Step.SLEEP)
_ONLY_MOVEMENT = (
    Step.WASH,
    Step.REWASH,
    Step.DEAL,
    Step.SLEEP,
    Step.PLAY,
    Step.CLOSE_ZONE,
    Step.TURN_UP,
    Step.COUNT,
    Step.WRITE,
)


class Timeline:
    """The steps for some events, laid end to end from `start` to `until`."""

    def __init__(
        self,
        tempo: Tempo,
        happened: events.Events = (),
        start: float = LONG_AGO,
        *,
        dropped: bool = False,
        count: Moment | None = None,
    ) -> None:
        """Lay out the steps for what `happened`.

        `dropped` means that the tile played is already in the air near its place. With `count`,
        a hand that ends is counted out on the felt, as that occasion deserves.
        """
        self.tempo, self._happened = tempo, happened
        self.spans: dict[Step, tuple[float, float]] = {}
        self.moment = count or Moment.NONE
        seconds = _timings(happened, dropped)
        if count is not None and (ended := self.event(events.HandEnded)):
            seconds |= _count_timings(ended.result, count)
        for step in Step:
            if step in seconds:
                omitted = tempo.still and step in _ONLY_MOVEMENT
                length = _NO_TIME if omitted else seconds[step] * tempo.stretch
                self.spans[step] = (start, start + length)
                start += length
        self.until = start

    def event(self, kind: type[E]) -> E | None:
        return next((event for event in self._happened if isinstance(event, kind)), None)

    def start_of(self, step: Step) -> float:
        return self.spans[step][0]

    def progress(self, step: Step, now: float) -> float:
        """Return how far through the step `now` is, from 0 before it to 1 after it.

        A step that isn't in the timeline is over.
        """
        return self.progress_through(step, step, now)

    def progress_through(self, first: Step, last: Step, now: float) -> float:
        if first not in self.spans or now >= self.until:
            return 1
        start, stop = self.spans[first][0], self.spans[last][1]
        share = clamp((now - start) / (stop - start))
        if not self.tempo.still or share == 1 or now < start:
            return share
        # Hold the middle picture: of each round, if it is the draw.
        draw = self.event(events.DrewForOpening)
        pictures = len(draw.rounds) if draw and first is Step.DRAW else 1
        return (int(share * pictures) + 0.5) / pictures

    def step(self, now: float) -> Step | None:
        return next((step for step in self.spans if self.progress(step, now) < 1), None)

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
            case events.ZoneClosed():
                seconds[Step.CLOSE_ZONE] = 0.4
            case events.Passed():
                seconds[Step.PASS] = 0.6
            case events.HandEnded(result):
                seconds |= {Step.LAST_LOOK: 0.4, Step.CALL: 1.6, Step.TURN_UP: 0.8}
                if result.end is End.DOMINO:
                    seconds[Step.PLAY] = SLAM
                seconds.pop(Step.CLOSE_ZONE, None)  # the coins are swept up with the hand
    return seconds


def _count_timings(result: HandResult, moment: Moment) -> dict[Step, float]:
    """Time the end of a hand. Unless it has a moment, that takes under four seconds."""
    call = 1.8 if Moment.CAPICUA in moment else 0.6 if result.end is End.DOMINO else 0.9
    seconds = {Step.CALL: call, Step.TURN_UP: 0.6}
    if result.weighed:
        seconds[Step.WEIGH] = 1.6 if Moment.BY_A_PIP in moment else 0.3
    if tiles := sum(len(result.left[seat]) for seat in result.counted):
        slowly = moment & (Moment.HEAVY | Moment.LAST_HAND)
        seconds[Step.COUNT] = min(0.3 * tiles, 2.6) if slowly else min(0.2 * tiles, 1)
    if result.points or result.bonus:
        seconds[Step.WRITE] = 0.4
    if Moment.LAST_HAND in moment:
        seconds[Step.CHEER] = 2.2 if Moment.POLLONA in moment else 1.4
    return seconds
