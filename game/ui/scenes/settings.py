"""The language, and how the table looks and moves. Every change holds at once and is remembered."""

from functools import partial

from game.storage.preferences import CHOICES
from game.text.catalog import LANGUAGES
from game.text.words import Words
from game.ui.app import Scene
from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.motion import STANDING, Pose
from game.ui.paint.canvas import Canvas, Piece
from game.ui.scenes.dialogs import TITLE, tell_notices
from game.ui.scenes.pages import RIGHT, add_row, draw_room, draw_row, in_two_columns

_ROWS = 5
_SAMPLES = ((9, 8), (7, 6), (5, 4), (3, 2), (1, 0))


class SettingsScene(Scene):
    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words = self.app, self.words
        languages = [
            (Words(each)("language"), each == words.language, partial(app.speak, each))
            for each in LANGUAGES
        ]
        add_row(app, in_two_columns(canvas, 0, _ROWS), languages)
        for place, (name, values) in enumerate(CHOICES.items(), 1):
            chosen = getattr(app.club.preferences, name)
            options = [
                (words(f"liking.{name}.{value}"), value == chosen, partial(app.prefer, name, value))
                for value in values
            ]
            add_row(app, in_two_columns(canvas, place, _ROWS), options)
        done = canvas.on_page(930, 612, 280, 56)
        controls.button(words("setup.fold"), done, self.back, Look.MAIN, 24)

    def update(self) -> None:
        tell_notices(self.app)

    def draw(self, canvas: Canvas) -> None:
        words, page = self.words, canvas.page
        draw_room(canvas)
        canvas.text(words("menu.settings"), TITLE, (page.centerx, page.top + 70))
        first = in_two_columns(canvas, 0, _ROWS)
        draw_row(canvas, first, words("liking.language.name"), words("liking.language.note"))
        for place, name in enumerate(CHOICES, 1):
            note = words(f"liking.{name}.{getattr(self.app.club.preferences, name)}_note")
            draw_row(
                canvas, in_two_columns(canvas, place, _ROWS), words(f"liking.{name}.name"), note
            )
        canvas.pieces(
            Piece(face, Pose(page.left + RIGHT + 22 + 50 * place, page.top + 556, 44, STANDING))
            for place, face in enumerate(_SAMPLES)
        )
