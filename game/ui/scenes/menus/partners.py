"""The three ways for four players to pair up."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.setup import Setup
from game.play.series import pairings
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import Players, players_at
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog

_FACE_RADIUS = 30


def teams(players: Players) -> str:
    """Who plays against whom, in words."""
    first, second = players.setup.rules.sides
    return players.words("partners.teams", first=first, second=second)


class PartnersScene(Dialog):
    """A button for each pairing, between the faces of its two sides."""

    size = (940, 450)

    def __init__(self, app: App, setup: Setup, choose: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self._setups, self._choose = pairings(setup), choose

    def build(self, controls: Controls, canvas: Canvas) -> None:
        profile, words = self.app.profile, self.words
        body, footer = self.add_frame(controls, canvas, words("partners.title"))
        for setup, line in zip(self._setups, column(body, len(self._setups), gap=16), strict=True):
            players = players_at(profile, profile.named(setup))
            left, middle, right = row(line, [4 * _FACE_RADIUS + 8, FILL, 4 * _FACE_RADIUS + 8])
            controls.picture(_draw_side, players, 0, left)
            controls.picture(_draw_side, players, 1, right)
            note = words("partners.as_now") if setup is self._setups[0] else ""
            controls.button(teams(players), middle, partial(self._take, setup), size=20, note=note)
        self.add_answers(controls, footer, (words("notice.cancel"), self.back), main=None)

    def _take(self, setup: Setup) -> None:
        self.back()
        self._choose(setup)


def _draw_side(canvas: Canvas, players: Players, side: int, rect: FRect) -> None:
    seats = players.setup.rules.sides[side]
    for seat, place in zip(seats, row(rect, len(seats), gap=0), strict=True):
        players.draw_face(canvas, seat, place.center, _FACE_RADIUS, players.colour(seat))
