"""The row that says whose results a page shows, with a button to change the person."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.people.roster import Person
from game.ui.app import App
from game.ui.players import draw_person, shown_name
from game.ui.scenes.people.person import PersonScene
from game.ui.scenes.people.pick_person import PickPersonScene
from game.ui.widgets.boxes import FILL, centred, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_HEIGHT, LABEL

PLAYER_ROW_HEIGHT, _CHANGE_WIDTH = 64, 280


def add_player_row(
    app: App, controls: Controls, rect: FRect, person: Person, take: Callable[[Person], None]
) -> None:
    words = app.profile.words
    face, line, change = row(rect, [PLAYER_ROW_HEIGHT, FILL, _CHANGE_WIDTH])
    controls.picture(draw_person, person, face)
    controls.label(shown_name(words, person), LABEL._replace(size=22), line)
    ask = partial(_ask_who, app, take)
    controls.button(words("club.change"), centred(change, height=BUTTON_HEIGHT), ask)


def _ask_who(app: App, take: Callable[[Person], None]) -> None:
    def add_new() -> None:
        app.push(PersonScene(app, None, added=take))

    if people := app.profile.people.roster.listed:
        app.push(PickPersonScene(app, app.profile.words("club.who"), people, take, add_new))
    else:
        add_new()
