"""The three ways for four players to pair up."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.setup import Setup
from game.play.series import pairings
from game.text.names import LONGEST_NAME
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players, players_at
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import LABEL, WIDE_GAP

_FACE_RADIUS = 30
_NAME_LENGTHS = (LONGEST_NAME, 16, 12, 9, 7)
_PAIRING = LABEL._replace(size=20)


def teams(players: Players, canvas: Canvas, style: TextStyle, width: float) -> str:
    """Who plays against whom, in words. Long names are shortened until it fits that width."""
    words, (first, second) = players.words, players.setup.rules.sides
    for longest in _NAME_LENGTHS:
        shortened = Translator(words.language, words.full_names, words.you, longest)
        sentence = shortened("partners.teams", first=first, second=second)
        if canvas.text_width(sentence, style) <= width:
            break
    return sentence


class PartnersScene(Dialog):
    """A button for each pairing, between the faces of its two sides."""

    size = (1100, 450)

    def __init__(self, app: App, setup: Setup, choose: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self._setups, self._choose = pairings(setup), choose

    def build(self, controls: Controls, canvas: Canvas) -> None:
        profile, words = self.app.profile, self.words
        body, footer = self.add_frame(controls, canvas, words("partners.title"))
        for setup, line in zip(self._setups, column(body, len(self._setups), gap=16), strict=True):
            players = players_at(profile, profile.people.named(setup))
            left, middle, right = row(line, [4 * _FACE_RADIUS + 8, FILL, 4 * _FACE_RADIUS + 8])
            controls.picture(_draw_side, players, 0, left)
            controls.picture(_draw_side, players, 1, right)
            note = words("partners.as_now") if setup is self._setups[0] else ""
            label = teams(players, canvas, _PAIRING, middle.width - WIDE_GAP)
            controls.button(
                label, middle, partial(self._take, setup), size=_PAIRING.size, note=note
            )
        self.add_answers(controls, footer, (words("notice.cancel"), self.back), main=None)

    def _take(self, setup: Setup) -> None:
        self.back()
        self._choose(setup)


def _draw_side(canvas: Canvas, players: Players, side: int, rect: FRect) -> None:
    seats = players.setup.rules.sides[side]
    for seat, place in zip(seats, row(rect, len(seats), gap=0), strict=True):
        players.draw_face(canvas, seat, place.center, _FACE_RADIUS, players.colour(seat))
