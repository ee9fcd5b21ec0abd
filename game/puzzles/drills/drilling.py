"""One drill's question being watched and answered."""

from collections.abc import Callable

from game.engine.events import Events
from game.engine.view import View
from game.puzzles.drills.drill import Drill
from game.text.translator import Translator


class Drilling:
    """The learner watches, marks options, and has them checked once."""

    def __init__(self, drill: Drill, on_answer: Callable[[bool], None]) -> None:
        self.drill, self._on_answer = drill, on_answer
        self.marked: frozenset[int] = frozenset()
        self.is_checked = False
        self._turn = 0

    @property
    def view(self) -> View:
        return self.drill.turns[self._turn].view

    @property
    def is_watching(self) -> bool:
        return self._turn < len(self.drill.turns) - 1

    @property
    def mistakes(self) -> list[int]:
        """The options that are wrongly marked, or wrongly left."""
        return sorted(self.marked ^ self.drill.answer)

    def take_turn(self) -> Events:
        self._turn += 1
        return self.drill.turns[self._turn].events

    def watch_again(self) -> None:
        self._turn = 0

    def toggle(self, option: int) -> None:
        if not self.is_checked:
            self.marked ^= {option}

    def toggle_labelled(self, words: Translator, label: str) -> None:
        for option in self.drill.options:
            if self.drill.label(words, option) == label:
                self.toggle(option)

    def check(self) -> None:
        if not self.is_checked:
            self.is_checked = True
            self._on_answer(not self.mistakes)

    def instruction(self, words: Translator) -> str:
        return self._marks(words) if self.marked else words(f"drill.{self.drill.name}.how")

    def explanation(self, words: Translator) -> tuple[str, ...]:
        """Return the answer, any wrong marks, and the reasons, with those for mistakes first."""
        options = (*self.mistakes, *sorted(self.drill.worth_explaining.difference(self.mistakes)))
        reasons = [self.drill.explain(words, option) for option in options]
        if self.mistakes:
            reasons.insert(0, self._marks(words) if self.marked else words("drill.none_marked"))
        return self.drill.solution(words), *reasons

    def _marks(self, words: Translator) -> str:
        labels = (self.drill.label(words, option) for option in sorted(self.marked))
        return words("drill.marked", options=", ".join(labels))
