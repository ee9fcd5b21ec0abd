"""The page of puzzles and drills."""

from functools import partial

from pygame import FRect

from game.lessons.themes import LESSONS, themes_on_offer, title_key
from game.people.roster import Person
from game.puzzles.drills.listing import DRILLS
from game.puzzles.exercises import ExerciseRecord
from game.puzzles.level import HARDEST
from game.puzzles.own_mistakes import MistakesDue
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.choices import options_of
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.people.player_row import PLAYER_ROW_HEIGHT, add_player_row
from game.ui.scenes.puzzles.drill import open_drill
from game.ui.scenes.puzzles.puzzle import open_puzzles
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import CONTROL_HEIGHT, HEADING, LINE, WIDE_GAP

_ROW_WIDTH, _TALL_BUTTON, _LABEL_SIZE = 760, 88, 22


class ExerciseListScene(IndexedPage):
    """A column for each game, whose buttons say how far the person has got."""

    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person = person
        self._themes: dict[str, str | None] = dict.fromkeys(LESSONS)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words("exercises.title"))
        who, games = column(body, [PLAYER_ROW_HEIGHT, FILL], gap=14)
        records = self.read(self.app.profile.exercises.records, self._person) or {}
        for (game, record), rect in zip(
            records.items(), row(games, len(LESSONS), WIDE_GAP), strict=False
        ):
            self._add_game(controls, rect, game, record)
        add_player_row(
            self.app, controls, centred(who, _ROW_WIDTH), self._person, self._take_player
        )
        footer.add_left(words("setup.back"), self.back)

    def _add_game(self, controls: Controls, rect: FRect, game: str, record: ExerciseRecord) -> None:
        app, words, person = self.app, self.words, self._person
        heights = [LINE + 4, _TALL_BUTTON, CONTROL_HEIGHT, 2, _TALL_BUTTON, _TALL_BUTTON]
        heading, puzzles, theme, _, mistakes, drill = column(rect, heights, gap=8)
        controls.label(words(f"game.{game}"), HEADING, heading, "center")
        solve = partial(app.navigator.solve_puzzles, person, game, self._themes[game])
        note = self._note_on_puzzles(record)
        controls.button(words("exercises.puzzles"), puzzles, solve, size=_LABEL_SIZE, note=note)
        labels: dict[str | None, str] = {None: words("exercises.any_theme")}
        labels |= {each: words(title_key(game, each)) for each in themes_on_offer(game)}
        choose = partial(self._themes.__setitem__, game)
        controls.drop_down(theme, options_of(labels, self._themes[game], choose))
        next_mistake = partial(app.profile.exercises.next_mistake, person, game)
        redo = partial(open_puzzles, app, person, next_mistake) if record.mistakes.today else None
        note = self._note_on_mistakes(record.mistakes)
        controls.button(words("exercises.mistakes"), mistakes, redo, size=_LABEL_SIZE, note=note)
        label, note = words(f"drill.{DRILLS[game].name}.title"), self._note_on_drills(record)
        start = partial(open_drill, app, person, game)
        controls.button(label, drill, start, size=_LABEL_SIZE, note=note)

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

    def _take_player(self, person: Person) -> None:
        self._person = person
        self.app.profile.tables.set_solo_player(person)
