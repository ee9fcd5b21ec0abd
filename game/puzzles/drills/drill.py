"""What the drills share: a question about a position, answered by marking some of its options."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, NamedTuple, Self

from game.engine.actions import Play
from game.engine.events import Events
from game.engine.view import View
from game.puzzles.shipped import SOLVER, HandSoFar
from game.text.translator import Translator


class Moment(NamedTuple):
    """A position as the learner sees it, and what has just led to it."""

    view: View
    events: Events


@dataclass(frozen=True)
class Drill(ABC):
    """One question. The learner watches its `moments`, and is asked about the last."""

    name: ClassVar[str]  # its phrases are under `drill.NAME`
    moments: tuple[Moment, ...]

    @classmethod
    @abstractmethod
    def draw(cls, hands: Sequence[HandSoFar], rng: Random) -> Self:
        """Draw a question at random from these hands."""

    @property
    def view(self) -> View:
        return self.moments[-1].view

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
    def plays(self) -> list[Play]:
        """Any moves that show the answer on the table."""
        return []

    @abstractmethod
    def question(self, words: Translator) -> str: ...

    def given(self, words: Translator) -> str:
        """Return anything that the answer depends on, and that the learner couldn't have seen."""
        return ""

    @abstractmethod
    def label(self, words: Translator, option: int) -> str: ...

    @abstractmethod
    def solution(self, words: Translator) -> str: ...

    @abstractmethod
    def explain(self, words: Translator, option: int) -> str:
        """Return why the option is or isn't part of the answer, from what was on the table."""


def moments_of(hands: Sequence[HandSoFar], rng: Random) -> Iterator[tuple[Moment, ...]]:
    """Yield the moments of each hand from its deal on, taking the hands in a random order."""
    for hand in rng.sample(hands, len(hands)):
        yield tuple(Moment(match.view(SOLVER), events) for match, events in hand.states())
