"""Puzzles and drills as the window has them."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from random import Random
from typing import NamedTuple

from game.engine.setup import Setup
from game.engine.view import View
from game.judging.own_hands import OwnHands
from game.lessons.themes import LESSONS, theme_of_kind
from game.people.people import People
from game.people.roster import Person
from game.people.seating import computer_seat
from game.play.practice import alone_in_seat
from game.puzzles import queries
from game.puzzles.choosing import choose_puzzle
from game.puzzles.drills.drill import Drill
from game.puzzles.drills.listing import DRILLS, SEQUELS
from game.puzzles.level import first_answers, level_after
from game.puzzles.own_mistakes import MistakesDue, mistakes_due
from game.puzzles.puzzle import Puzzle, Solving
from game.puzzles.puzzle_file import shipped_puzzles
from game.puzzles.queries import Exercise, ExerciseTry
from game.puzzles.repetition import day_for_repeats
from game.storage.store import Store

RECENT_DRILLS = 10
_RECENT_HANDS = 50  # whose mistakes steer the choice of a puzzle
# So that years of play slow nothing down, what comes back is worked out from so many answers.
_RECENT_PUZZLES, _RECENT_REPEATS = 1000, 10_000


class ExerciseRecord(NamedTuple):
    """How far a person has got with one game's exercises."""

    level: int
    tried: int  # different puzzles
    solved: int  # of those, at the first try
    recent_drills: tuple[bool, ...]
    mistakes: MistakesDue


class Exercises:
    """Each person's puzzles and drills. `records` and the `next_` methods wait for the disk."""

    def __init__(
        self, store: Store, people: People, hands: OwnHands, now: Callable[[], datetime]
    ) -> None:
        self._store, self._people, self._hands, self._now = store, people, hands, now
        self._lost: set[str] = set()  # mistakes whose positions the database no longer has

    def today(self) -> date:
        return self._now().date()

    def records(self, person: Person) -> dict[str, ExerciseRecord]:
        """Return how far a person has got with each game's exercises."""
        found = {}
        for game in LESSONS:
            tried = self.first_tries(person, game)
            drills = self._latest(person, Exercise.DRILL, game, RECENT_DRILLS)
            found[game] = ExerciseRecord(
                max(1, round(level_after(tried))),
                len(tried),
                sum(answer.right for answer in tried),
                tuple(answer.right for answer in drills),
                self.mistakes_due(person, game),
            )
        return found

    def first_tries(self, person: Person, game: str) -> list[ExerciseTry]:
        """Return a person's first answer to each shipped puzzle that they have tried."""
        return first_answers(self._puzzle_answers(person, game))

    def next_puzzle(self, person: Person, game: str, theme: str | None = None) -> Puzzle:
        """Choose a puzzle. It stays the same until it is answered, so leaving doesn't skip it."""
        recent = self._hands.mistakes(person, game, _RECENT_HANDS)
        themes = list(filter(None, (theme_of_kind(mistake.kind) for mistake in recent)))
        return choose_puzzle(
            shipped_puzzles(game),
            self._puzzle_answers(person, game),
            day_for_repeats(self._now()),
            self._random(person, Exercise.PUZZLE, game),
            theme and theme_of_kind(theme),
            themes,
        ).as_seen()

    def next_mistake(self, person: Person, game: str) -> Puzzle | None:
        """Return one of the person's own mistakes that is due, if any is."""
        for mistake in self.mistakes_due(person, game).today:
            if rebuilt := self._hands.rebuild(mistake):
                judged, table = rebuilt.judged, alone_in_seat(rebuilt.before.setup, mistake.seat)
                theme = theme_of_kind(mistake.kind)
                return Puzzle(mistake.key, theme, judged.advice, mistake=judged.played, setup=table)
            self._lost.add(mistake.key)
        return None

    def next_drill(self, person: Person, game: str) -> Drill:
        """Draw a question. A right answer to a game's first drill leads on to any sequel."""
        puzzles, rng = shipped_puzzles(game), self._random(person, Exercise.DRILL, game)
        latest = self._latest(person, Exercise.DRILL, game, 1)
        goes_on = any(each.right and each.theme == DRILLS[game].name for each in latest)
        return (SEQUELS.get(game, DRILLS[game]) if goes_on else DRILLS[game]).draw(puzzles, rng)

    def begin(self, person: Person, puzzle: Puzzle) -> Solving:
        """Start on a puzzle, whose first try is written as soon as it is made."""

        def note(right: bool) -> None:
            exercise = Exercise.MISTAKE if puzzle.mistake else Exercise.PUZZLE
            about = (puzzle.game, puzzle.id, puzzle.theme or "", puzzle.difficulty)
            self._note(person, ExerciseTry(exercise, *about, right, self.today()))

        return Solving(puzzle, note)

    def note_drill(self, person: Person, drill: Drill, right: bool) -> None:
        game = drill.view.rules.game
        self._note(
            person, ExerciseTry(Exercise.DRILL, game, "", drill.name, None, right, self.today())
        )

    def table(self, person: Person, view: View, played_at: Setup | None = None) -> Setup:
        """Put the person in the view's seat, with those they played with or the usual company."""
        assert view.seat is not None, "a spectator has no exercises"
        setup = played_at or Setup(view.rules, (computer_seat(view.rules),) * view.rules.seats)
        return self._people.named(setup.with_seat(view.seat, person.seat))

    def _puzzle_answers(self, person: Person, game: str) -> list[ExerciseTry]:
        whose = (person.id, Exercise.PUZZLE, game)
        return self._store.read(lambda sql: queries.first_and_latest(sql, *whose, _RECENT_PUZZLES))

    def _latest(
        self, person: Person, exercise: Exercise, game: str, most: int
    ) -> list[ExerciseTry]:
        return self._store.read(lambda sql: queries.latest(sql, person.id, exercise, game, most))

    def _random(self, person: Person, exercise: Exercise, game: str) -> Random:
        answered = self._store.read(lambda sql: queries.count(sql, person.id, exercise, game))
        return Random(f"{person.id} {answered}")

    def mistakes_due(self, person: Person, game: str) -> MistakesDue:
        mistakes = [m for m in self._hands.mistakes(person, game) if m.key not in self._lost]
        answers = self._latest(person, Exercise.MISTAKE, game, _RECENT_REPEATS)
        return mistakes_due(mistakes, answers, day_for_repeats(self._now()))

    def _note(self, person: Person, answer: ExerciseTry) -> None:
        add = partial(queries.add, person=person, answer=answer)
        self._store.disk.run(partial(self._store.write, add))
