"""One drill's question being watched and answered."""

from collections.abc import Callable

from game.engine.events import Events
from game.engine.view import View
from game.learn.drills.drill import Drill
from game.text.translator import Translator


class Drilling:
    """The learner watches, marks options, and has them checked once."""

    def __init__(self, drill: Drill, on_answer: Callable[[bool], None]) -> None:
        self.drill, self._on_answer = drill, on_answer
        self.marked: frozenset[int] = frozenset()
        self.is_checked = False
        self._moment = 0

    @property
    def view(self) -> View:
        return self.drill.moments[self._moment].view

    @property
    def is_watching(self) -> bool:
        return self._moment < len(self.drill.moments) - 1

    @property
    def mistakes(self) -> list[int]:
        """The options that are wrongly marked, or wrongly left."""
        return sorted(self.marked ^ self.drill.answer)

    def take_turn(self) -> Events:
        self._moment += 1
        return self.drill.moments[self._moment].events

    def watch_again(self) -> None:
        self._moment = 0

    def toggle(self, option: int) -> None:
        if not self.is_checked:
            self.marked ^= {option}

    def check(self) -> None:
        if not self.is_checked:
            self.is_checked = True
            self._on_answer(not self.mistakes)

    def instruction(self, words: Translator) -> str:
        if not self.marked:
            return words(f"drill.{self.drill.name}.how")
        labels = (self.drill.label(words, option) for option in sorted(self.marked))
        return words("drill.marked", options=", ".join(labels))

    def explanation(self, words: Translator) -> tuple[str, ...]:
        """The answer, then the reason for each mistake or, if there is none, for each mark."""
        options = self.mistakes or sorted(self.marked)
        reasons = (self.drill.explain(words, option) for option in options)
        return self.drill.solution(words), *reasons
