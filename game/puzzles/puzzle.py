"""A puzzle as its solver sees it, and their tries at it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from game.coach.advice import Advice, RatedMove
from game.coach.reasons import Reason
from game.engine.actions import Play
from game.engine.setup import Setup
from game.engine.view import View
from game.lessons.themes import theme_of


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One turn to solve: a shipped puzzle, or a mistake that the solver once made."""

    id: str
    theme: str | None
    advice: Advice
    reasons: tuple[Reason, ...] = ()  # against other moves than the advice's own reason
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
        """The advice, with the reason against the solver's own first try if there is one."""
        advice = self.puzzle.advice
        tried = [advice.of(move.play).play for move in self.wrong[:1]]
        against_it = (reason for reason in self.puzzle.reasons if reason.other in tried)
        return replace(advice, reason=next(against_it, advice.reason))

    @property
    def theme(self) -> str | None:
        """The theme of the reason that is given, or else the puzzle's own."""
        return theme_of(self.advice.reason) or self.puzzle.theme
