"""Speech: what is said, and when. The transcript is given the same lines."""

import re
from collections.abc import Callable, Iterable, Sequence

from game.profile.profile import Profile
from game.text.translator import Translator
from game.ui.inputs import Command
from game.ui.reading.telling import Choice, Telling
from game.ui.reading.voice import Voice
from game.ui.tween import LONG_AGO, Clock

_FIGURES = re.compile(r"[\d,.]+")


class Speech:
    """Says the calls of the table and, if everything is wanted, whatever is new on the screen."""

    def __init__(self, profile: Profile, clock: Clock) -> None:
        self._profile, self._clock = profile, clock
        self.voice = Voice()
        self.transcript: Callable[[str], object] | None = None
        self._spoke_at = LONG_AGO
        self._screen: object = None
        self._lines: Sequence[str] = ()
        self._called: Sequence[str] = ()
        self._main = self._pointed_at = self._held = ""
        self._after_a_key = False

    @property
    def is_on(self) -> bool:
        chosen = self._profile.preferences.speech
        return self.voice.has_screen_reader if chosen == "reader" else chosen != "off"

    @property
    def says_everything(self) -> bool:
        return self._profile.preferences.speech != "calls" and (self.is_on or bool(self.transcript))

    @property
    def quiet_since(self) -> float:
        """When the voice was last known to be speaking, which play waits for."""
        if self.voice.is_speaking:
            self._spoke_at = self._clock()
        return self._spoke_at

    def answer(self, line: str) -> None:
        """Say what a key has asked, which is all that it should bring."""
        self._after_a_key = False
        self.say(line)

    def say(self, *lines: str) -> None:
        for line in filter(None, (" ".join(each.split()) for each in lines)):
            if self.transcript:
                self.transcript(line)
            if self.is_on:
                self.voice.say(line, self._profile.language)

    def call(self, lines: Iterable[str]) -> None:
        """Say what has happened at the table. The lines are made only if anybody is listening."""
        if self.is_on or self.transcript:
            self._called = list(lines)
            self.say(*self._called)

    def interrupt(self) -> None:
        """Fall silent, because a key has been pressed."""
        self._after_a_key, self._called = True, ()
        if self.is_on:
            self.voice.hush()

    def forget(self) -> None:
        """Have the screen read from the start."""
        self._screen = None

    def follow(self, screen: object, telling: Telling, choices: Sequence[Choice]) -> None:
        """Say what has changed since the last picture: the focus, the text, the main button."""
        words, is_new = self._profile.words, screen is not self._screen
        if is_new:
            self._screen, self._lines, self._main, self._pointed_at = screen, (), "", ""
        focused = next((each for each in choices if each.has_focus), None)
        pointed_at = (
            _in_full(words, focused, noted=not telling.table) if focused else telling.in_hand
        )
        main = next((each for each in choices if each.is_main and each.action), None)
        news = [line for line in telling.aloud if self._is_news(line)]
        if self._held and self._after_a_key and not (news or pointed_at or self._called):
            news = list(telling.aloud)  # a tile has come back for the same reason as before
        if news and any(each.action is Command.LATER for each in choices):
            news.append(words("reading.page_down"))
        if main and (main.label != self._main or (news and self._after_a_key)) and not pointed_at:
            news.append(words("reading.enter", choice=_in_full(words, main)))
        elif is_new and not pointed_at and not telling.table:
            news.append(words("reading.tab"))
        if pointed_at != self._pointed_at or (telling.in_hand and self._after_a_key and not news):
            news.insert(len(news) if is_new else 0, pointed_at)
        self.say(*news)
        self._lines, self._pointed_at, self._held = telling.aloud, pointed_at, telling.in_hand
        self._main, self._after_a_key = main.label if main else "", False

    def _is_news(self, line: str) -> bool:
        """Tell whether a line is new. A count that goes up by itself would drown everything."""
        if line in self._lines or line in self._called:
            return False
        counting = (_FIGURES.sub("", old) == _FIGURES.sub("", line) for old in self._lines)
        return self._after_a_key or not any(counting)


def _in_full(words: Translator, choice: Choice, *, noted: bool = True) -> str:
    name = f"{choice.group}: {choice.label}" if choice.group else choice.label
    state = words("reading.chosen") if choice.is_chosen else ""
    return ", ".join(filter(None, (name, state, choice.note if noted else "")))
