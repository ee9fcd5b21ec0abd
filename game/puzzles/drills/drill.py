"""What the drills share: a question about a position, answered by marking some of its options."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple, Self

from game.engine.actions import Play
from game.engine.events import Events
from game.engine.view import View
from game.puzzles.shipped import SOLVER, ShippedPuzzle
from game.text.translator import Translator


class WatchedTurn(NamedTuple):
    """A position as the learner sees it, and what has just led to it."""

    view: View
    events: Events


@dataclass(frozen=True)
class Drill(ABC):
    """One question. The learner watches its `turns`, and is asked about the last."""

    name: ClassVar[str]  # its phrases are under `drill.NAME`
    turns: tuple[WatchedTurn, ...]

    @classmethod
    @abstractmethod
    def draw(cls, puzzles: Sequence[ShippedPuzzle], rng: Random) -> Self:
        """Draw a question at random from these puzzles' hands."""

    @property
    def view(self) -> View:
        return self.turns[-1].view

    @property
    @abstractmethod
    def options(self) -> Sequence[int]: ...

    @property
    @abstractmethod
    def answer(self) -> frozenset[int]:
        """The options that should be marked."""

    @property
    def worth_explaining(self) -> frozenset[int]:
        """The options to explain even to someone who has got them right."""
        return self.answer

    @property
    @abstractmethod
    def ring(self) -> str:
        """What the question points at, named as in a lesson's `show`."""

    @property
    def evidence(self) -> tuple[str, ...]:
        """Anything more to point at once it is answered."""
        return ()

    @property
    def plays(self) -> list[Play]:
        """Any moves that show the answer on the table."""
        return []

    @abstractmethod
    def question(self, words: Translator) -> str: ...

    @abstractmethod
    def label(self, words: Translator, option: int) -> str: ...

    @abstractmethod
    def solution(self, words: Translator) -> str: ...

    @abstractmethod
    def explain(self, words: Translator, option: int) -> str:
        """Return why the option is or isn't part of the answer, from what was on the table."""


def watched_turns(
    puzzles: Sequence[ShippedPuzzle], rng: Random
) -> Iterator[tuple[WatchedTurn, ...]]:
    """Give the turns of each hand from its deal on, taking the hands in a random order."""
    return map(turns_of, rng.sample(puzzles, len(puzzles)))


def turns_of(puzzle: ShippedPuzzle) -> tuple[WatchedTurn, ...]:
    return tuple(WatchedTurn(match.view(SOLVER), events) for match, events in puzzle.hand.states())
