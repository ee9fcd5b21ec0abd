"""A row for each seat, with who plays it: before a game, or in the middle of one."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.ai.levels import levels_for
from game.ai.regulars.listing import regular_in, regulars_for
from game.engine.setup import HUMAN, PlayerKind, Regular, Seat, Setup
from game.people.roster import Person
from game.people.seating import with_person
from game.text.translator import SPARE_NAMES
from game.ui.app import App
from game.ui.players import players_at
from game.ui.scenes.people.person import PersonScene
from game.ui.scenes.people.pick_person import PickPersonScene
from game.ui.scenes.setup.pick_regular import PickRegularScene
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import MenuOption
from game.ui.widgets.theme import CONTROL_HEIGHT, GAP

_PLAYER_WIDTH = 320


class Occasion(Enum):
    """What the seats are being set for."""

    ALONE = auto()  # there is one person at most
    NIGHT = auto()
    IN_A_GAME = auto()  # a seat keeps its name when it changes hands


def seating_height(seats: int) -> float:
    return seats * (CONTROL_HEIGHT + GAP) - GAP


class Seating:
    """The rows for one set-up. Each change gives a new set-up to `changed`.

    A person is picked from the roster, and a regular from the club. Only a level's name is typed.
    """

    def __init__(
        self, app: App, setup: Setup, changed: Callable[[Setup], None], occasion: Occasion
    ) -> None:
        self._app, self._setup, self._changed, self._occasion = app, setup, changed, occasion
        self._words = app.profile.words

    def build(self, controls: Controls, rect: FRect) -> None:
        profile, setup = self._app.profile, self._setup
        named = (
            profile.tonight.named(setup)
            if self._occasion is Occasion.NIGHT
            else profile.people.named(setup)
        )
        players, lines = players_at(profile, named), column(rect, setup.rules.seats)
        rows = [row(line, [line.height, FILL, _PLAYER_WIDTH]) for line in lines]
        # All the names first, so that Tab goes from one to the next.
        for seat, (face, name, _) in enumerate(rows):
            radius = face.height / 2
            controls.picture(players.draw_face, seat, face.center, radius, players.colour(seat))
            if setup.seats[seat].is_human:
                label = (
                    players.words.full_names[seat]
                    if setup.names[seat]
                    else self._words("setup.pick")
                )
                controls.button(label, name, partial(self._ask_who, seat))
            elif isinstance(setup.seats[seat].player, Regular):
                label = players.who_plays(seat)
                controls.button(label, name, partial(self._ask_which_regular, seat))
            else:
                typed = partial(self._rename, seat)
                controls.field(setup.names[seat], named.names[seat], name, typed)
        for seat, (_, _, player) in enumerate(rows):
            controls.drop_down(player, self._options(seat))

    def _options(self, seat: int) -> list[MenuOption]:
        options = [self._option(seat, kind) for kind in self._kinds(seat)]
        if regulars_for(self._setup.rules.game):
            words, ask = self._words, partial(self._ask_which_regular, seat)
            chosen = isinstance(self._setup.seats[seat].player, Regular)
            options.append(
                MenuOption(words("regulars.option"), chosen, ask, words("setup.computer"))
            )
        return options

    def _kinds(self, seat: int) -> tuple[PlayerKind, ...]:
        """Return a person, if there is room for one, and then the levels from the easiest up."""
        levels = levels_for(self._setup.rules.game)
        is_full = self._occasion is Occasion.ALONE and self._setup.you not in (None, seat)
        return levels if is_full else (HUMAN, *levels)

    def _option(self, seat: int, kind: PlayerKind) -> MenuOption:
        words, chosen = self._words, kind == self._setup.seats[seat].player
        note = "" if kind == HUMAN else words("setup.computer")
        return MenuOption(words(f"player.{kind}"), chosen, partial(self._give, seat, kind), note)

    def _rename(self, seat: int, name: str) -> None:
        self._changed(self._setup.with_seat(seat, Seat(name, self._setup.seats[seat].player)))

    def _give(self, seat: int, kind: PlayerKind) -> None:
        before = self._setup.seats[seat]
        changes_hands = before.is_human != (kind == HUMAN)
        after = replace(before, player=kind) if self._keeps_name(before, kind) else Seat("", kind)
        self._setup = self._setup.with_seat(seat, after)
        self._changed(self._setup)
        if changes_hands and kind == HUMAN and self._anyone_is_free():
            self._ask_who(seat)

    def _keeps_name(self, before: Seat, kind: PlayerKind) -> bool:
        """Return whether a seat keeps its name. A regular has their own, unless they stand in."""
        in_a_game = self._occasion is Occasion.IN_A_GAME
        if regular_in(before):
            return kind == before.player
        if isinstance(kind, Regular):
            return in_a_game and before.name not in SPARE_NAMES
        return in_a_game or before.is_human == (kind == HUMAN)

    def _ask_which_regular(self, seat: int) -> None:
        self._app.push(PickRegularScene(self._app, self._setup, seat, partial(self._give, seat)))

    def _anyone_is_free(self) -> bool:
        roster = self._app.profile.people.roster
        return any(person.id not in self._setup.people for person in roster.named)

    def _ask_who(self, seat: int) -> None:
        app = self._app

        def pick(person: Person) -> None:
            self._changed(with_person(self._setup, seat, person))

        def add_new() -> None:
            app.push(PersonScene(app, None, added=pick))

        if people := app.profile.people.roster.named:
            app.push(PickPersonScene(app, self._words("setup.who"), people, pick, add_new))
        else:
            add_new()
