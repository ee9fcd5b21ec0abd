"""A row for each seat, with its name and who plays it: before a game, or in the middle of one."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai.levels import levels_for
from game.engine.setup import HUMAN, PlayerKind, Setup
from game.profile.profile import Profile
from game.ui.paint.colours import SIDES
from game.ui.players import Players
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import MenuOption
from game.ui.widgets.theme import CONTROL_HEIGHT, GAP

_PLAYER_WIDTH = 320


def seating_height(seats: int) -> float:
    return seats * (CONTROL_HEIGHT + GAP) - GAP


def player_kinds(game: str) -> tuple[PlayerKind, ...]:
    """A person, and then the levels from the easiest to the strongest."""
    return HUMAN, *levels_for(game)


class Seating:
    """The rows for one set-up. Each change gives a new set-up to `changed`."""

    def __init__(self, profile: Profile, setup: Setup, changed: Callable[[Setup], None]) -> None:
        self._profile, self._setup, self._changed = profile, setup, changed

    def build(self, controls: Controls, rect: FRect) -> None:
        rules, named = self._setup.rules, self._profile.named(self._setup)
        players = Players(self._profile.language, named)
        rows = [row(line, [line.height, FILL, _PLAYER_WIDTH]) for line in column(rect, rules.seats)]
        # All the names first, so that Tab goes from one to the next.
        for seat, (face, name, _) in enumerate(rows):
            colour = SIDES[rules.side_of(seat)]
            controls.picture(players.draw_face, seat, face.center, face.height / 2, colour)
            typed = partial(self._rename, seat)
            controls.field(self._setup.names[seat], named.names[seat], name, typed)
        for seat, (_, _, player) in enumerate(rows):
            controls.drop_down(player, [self._option(seat, k) for k in player_kinds(rules.game)])

    def _option(self, seat: int, kind: PlayerKind) -> MenuOption:
        words, chosen = self._profile.words, kind == self._setup.seats[seat].player
        note = "" if kind == HUMAN else words("setup.computer")
        return MenuOption(words(f"player.{kind}"), chosen, partial(self._give, seat, kind), note)

    def _rename(self, seat: int, name: str) -> None:
        self._changed(self._setup.with_seat(seat, replace(self._setup.seats[seat], name=name)))

    def _give(self, seat: int, kind: PlayerKind) -> None:
        self._changed(self._setup.with_seat(seat, replace(self._setup.seats[seat], player=kind)))
