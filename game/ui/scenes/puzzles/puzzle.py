"""The scene of a puzzle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.actions import Play
from game.engine.view import View
from game.lessons.themes import lesson_for
from game.people.roster import Person
from game.puzzles import puzzle_text
from game.puzzles.level import HARDEST
from game.puzzles.puzzle import Puzzle
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, INK, RED_INK
from game.ui.paint.zone_marks import YES
from game.ui.scenes.puzzles.exercise import ExerciseScene
from game.ui.sound.synth import Sound
from game.ui.table.panels.exercise import ExercisePanel
from game.ui.table.panels.options import OptionsPanel
from game.ui.table.panels.prompt_card import PromptCard
from game.ui.table.state import Arrow, TableState
from game.ui.widgets.boxes import centred, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

NextPuzzle = Callable[[], Puzzle | None]  # for the disk's thread


class PuzzleScene(ExerciseScene):
    """A turn to solve. The position stays as it is, and arrows show the moves that were tried."""

    def __init__(self, app: App, person: Person, puzzle: Puzzle, next_puzzle: NextPuzzle) -> None:
        self.solving, self._next_puzzle = app.profile.exercises.begin(person, puzzle), next_puzzle
        super().__init__(app, person, puzzle.setup)

    @property
    def view(self) -> View:
        return self.solving.puzzle.view

    def exercise_state(self) -> TableState:
        words, solving, puzzle = self.words, self.solving, self.solving.puzzle
        colour = YES if solving.right else RED_INK if solving.wrong else INK
        said = puzzle_text.heading(words, solving), puzzle_text.paragraphs(words, solving)
        if puzzle.difficulty is None:
            subtitle = words("puzzle.own")
        else:
            subtitle = words("puzzle.difficulty", number=max(1, puzzle.difficulty), most=HARDEST)
        return replace(
            self.plain_state(),
            playable=not solving.is_over,
            title=words("puzzle.title"),
            subtitle=subtitle,
            side_panel=ExercisePanel(*said, colour),
            card=None if solving.is_over else PromptCard(words("puzzle.prompt")),
            arrows=self._arrows(),
        )

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, regions, solving = self.words, self.regions, self.solving
        if solving.is_over:
            self._add_last_buttons(controls)
        else:
            controls.button(words("puzzle.show"), regions.right_buttons, self._give_up, size=15)
        super().build(controls, canvas)

    def handle(self, action: Input) -> None:
        for_a_button = action is Command.CONFIRM and self.app.controls.focused
        if for_a_button or self.solving.is_over or not self.handle_tiles(action):
            super().handle(action)
        elif isinstance(action, Command):
            self.app.controls.focus = None

    def play(self, play: Play) -> None:
        if refusal := self.view.refusal(play):
            self.say(self.explain_refusal(refusal), refusal=True)
            return
        self.solving.attempt(play)
        self.app.sound(Sound.CLACK if self.solving.right else Sound.KNOCK)
        self.show_exercise()

    def show_exercise(self) -> None:
        self.table.put_tile_down()
        self.clear_message()
        super().show_exercise()

    def _arrows(self) -> tuple[Arrow, ...]:
        words, solving = self.words, self.solving
        if not solving.is_over:
            return ()
        best = solving.advice.best
        if solving.right and solving.advice.of(solving.right).play == best:
            best = solving.right  # of two equal ends, the one that they chose
        tried = [move.play for move in solving.wrong[:1]] or [solving.right or best]
        others = (Arrow(play, CREAM, words("puzzle.tag_tried")) for play in tried if play != best)
        return *others, Arrow(best, label=words("puzzle.tag_best"))

    def _add_last_buttons(self, controls: Controls) -> None:
        words, regions, solving = self.words, self.regions, self.solving
        advice, puzzle = solving.advice, solving.puzzle
        onward = centred(regions.card, height=56)
        controls.button(words("puzzle.next"), onward, self._go_on, ButtonStyle.MAIN, 20)
        moves, lesson = row(regions.right_buttons, 2, gap=6)
        tried = solving.wrong[0].play if solving.wrong else solving.right or advice.best
        options = OptionsPanel(words("puzzle.every_move"), advice, tried)
        self.add_toggle(controls, moves, words("review.options"), options)
        if solving.theme:
            take = partial(self.app.navigator.take_lesson, lesson_for(puzzle.game, solving.theme))
            controls.button(words("puzzle.lesson"), lesson, take, size=15)

    def _give_up(self) -> None:
        self.solving.give_up()
        self.show_exercise()

    def _go_on(self) -> None:
        def then(puzzle: Puzzle | None) -> None:
            if puzzle:
                self.app.replace(PuzzleScene(self.app, self.person, puzzle, self._next_puzzle))
            else:
                self.back()

        self.app.profile.disk.ask(self._next_puzzle, then)


def open_puzzles(app: App, person: Person, next_puzzle: NextPuzzle) -> None:
    def then(puzzle: Puzzle | None) -> None:
        if puzzle:
            app.push(PuzzleScene(app, person, puzzle, next_puzzle))

    app.profile.disk.ask(next_puzzle, then)
