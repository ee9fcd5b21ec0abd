"""Learn: one path of lessons for each game, with the practice that follows from it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.setup import Regular
from game.lessons.course import CourseProgress
from game.lessons.themes import themes_on_offer, title_key
from game.puzzles.drills.listing import DRILLS
from game.puzzles.exercises import ExerciseRecord
from game.puzzles.level import HARDEST
from game.puzzles.own_mistakes import MistakesDue
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import draw_at_the_window
from game.ui.scenes.common.choices import options_of
from game.ui.scenes.common.game_tabs import GAME_TABS_HEIGHT, add_game_tabs
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.lessons.lesson_path import add_lesson_path
from game.ui.scenes.puzzles.drill import open_drill
from game.ui.scenes.puzzles.puzzle import open_puzzles
from game.ui.scenes.settings.help import HelpScene
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import CONTROL_HEIGHT, NOTE

_PRACTICE_WIDTH, _TALL_BUTTON, _LABEL_SIZE = 350, 68, 20


class LearnScene(IndexedPage):
    """The lessons on the left and the practice on the right. The main button is the next step."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        profile = app.profile
        self._person = profile.tables.solo_player
        games = [course.game for course in profile.courses.of(self._person)]
        self._game = profile.tables.game if profile.tables.game in games else games[0]
        self._theme: str | None = None

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words = self.app, self.words
        courses = {course.game: course for course in app.profile.courses.of(self._person)}
        records = self.read(app.profile.exercises.records, self._person) or {}
        body, footer = self.add_frame(controls, canvas, words("menu.learn"))
        lessons, practice = row(body, [FILL, _PRACTICE_WIDTH], gap=24)
        tabs, path = column(lessons, [GAME_TABS_HEIGHT, FILL], gap=18)
        add_game_tabs(controls, tabs, words, courses, self._game, self._choose_game)
        add_lesson_path(app, controls, path, courses[self._game])
        footer.add_left(words("setup.back"), self.back)
        rules = partial(app.push, HelpScene(app, game=self._game))
        controls.button(words("menu.rules"), centred(footer.middle, 300), rules)
        if record := records.get(self._game):
            self._add_practice(controls, practice, record)
            key, press = self._next_step(courses[self._game], record)
            footer.add_right(words(key), press)

    def _next_step(
        self, course: CourseProgress, record: ExerciseRecord
    ) -> tuple[str, Callable[[], None]]:
        if course.upcoming:
            return "learn.next_lesson", partial(self.app.navigator.take_lesson, course.upcoming)
        if record.mistakes.today:
            return "learn.next_mistake", self._redo_mistakes
        return "learn.next_puzzle", self._solve_puzzles

    def _add_practice(self, controls: Controls, rect: FRect, record: ExerciseRecord) -> None:
        app, words, game = self.app, self.words, self._game
        heights = [FILL, _TALL_BUTTON, CONTROL_HEIGHT, _TALL_BUTTON, _TALL_BUTTON]
        teacher, puzzles, theme, drill, mistakes = column(rect, heights, gap=8)
        controls.picture(
            draw_at_the_window,
            Regular.EUSEBIO,
            teacher.move_to(height=teacher.height + 50).move(0, -50),
        )
        note = self._note_on_puzzles(record)
        controls.button(
            words("exercises.puzzles"), puzzles, self._solve_puzzles, size=_LABEL_SIZE, note=note
        )
        labels: dict[str | None, str] = {None: words("exercises.any_theme")}
        labels |= {each: words(title_key(game, each)) for each in themes_on_offer(game)}
        controls.drop_down(theme, options_of(labels, self._theme, self._choose_theme))
        label, note = words(f"drill.{DRILLS[game].name}.title"), self._note_on_drills(record)
        controls.button(
            label, drill, partial(open_drill, app, self._person, game), size=_LABEL_SIZE, note=note
        )
        note = self._note_on_mistakes(record.mistakes)
        if record.mistakes.today:
            controls.button(
                words("exercises.mistakes"),
                mistakes,
                self._redo_mistakes,
                size=_LABEL_SIZE,
                note=note,
            )
        else:
            controls.paragraph(note, NOTE, mistakes, "center")

    def _choose_game(self, game: str) -> None:
        self._game, self._theme = game, None

    def _choose_theme(self, theme: str | None) -> None:
        self._theme = theme

    def _solve_puzzles(self) -> None:
        self.app.navigator.solve_puzzles(self._person, self._game, self._theme)

    def _redo_mistakes(self) -> None:
        next_mistake = partial(self.app.profile.exercises.next_mistake, self._person, self._game)
        open_puzzles(self.app, self._person, next_mistake)

    def _note_on_puzzles(self, record: ExerciseRecord) -> str:
        if not record.tried:
            return self.words("exercises.puzzles_new")
        figures = {"level": record.level, "solved": record.solved, "tried": record.tried}
        return self.words("exercises.puzzles_note", most=HARDEST, **figures)

    def _note_on_mistakes(self, due: MistakesDue) -> str:
        if due.today:
            return self.words("exercises.mistakes_due", count=len(due.today))
        if due.next_day:
            return self.words("exercises.mistakes_later", date=due.next_day)
        return self.words("exercises.mistakes_learnt" if due.learnt else "exercises.mistakes_none")

    def _note_on_drills(self, record: ExerciseRecord) -> str:
        if recent := record.recent_drills:
            return self.words("exercises.drill_note", right=sum(recent), count=len(recent))
        return self.words("exercises.drill_new")
