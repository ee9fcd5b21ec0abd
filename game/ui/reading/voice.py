"""The voice: the person's screen reader if one is running, or else the system's own."""

import logging
import re
import threading
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import prism

_SCREEN_READERS = ("NVDA", "JAWS", "VOICE_OVER", "ORCA", "ZOOM_TEXT", "SYSTEM_ACCESS")
_LETTERS_A_SECOND = 15  # for a voice that can't tell when it has finished
_POLL = 0.05
_BETWEEN_NUMBERS = re.compile(r"(?<=\d)[-–](?=\d)")  # a voice would say "minus", or read a date

log = logging.getLogger(__name__)


class _Line(NamedTuple):
    """Something to say."""

    text: str
    language: str


class Voice:
    """Says lines in turn. Everything that may be slow, even loading, is on a thread of its own."""

    def __init__(self) -> None:
        self.has_screen_reader = False
        self.is_missing = False  # whether the last try found nothing to speak with
        self._lines: deque[_Line] = deque()  # the first is being said
        self._changed = threading.Condition()
        self._hushed = False
        self._thread: threading.Thread | None = None

    @property
    def is_speaking(self) -> bool:
        return bool(self._lines)

    def look_for_screen_reader(self) -> None:
        threading.Thread(target=self._find_screen_reader, name="reader", daemon=True).start()

    def say(self, text: str, language: str) -> None:
        with self._changed:
            self._lines.append(_Line(_BETWEEN_NUMBERS.sub(" ", text), language))
            self._changed.notify()
            if self._thread is None:
                self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
                self._thread.start()

    def hush(self) -> None:
        """Stop in the middle of a line, and drop those that wait."""
        with self._changed:
            self._lines.clear()
            self._hushed = True
            self._changed.notify()

    def _find_screen_reader(self) -> None:
        with suppress(ImportError, OSError, RuntimeError):
            import prism

            context = prism.Context()
            for name in _SCREEN_READERS:
                with suppress(
                    ValueError, prism.PrismError
                ):  # it isn't running, or not on this system
                    reader = context.create(prism.BackendId[name])
                    self.has_screen_reader |= reader.features.is_supported_at_runtime

    def _run(self) -> None:
        try:
            import prism

            context = prism.Context()
            self._speak_with(context.create_best())
        except Exception:  # whatever is wrong with the system's speech, the game plays on
            log.warning("there is no voice", exc_info=True)
        with self._changed:
            self._lines.clear()
            self.is_missing, self._thread = True, None

    def _speak_with(self, backend: "prism.Backend") -> None:
        language = ""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._lines or self._hushed)
                hushed, self._hushed = self._hushed, False
                line = self._lines[0] if self._lines else None
            if hushed and backend.features.supports_stop:
                with suppress(Exception):  # some voices object to being stopped when silent
                    backend.stop()
            if line:
                if line.language != language:
                    _choose_voice(backend, language := line.language)
                backend.speak(line.text)
                self._wait_until_said(backend, line)

    def _wait_until_said(self, backend: "prism.Backend", line: _Line) -> None:
        can_tell = backend.features.supports_is_speaking
        seconds = _POLL if can_tell else len(line.text) / _LETTERS_A_SECOND
        while True:
            with self._changed:
                if self._changed.wait_for(lambda: self._hushed, seconds):
                    return
            if not (can_tell and backend.speaking):
                break
        with self._changed:
            if not self._hushed:
                self._lines.popleft()


def _choose_voice(backend: "prism.Backend", language: str) -> None:
    """Keep the person's voice if it has that language, or else take the first that does."""
    can = backend.features
    if not (can.supports_set_voice and can.supports_get_voice_language):
        return  # a screen reader speaks as its owner has set it

    def has_language(voice: int) -> bool:
        return backend.get_voice_language(voice).lower().startswith(language)

    with suppress(Exception):  # not every system has a voice chosen to begin with
        if has_language(backend.voice):
            return
    if (voice := next(filter(has_language, range(backend.voices_count)), None)) is not None:
        backend.voice = voice
