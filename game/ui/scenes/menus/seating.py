"""A row for each seat, with its name and who plays it: before a game, or in the middle of one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai.levels import levels_for
from game.engine.setup import HUMAN, PlayerKind, Setup
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import SIDES
from game.ui.players import Players
from game.ui.scenes.menus.page import NOTE, add_choices

_FACE, _NAME = 46, 148


class Seating:
    PITCH = 52

    def __init__(self, app: App, setup: Setup, changed: Callable[[Setup], None]) -> None:
        self._app, self.setup, self._changed = app, setup, changed

    def build(self, first: FRect) -> None:
        app, seats = self._app, self.setup.seats
        rows = [first.move(0, self.PITCH * number) for number in range(len(seats))]
        kinds: tuple[PlayerKind, ...] = (HUMAN, *levels_for(self.setup.rules.game))
        hints = app.profile.named(self.setup).names
        # The names first, so that Tab goes from one to the next.
        for number, (seat, row) in enumerate(zip(seats, rows, strict=True)):
            field = FRect(row.left + _FACE, row.top, _NAME - 8, row.height)
            app.controls.field(seat.name, hints[number], field, partial(self._rename, number))
        for number, (seat, row) in enumerate(zip(seats, rows, strict=True)):
            players = [
                (app.profile.words(f"player.{w}"), w == seat.player, partial(self._give, number, w))
                for w in kinds
            ]
            add_choices(app, self._players_part(row), players)

    def draw(self, canvas: Canvas, first: FRect) -> None:
        profile, rules = self._app.profile, self.setup.rules
        players = Players(profile.language, profile.named(self.setup))
        for seat in range(rules.seats):
            at = (first.left + 19, first.centery + self.PITCH * seat)
            players.draw_face(canvas, seat, at, 21, SIDES[rules.side_of(seat)])
        levels = self._players_part(first)
        at = (levels.centerx + 40, levels.top - 15)
        canvas.text(profile.words("setup.computer"), NOTE, at, width=levels.width - 80)

    def _players_part(self, row: FRect) -> FRect:
        return FRect(row.left + _FACE + _NAME, row.top, row.width - _FACE - _NAME, row.height)

    def _rename(self, number: int, name: str) -> None:
        # No rebuilding, which would take the cursor out of the field.
        self.setup = self.setup.with_seat(number, replace(self.setup.seats[number], name=name))
        self._changed(self.setup)

    def _give(self, number: int, player: PlayerKind) -> None:
        self.setup = self.setup.with_seat(number, replace(self.setup.seats[number], player=player))
        self._changed(self.setup)
        self._app.rebuild()
