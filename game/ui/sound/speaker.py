"""The audio device. It is opened for the first sound; if there is none, the game is silent."""

from collections import Counter
from functools import cached_property

import pygame

from game.storage.formats.preferences import Volume
from game.ui.sound.synth import RATE, TAKES, Sound, samples

_LOUDNESS: dict[Volume, float] = {"off": 0, "soft": 0.25, "normal": 0.55, "loud": 1}


class Speaker:
    """Plays the game's sounds, each in its several takes by turn."""

    def __init__(self) -> None:
        self._made: dict[tuple[Sound, int], pygame.Sound] = {}
        self._played: Counter[Sound] = Counter()

    def play(self, sound: Sound, volume: Volume) -> None:
        if made := self.prepare(sound, self._played[sound] % TAKES, volume):
            self._played[sound] += 1
            made.set_volume(_LOUDNESS[volume])
            made.play()

    def prepare(self, sound: Sound, take: int, volume: Volume) -> "pygame.Sound | None":
        if not _LOUDNESS[volume] or not self._works:
            return None
        if (sound, take) not in self._made:
            self._made[sound, take] = pygame.Sound(buffer=samples(sound, take))
        return self._made[sound, take]

    @cached_property
    def _works(self) -> bool:
        try:
            pygame.mixer.init(RATE, size=-16, channels=1, buffer=1024, allowedchanges=0)
        except pygame.error:
            return False
        return True
