"""Running a lesson: making the scripted moves, and checking the learner's moves and answers."""

from collections.abc import Callable

from game.engine.actions import Move, Play
from game.engine.events import Events
from game.engine.match import Match
from game.engine.refusals import Refusal
from game.engine.view import View
from game.lessons.lessons import Lesson, LessonStep, Text
from game.play.session import Listener

LEARNER = 0  # the seat
PAUSE = 0.75  # seconds before each of the other players' moves


class LessonRunner:
    """One lesson being played. The engine referees every move, scripted or not."""

    def __init__(self, lesson: Lesson, on_finish: Callable[[], None] = lambda: None) -> None:
        """Deal the lesson's hand. `on_finish` is called when the last step is reached."""
        self.lesson, self._on_finish = lesson, on_finish
        self._listeners: list[Listener] = []
        self._match, dealt = Match(lesson.rules, (), lesson.scores).deal(lesson.deal, lesson.opener)
        for move in lesson.before:
            self._play(move)
        self.first_events: Events = () if lesson.before else dealt
        self.number = 0  # of the step
        self.reply: Text | Refusal | None = None  # to the last wrong try at this step
        self._scripted = list(self.step.first)
        # Given two equal ends the learner may take the other one, and the script then follows.
        self._mirrored = False

    def listen(self, listener: Listener) -> None:
        self._listeners.append(listener)

    @property
    def view(self) -> View:
        return self._match.view(LEARNER)

    @property
    def step(self) -> LessonStep:
        return self.lesson.steps[self.number]

    @property
    def has_moves_to_make(self) -> bool:
        """Whether other players must still move before this step's text is shown."""
        return bool(self._scripted)

    @property
    def finished(self) -> bool:
        return self.number == len(self.lesson.steps) - 1 and not self.has_moves_to_make

    @property
    def share_done(self) -> float:
        return (self.number + 1) / len(self.lesson.steps)

    @property
    def wanted(self) -> Move | None:
        """The move that the learner is to make now, if any."""
        if self.has_moves_to_make or self.step.play is None:
            return None
        return self._mirror(self.step.play)

    @property
    def arrow(self) -> Play | None:
        """The wanted move, if the step shows it or the learner has already tried another."""
        shown = "move" in self.step.show or self.reply is not None
        return self.wanted if shown and isinstance(self.wanted, Play) else None

    @property
    def rings(self) -> tuple[str, ...]:
        """What the step points at. An arrow takes the place of any ring around an end."""
        things = [thing for thing in self.step.show if thing != "move"]
        if self.arrow:
            return tuple(thing for thing in things if not thing.startswith("end"))
        swapped = {"end 0": "end 1", "end 1": "end 0"} if self._mirrored else {}
        return tuple(swapped.get(thing, thing) for thing in things)

    def update(self, still_for: float) -> None:
        """Make the next scripted move, if the table has been still for long enough."""
        if self.has_moves_to_make and still_for >= PAUSE:
            self.make_scripted_move()

    def make_scripted_move(self) -> None:
        self._play(self._mirror(self._scripted.pop(0)))
        self._report_if_finished()

    def go_on(self) -> None:
        """Leave a step that asks for nothing."""
        if not (self.has_moves_to_make or self.finished or self.step.play or self.step.answers):
            self._next_step()

    def attempt(self, move: Move) -> None:
        """Make the learner's move if it is the wanted one, or else set `reply`."""
        view, wrong = self.view, self.step.wrong
        if (wanted := self.wanted) is None:
            return
        if move != wanted and view.position.canonical(move) == view.position.canonical(wanted):
            self._mirrored, wanted = not self._mirrored, move
        goes_out = len(view.rack) == 1 and move in view.plays  # anywhere will do
        if move == wanted or goes_out:
            self._play(move)
            self._next_step()
        elif refusal := view.refusal(move):
            self.reply = wrong.get(str(self._mirror(move)), refusal)
        else:
            keys = (str(self._mirror(move)), str(move).partition("@")[0], "else")
            self.reply = next(wrong[key] for key in keys if key in wrong)

    def answer(self, answer: str) -> None:
        if answer == self.step.right:
            self._next_step()
        else:
            self.reply = self.step.wrong.get(answer) or self.step.wrong["else"]

    def _mirror(self, move: Move) -> Move:
        """Return a move of the script as it goes on this table, or the other way about."""
        if self._mirrored and isinstance(move, Play) and move.arm is not None:
            return Play(move.tile, 1 - move.arm)
        return move

    def _play(self, move: Move) -> None:
        self._match, events = self._match.act(self._match.turn or 0, move)
        for listener in self._listeners:
            listener(events)

    def _next_step(self) -> None:
        self.number, self.reply = self.number + 1, None
        self._scripted = list(self.step.first)
        self._report_if_finished()

    def _report_if_finished(self) -> None:
        if self.finished:
            self._on_finish()
