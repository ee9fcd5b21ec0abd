"""When each sound is heard in an animation. They follow public events, so none tells a tile."""

from collections.abc import Iterator

from game.engine.events import HandEnded
from game.engine.outcome import End
from game.ui.sound.synth import Sound
from game.ui.table.count_layout import counted_tiles
from game.ui.table.moments import Moment
from game.ui.table.timeline import Step, Timeline

_AS_IT_STARTS = {
    Step.WASH: Sound.WASH,
    Step.REWASH: Sound.PATTER,
    Step.THROWN_IN: Sound.WASH,
    Step.DEAL: Sound.PATTER,
    Step.PASS: Sound.KNOCK,
    Step.TURN_UP: Sound.PATTER,
    Step.WRITE: Sound.PENCIL,
}


class SoundCues:
    """The sounds of a timeline. Each is handed out once, when its moment comes."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, self._to_come = timeline, list(_cues(timeline))

    def due(self, now: float) -> list[Sound]:
        """Return the sounds whose moment has come since the last call.

        Skipping an animation drops its sounds, except that a tile still lands.
        """
        until, sounds, later = self._timeline.until, [], []
        for at, sound in self._to_come:
            if at <= min(now, until) or (now >= until and sound in (Sound.CLACK, Sound.SLAM)):
                sounds.append(sound)
            elif now < until:
                later.append((at, sound))
        self._to_come = later
        return list(dict.fromkeys(sounds))  # two at once would only be louder


def _cues(timeline: Timeline) -> Iterator[tuple[float, Sound]]:
    spans, moment, ended = timeline.spans, timeline.moment, timeline.event(HandEnded)
    yield from ((spans[step][0], sound) for step, sound in _AS_IT_STARTS.items() if step in spans)
    if Step.PLAY in spans:
        out = ended and ended.result.end is End.DOMINO
        yield spans[Step.PLAY][1], Sound.SLAM if out else Sound.CLACK
    if ended and Step.COUNT in spans:
        (start, stop), tiles = spans[Step.COUNT], len(counted_tiles(ended.result))
        yield from ((start + (stop - start) * n / tiles, Sound.TICK) for n in range(tiles))
    if Moment.CAPICUA in moment and Step.CALL in spans:
        yield spans[Step.CALL][0], Sound.CLAVE
    if Moment.BY_A_PIP in moment and Step.WEIGH in spans:
        yield spans[Step.WEIGH][0], Sound.BONGO
    if Step.CHEER in spans:
        yield (
            spans[Step.CHEER][0],
            Sound.CLAVE_AND_BONGO if Moment.POLLONA in moment else Sound.CLAVE,
        )
