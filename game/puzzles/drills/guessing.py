"""The drill "Who probably doesn't?", on what a play gives away without any pass."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from game.judging.reason_text import lit_tiles, read_text
from game.puzzles.drills.drill import Drill, turns_of
from game.puzzles.shipped import Guess, ShippedPuzzle
from game.text.translator import Translator


@dataclass(frozen=True)
class GuessingDrill(Drill):
    """Which of three numbers does one seat probably lack? The learner watches the telling play."""

    name: ClassVar[str] = "guessing"
    guess: Guess

    @classmethod
    def draw(cls, puzzles: Sequence[ShippedPuzzle], rng: Random) -> Self:
        puzzle, guess = rng.choice([(each, each.guess) for each in puzzles if each.guess])
        return cls(turns_of(puzzle)[max(1, guess.read.step - rng.randint(0, 2)) :], guess)

    @property
    def options(self) -> Sequence[int]:
        return sorted((self.guess.read.number, *self.guess.likely))

    @property
    def answer(self) -> frozenset[int]:
        return frozenset({self.guess.read.number})

    @property
    def ring(self) -> str:
        return f"seat {self.guess.read.seat}"

    @property
    def evidence(self) -> tuple[str, ...]:
        return lit_tiles(self.view.position, [self.guess.read])

    def question(self, words: Translator) -> str:
        return words("drill.guessing.question", seat=self.guess.read.seat)

    def label(self, words: Translator, option: int) -> str:
        return str(option)

    def solution(self, words: Translator) -> str:
        return read_text(words, self.view.position, self.guess.read)

    def explain(self, words: Translator, option: int) -> str:
        key = "drill.guessing.unsure" if option in self.answer else "drill.guessing.likely"
        return words(key, seat=self.guess.read.seat, number=option)
