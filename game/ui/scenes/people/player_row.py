"""The row that says whose results a page shows, with a button to change the person."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.people.roster import Member
from game.ui.app import App
from game.ui.players import draw_member, shown_name
from game.ui.scenes.people.person import PersonScene
from game.ui.scenes.people.pick_person import PickPersonScene
from game.ui.widgets.boxes import FILL, centred, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_HEIGHT, LABEL

PLAYER_ROW_HEIGHT, _CHANGE_WIDTH = 64, 280


def add_player_row(
    app: App, controls: Controls, rect: FRect, name: str, take: Callable[[Member], None]
) -> None:
    words, member = app.profile.words, app.profile.people.roster.member(name)
    face, line, change = row(rect, [PLAYER_ROW_HEIGHT, FILL, _CHANGE_WIDTH])
    controls.picture(draw_member, member, face)
    controls.label(shown_name(words, member), LABEL._replace(size=22), line)
    ask = partial(_ask_who, app, take)
    controls.button(words("club.change"), centred(change, height=BUTTON_HEIGHT), ask)


def _ask_who(app: App, take: Callable[[Member], None]) -> None:
    def add_new() -> None:
        app.push(PersonScene(app, None, added=take))

    if members := app.profile.people.roster.members:
        app.push(PickPersonScene(app, app.profile.words("club.who"), members, take, add_new))
    else:
        add_new()
