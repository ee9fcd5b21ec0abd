"""The scene of a puzzle."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.actions import Play
from game.engine.view import View
from game.judging.reason_text import figures, lit_tiles
from game.lessons.themes import lesson_about
from game.people.roster import Person
from game.puzzles import puzzle_text
from game.puzzles.level import HARDEST
from game.puzzles.puzzle import Puzzle
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, INK, RED_INK
from game.ui.paint.zone_marks import YES
from game.ui.scenes.judging.show_me import ShowMe
from game.ui.scenes.puzzles.exercise import ExerciseScene
from game.ui.sound.synth import Sound
from game.ui.table.panels.exercise import ExercisePanel, room_on_panel
from game.ui.table.panels.options import OptionsPanel
from game.ui.table.panels.prompt_card import PromptCard
from game.ui.table.state import Arrow, TableState
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

NextPuzzle = Callable[[], Puzzle | None]  # for the disk's thread
_BUTTON = 38


class PuzzleScene(ExerciseScene):
    """A turn to solve. The right move is laid, and an imagined deal plays on from it."""

    def __init__(self, app: App, person: Person, puzzle: Puzzle, next_puzzle: NextPuzzle) -> None:
        self.solving, self._next_puzzle = app.profile.exercises.begin(person, puzzle), next_puzzle
        self.show_me = ShowMe()
        self._to_lay: Play | None = None  # the solver's move, until its sequel is ready
        self._built_for: object = None
        super().__init__(app, person, puzzle.setup)

    @property
    def view(self) -> View:
        return self.show_me.showing.view if self.show_me.showing else self.solving.puzzle.view

    def exercise_state(self) -> TableState:
        words, solving, puzzle = self.words, self.solving, self.solving.puzzle
        colour = YES if solving.right else RED_INK if solving.wrong else INK
        told, showing = self.show_me.told, self.show_me.showing
        said = (
            puzzle_text.heading(words, solving),
            puzzle_text.paragraphs(words, solving, told, showing),
        )
        if puzzle.difficulty is None:
            subtitle = words("puzzle.own")
        else:
            subtitle = words("puzzle.difficulty", number=max(1, puzzle.difficulty), most=HARDEST)
        if self.show_me.has_failed and solving.is_over:
            said = said[0], (*said[1], words("show.failed"))
        read = told.read if told and solving.is_over else None
        state = replace(
            self.plain_state(),
            playable=not solving.is_over,
            title=words("puzzle.title"),
            subtitle=subtitle,
            side_panel=ExercisePanel(*said, colour, _BUTTON if solving.is_over else 0),
            card=None if solving.is_over else PromptCard(words("puzzle.prompt")),
            arrows=self._arrows(),
            rings=lit_tiles(puzzle.view.position, [read]),
        )
        return self.show_me.marked(self, state)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, regions, solving = self.words, self.regions, self.solving
        self._built_for = self.show_me.told is None
        if solving.is_over:
            self._add_last_buttons(controls)
        else:
            controls.button(words("puzzle.show"), regions.right_buttons, self._give_up, size=15)
        super().build(controls, canvas)

    def handle(self, action: Input) -> None:
        if isinstance(action, PointerDown) and self.show_me.skips(self, action):
            return
        for_a_button = action is Command.CONFIRM and self.app.controls.focused
        if for_a_button or self.solving.is_over or not self.handle_tiles(action):
            super().handle(action)
        elif isinstance(action, Command):
            self.app.controls.focus = None

    def update(self) -> None:
        # It is asked for before the puzzle is solved, so that the tile can be laid at once.
        self.show_me.explain(self, self.solving.advice, self.solving.rival)
        if self._to_lay and self.show_me.can_show:
            self.show_me.start(self._to_lay)
            self._to_lay = None
            self.app.rebuild()
        elif (self.show_me.told is None) != self._built_for:
            self.app.rebuild()
        self.show_me.play_on(self)
        super().update()

    def back(self) -> None:
        self.show_me.cancel()
        super().back()

    def play(self, play: Play) -> None:
        if refusal := self.view.refusal(play):
            self.say(self.explain_refusal(refusal), refusal=True)
            return
        self.solving.attempt(play)
        self._to_lay = self.solving.right
        if self._to_lay is None:
            self.app.sound(Sound.KNOCK)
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
        advice, told = solving.advice, self.show_me.told
        onward = centred(regions.card, height=56)
        controls.button(words("puzzle.next"), onward, self._go_on, ButtonStyle.MAIN, 20)
        if self.show_me.can_show and not self.opened:
            foot = column(room_on_panel(regions), [FILL, _BUTTON])[-1]
            controls.button(words(self.show_me.phrase), foot, self.show_me.press, size=16)
        moves, learn = row(regions.right_buttons, 2, gap=6)
        tried = solving.wrong[0].play if solving.wrong else solving.right or advice.best
        options = OptionsPanel(
            words("puzzle.every_move"), advice, tried, figures(words, told) if told else ""
        )
        self.add_toggle(controls, moves, words("review.options"), options)
        if told and (lesson := lesson_about(told)):
            take = partial(self.app.navigator.take_lesson, lesson)
            controls.button(words("puzzle.lesson"), learn, take, size=15)

    def _give_up(self) -> None:
        self.solving.give_up()
        self.show_exercise()

    def _go_on(self) -> None:
        def then(puzzle: Puzzle | None) -> None:
            self.show_me.cancel()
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
