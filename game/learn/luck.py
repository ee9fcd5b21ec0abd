"""How good each side's tiles were in a finished hand, worked out in the background."""

from concurrent.futures import Executor
from typing import Literal

from game.coach.advice import luck
from game.learn.replay import HandReplay
from game.play.jobs import Job

# Tiles are good or poor once their chance is this far from an even share.
_GOOD, _POOR = 1.2, 0.8


class Luck:
    """The chance of winning that a deal gave each side."""

    def __init__(self, executor: Executor, hand: HandReplay) -> None:
        self._job = Job(executor, luck, hand.end.position, hand.deal)
        self.even_share = 1 / len(hand.end.rules.sides)
        self.chances: tuple[float, ...] | None = None  # by side, once they are known
        self.failed = False
        self.update()

    def update(self) -> bool:
        """True if there is something new to show."""
        before = self.chances, self.failed
        self.chances, self.failed = self._job.poll(), self._job.failed
        return (self.chances, self.failed) != before

    def cancel(self) -> None:
        self._job.cancel()

    def grade(self, chance: float) -> Literal["good", "fair", "poor"]:
        if chance > self.even_share * _GOOD:
            return "good"
        return "poor" if chance < self.even_share * _POOR else "fair"
