"""When each sound is heard in an animation. They follow public events, so none tells a tile."""

from game.engine.events import HandEnded
from game.engine.outcome import End
from game.ui.sound.synth import Sound
from game.ui.table.timeline import Step, Timeline

_AS_IT_STARTS = {
    Step.WASH: Sound.WASH,
    Step.REWASH: Sound.PATTER,
    Step.THROWN_IN: Sound.WASH,
    Step.DEAL: Sound.PATTER,
    Step.PASS: Sound.KNOCK,
    Step.TURN_UP: Sound.PATTER,
}


class SoundCues:
    """The sounds of a timeline. Each is handed out once, when its moment comes."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline, spans = timeline, timeline.spans
        self._to_come = [(spans[s][0], sound) for s, sound in _AS_IT_STARTS.items() if s in spans]
        if Step.PLAY in spans:
            ended = timeline.event(HandEnded)
            out = ended and ended.result.end is End.DOMINO
            self._to_come.append((spans[Step.PLAY][1], Sound.SLAM if out else Sound.CLACK))

    def due(self, now: float) -> list[Sound]:
        """Return the sounds whose moment has come since the last call.

        Skipping an animation drops its sounds, except that a tile still lands.
        """
        over, sounds, later = now >= self._timeline.until, [], []
        for at, sound in self._to_come:
            if at <= min(now, self._timeline.until) or (
                over and sound in (Sound.CLACK, Sound.SLAM)
            ):
                sounds.append(sound)
            elif not over:
                later.append((at, sound))
        self._to_come = later
        return sounds
