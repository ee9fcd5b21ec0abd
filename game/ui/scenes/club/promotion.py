"""The occasion of beating one of the club's tables, and the ending that the top one has."""

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.club.ladder import Ladder
from game.engine.setup import Regular
from game.people.roster import Person
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.art import draw_art
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import PANEL, veiled
from game.ui.paint.confetti import draw_confetti
from game.ui.paint.emblems import draw_trophy
from game.ui.paint.portraits import Expression, Gaze
from game.ui.players import colour_of, draw_figure, draw_ledge, face_of
from game.ui.sound.synth import Sound
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import MESSAGE

_CUP, _WINNER = 170, 280  # how tall each is


class PromotionScene(Dialog):
    """The winner holds the cup, between those they beat and those who are next, or everyone."""

    size = (1140, 680)

    def __init__(self, app: App, person: Person, ladder: Ladder, table: int) -> None:
        super().__init__(app)
        self._person, self._ladder, self._table = person, ladder, table
        app.sound(Sound.SLAM)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, is_top = self.words, self._table == self._ladder.top
        key = "promotion.top" if is_top else "promotion.up"
        body, footer = self.add_frame(controls, canvas, words(key, table=self._table + 1))
        picture, text = column(body, [FILL, 84])
        beaten = self._ladder.opponents_at(self._table)
        waiting = [] if is_top else self._ladder.opponents_at(self._table + 1)
        controls.picture(self._draw_picture, picture, beaten, waiting)
        note = words(f"{key}_note", beaten=_names(words, beaten), waiting=_names(words, waiting))
        controls.paragraph(note, MESSAGE._replace(size=22), centred(text, 900), "center")
        self.add_answers(controls, footer, (words("promotion.go_on"), self.back), width=260)

    def _draw_picture(
        self, canvas: Canvas, rect: FRect, beaten: list[Regular], waiting: list[Regular]
    ) -> None:
        draw_art(canvas, "arches", rect.move_to(height=rect.height - 20))
        canvas.panel(rect, veiled(PANEL, 0.35))
        draw_confetti(canvas, inset(rect, 40, 20), 0.45, 90)
        rect = rect.move_to(height=rect.height - 22)
        left, middle, right = row(rect, [FILL, 440, FILL], gap=0)
        if waiting:
            _draw_crowd(canvas, left, beaten, Expression.DISMAYED, Gaze.RIGHT)
            _draw_crowd(canvas, right, waiting, Expression.PLEASED, Gaze.LEFT)
        else:
            _draw_crowd(canvas, left, list(Regular)[::2], Expression.LAUGHING, Gaze.RIGHT)
            _draw_crowd(canvas, right, list(Regular)[1::2], Expression.LAUGHING, Gaze.LEFT)
        winner, cup = row(middle, [FILL, _CUP], gap=0)
        person, figure = self._person, winner.move_to(height=_WINNER, bottom=rect.bottom)
        draw_figure(canvas, face_of(person), figure, Expression.LAUGHING, colour_of(person))
        draw_trophy(canvas, centred(cup, _CUP, _CUP).move_to(bottom=rect.bottom))
        draw_ledge(canvas, FRect(rect.left, rect.bottom - 2, rect.width, 24))


def _draw_crowd(
    canvas: Canvas, rect: FRect, regulars: list[Regular], mood: Expression, gaze: Gaze
) -> None:
    """Draw some regulars side by side, with any more than three looking over their shoulders."""
    for rank, raised in ((regulars[3:], 105), (regulars[:3], 0)):
        for regular, place in zip(rank, row(rect, len(rank), gap=0) if rank else (), strict=True):
            figure = place.move_to(height=200, bottom=rect.bottom - raised)
            draw_figure(canvas, regular, figure, mood, gaze=gaze)


def _names(words: Translator, regulars: list[Regular]) -> str:
    among = Translator(words.language, [name_of(regular) for regular in regulars])
    return among.format_field(range(len(regulars)), "names") if regulars else ""
