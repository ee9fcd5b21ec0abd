"""A puzzle as its solver sees it, and their tries at it."""

from collections.abc import Callable
from dataclasses import dataclass

from game.coach.advice import Advice, RatedMove
from game.engine.actions import Play
from game.engine.setup import Setup
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One turn to solve: a shipped puzzle, or a mistake that the solver once made."""

    id: str
    theme: str | None
    advice: Advice
    rival: Play | None = None  # the move that a shipped puzzle's theme is about
    difficulty: int | None = None  # only a shipped puzzle has one
    mistake: Play | None = None  # what they played then
    setup: Setup | None = None  # and at which table

    @property
    def view(self) -> View:
        return self.advice.view

    @property
    def game(self) -> str:
        return self.view.rules.game


class Solving:
    """The tries at one puzzle. Only the first is reported, and giving up is a wrong one."""

    def __init__(self, puzzle: Puzzle, on_first_try: Callable[[bool], None]) -> None:
        self.puzzle, self._on_first_try = puzzle, on_first_try
        self.wrong: list[RatedMove] = []
        self.right: Play | None = None
        self.is_over = False

    def attempt(self, play: Play) -> None:
        """Try a legal move. Any that the coach doesn't call clearly worse is right."""
        if self.is_over:
            return
        rated = self.puzzle.advice.of(play)
        if not self.wrong:
            self._on_first_try(not rated.is_worse)
        if rated.is_worse:
            self.wrong.append(rated._replace(play=play))
        else:
            self.right, self.is_over = play, True

    def give_up(self) -> None:
        if not self.wrong and not self.is_over:
            self._on_first_try(False)
        self.is_over = True

    @property
    def advice(self) -> Advice:
        return self.puzzle.advice

    @property
    def rival(self) -> Play | None:
        """The move to explain the best one against: one of the solver's, or else the puzzle's."""
        advice, puzzle = self.advice, self.puzzle
        tried = [self.right, *(move.play for move in self.wrong[:1]), puzzle.mistake, puzzle.rival]
        return next((play for play in tried if play and advice.of(play).play != advice.best), None)
