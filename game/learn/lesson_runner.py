"""One lesson being played. The learner has seat 0, and the engine referees every move."""

from collections.abc import Callable

from game.engine.actions import Move, Play
from game.engine.events import Events
from game.engine.match import Match
from game.engine.refusals import Refusal
from game.engine.view import View
from game.learn.lessons import Lesson, LessonStep, Text

LEARNER = 0


class LessonRunner:
    def __init__(self, lesson: Lesson, tell: Callable[[Events], None]) -> None:
        self.lesson, self._tell = lesson, tell
        self._match, dealt = Match.new(lesson.rules).deal(lesson.deal, lesson.opener)
        for move in lesson.before:
            self._match, _ = self._match.act(self._match.turn or 0, move)
        self.opening = () if lesson.before else dealt
        self.number = 0  # of the step
        self.reply: Text | Refusal | None = None  # to the last wrong try at this step
        self._to_make = list(self.step.first)
        # Given two equal ends the learner may take the other one, and the script then follows.
        self._mirrored = False

    @property
    def view(self) -> View:
        return self._match.view(LEARNER)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def busy(self) -> bool:
        """Whether there are moves to make before this step has its say."""
        return bool(self._to_make)

    @property
    def at_the_end(self) -> bool:
        return self.number == len(self.lesson.steps) - 1 and not self.busy

    @property
    def wanted(self) -> Move | None:
        return None if self.busy or not self.step.play else self.as_laid(self.step.play)

    def as_laid(self, move: Move) -> Move:
        """A move of the script as it goes on this table, or the other way about."""
        if self._mirrored and isinstance(move, Play) and move.arm is not None:
            return Play(move.tile, 1 - move.arm)
        return move

    def as_shown(self, thing: str) -> str:
        ends = {"end 0": "end 1", "end 1": "end 0"}
        return ends.get(thing, thing) if self._mirrored else thing

    def make_a_move(self) -> None:
        self._make(self.as_laid(self._to_make.pop(0)))

    def go_on(self) -> None:
        """Past a step that asks nothing."""
        if not (self.busy or self.at_the_end or self.step.play or self.step.answers):
            self._next_step()

    def attempt(self, move: Move) -> None:
        position, wrong = self.view.position, self.step.wrong
        if (wanted := self.wanted) is None:
            return
        if move != wanted and position.canonical(move) == position.canonical(wanted):
            self._mirrored, wanted = not self._mirrored, move
        goes_out = len(self.view.rack) == 1 and move in self.view.plays  # anywhere will do
        if move == wanted or goes_out:
            self._make(move)
            self._next_step()
        elif refusal := self.view.refusal(move):
            self.reply = wrong.get(str(self.as_laid(move)), refusal)
        else:
            keys = (str(self.as_laid(move)), str(move).partition("@")[0], "else")
            self.reply = next(wrong[key] for key in keys if key in wrong)

    def answer(self, answer: str) -> None:
        if answer == self.step.right:
            self._next_step()
        else:
            self.reply = self.step.wrong.get(answer) or self.step.wrong["else"]

    def _make(self, move: Move) -> None:
        self._match, events = self._match.act(self._match.turn or 0, move)
        self._tell(events)

    def _next_step(self) -> None:
        self.number, self.reply = self.number + 1, None
        self._to_make = list(self.step.first)
