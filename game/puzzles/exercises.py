"""Puzzles and drills as the window has them."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from game.ai.levels import default_level
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.view import View
from game.lessons.themes import LESSONS, theme_of_kind
from game.people.roster import person_key
from game.play.practice import alone_in_seat
from game.profile.exercises.answer_log import AnswerLog
from game.puzzles.choosing import choose_puzzle
from game.puzzles.drills.drill import Drill
from game.puzzles.drills.listing import DRILLS
from game.puzzles.level import first_answers, level_after
from game.puzzles.own_mistakes import MistakesDue, mistakes_due
from game.puzzles.puzzle import Puzzle, Solving
from game.puzzles.puzzle_file import shipped_puzzles
from game.puzzles.queries import Answer, Exercise
from game.storage.database.database import Database

if TYPE_CHECKING:
    from game.profile.profile import Profile

RECENT_DRILLS, RECENT_MISTAKES = 10, 50


class ExerciseRecord(NamedTuple):
    """How far a person has got with one game's exercises."""

    level: int
    tried: int  # different puzzles
    solved: int  # of those, at the first try
    recent_drills: tuple[bool, ...]
    mistakes: MistakesDue


class Exercises:
    """`records` and the `next_` methods are slow, so the window has the disk's thread call them."""

    def __init__(self, profile: "Profile", database: Database) -> None:
        self._profile = profile
        self._log = AnswerLog(database, profile.notices)
        self._hands = profile.judging.hands
        self._lost: set[str] = set()  # mistakes whose positions the database no longer has

    def today(self) -> date:
        return date.today()

    def records(self, name: str) -> dict[str, ExerciseRecord]:
        """By game."""
        answers, found = self._log.of_person(name), {}
        for game in LESSONS:
            tried = first_answers(_only(answers, Exercise.PUZZLE, game))
            drills = _only(answers, Exercise.DRILL, game)[-RECENT_DRILLS:]
            found[game] = ExerciseRecord(
                max(1, round(level_after(tried))),
                len(tried),
                sum(answer.right for answer in tried),
                tuple(answer.right for answer in drills),
                self._mistakes_due(name, game, answers),
            )
        return found

    def next_puzzle(self, name: str, game: str, theme: str | None = None) -> Puzzle:
        """It stays the same until it is answered, so leaving is no way to skip it."""
        answers = _only(self._log.of_person(name), Exercise.PUZZLE, game)
        rng = Random(f"{person_key(name)} {len(answers)}")
        recent = self._hands.mistakes(name, game)[-RECENT_MISTAKES:]
        themes = list(filter(None, (theme_of_kind(mistake.kind) for mistake in recent)))
        puzzles, theme = shipped_puzzles(game), theme and theme_of_kind(theme)
        return choose_puzzle(puzzles, answers, self.today(), rng, theme, themes).as_seen()

    def next_mistake(self, name: str, game: str) -> Puzzle | None:
        """One of the person's own that is due today, if any is."""
        for mistake in self._mistakes_due(name, game, self._log.of_person(name)).today:
            if rebuilt := self._hands.rebuild(mistake):
                judged, table = rebuilt.judged, alone_in_seat(rebuilt.before.setup, mistake.seat)
                theme = theme_of_kind(mistake.kind)
                return Puzzle(mistake.key, theme, judged.advice, mistake=judged.played, setup=table)
            self._lost.add(mistake.key)
        return None

    def next_drill(self, name: str, game: str) -> Drill:
        done = len(_only(self._log.of_person(name), Exercise.DRILL, game))
        hands = [puzzle.hand for puzzle in shipped_puzzles(game)]
        return DRILLS[game].draw(hands, Random(f"{person_key(name)} {done}"))

    def begin(self, name: str, puzzle: Puzzle) -> Solving:
        """The first try is written as soon as it is made."""

        def note(right: bool) -> None:
            exercise = Exercise.MISTAKE if puzzle.mistake else Exercise.PUZZLE
            about = (puzzle.game, puzzle.id, puzzle.theme or "", puzzle.difficulty)
            self._note(name, Answer(exercise, *about, right, self.today()))

        return Solving(puzzle, note)

    def note_drill(self, name: str, drill: Drill, right: bool) -> None:
        game = drill.view.rules.game
        self._note(name, Answer(Exercise.DRILL, game, "", drill.name, None, right, self.today()))

    def table(self, name: str, view: View, played_at: Setup | None = None) -> Setup:
        """The person in the view's seat, with those they played with or else the usual names."""
        assert view.seat is not None, "a spectator has no exercises"
        computers = (Seat("", default_level(view.rules.game)),) * view.rules.seats
        setup = played_at or Setup(view.rules, computers)
        return self._profile.named(setup.with_seat(view.seat, Seat(name, HUMAN)))

    def _mistakes_due(self, name: str, game: str, answers: list[Answer]) -> MistakesDue:
        mistakes = [each for each in self._hands.mistakes(name, game) if each.key not in self._lost]
        return mistakes_due(mistakes, _only(answers, Exercise.MISTAKE, game), self.today())

    def _note(self, name: str, answer: Answer) -> None:
        self._profile.disk.run(partial(self._log.add, name, answer))


def _only(answers: Iterable[Answer], exercise: Exercise, game: str) -> list[Answer]:
    return [answer for answer in answers if (answer.exercise, answer.game) == (exercise, game)]
