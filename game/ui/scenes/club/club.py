"""The club's first page: who is playing, and a button for each thing that they can do there."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.club.ladder import LADDERS
from game.storage.formats.roster import Member
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import draw_member, shown_name
from game.ui.scenes.club import wording
from game.ui.scenes.club.daily import DailyScene
from game.ui.scenes.club.head_to_head import HeadToHeadScene
from game.ui.scenes.club.ladder import LadderScene
from game.ui.scenes.friends.person import PersonScene
from game.ui.scenes.friends.pick_person import PickPersonScene
from game.ui.scenes.menus.indexed_page import IndexedPage
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_HEIGHT, LABEL, LARGE_BUTTON_TEXT, NOTE

_WIDTH, _FACE, _CHANGE_WIDTH, _TALL_BUTTON = 760, 64, 280, 92


class ClubScene(IndexedPage):
    """Each button says how far the person has got."""

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._name = name

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, entries = self.words, self._entries()
        body, footer = self.add_frame(controls, canvas, words("club.title"))
        heights = [_FACE, *[_TALL_BUTTON] * len(entries)]
        who, *places = column(centred(body, _WIDTH), heights, gap=14)
        for (label, note, press), place in zip(entries, places, strict=True):
            controls.button(label, place, press, size=LARGE_BUTTON_TEXT, note=note)
        self._add_player(controls, who)
        footer.add_left(words("setup.back"), self.back)
        if not self.add_progress(controls, footer.middle):
            controls.paragraph(words("club.free_play"), NOTE, footer.middle, "center")

    def _entries(self) -> list[tuple[str, str, Callable[[], None]]]:
        app, words, name, club = self.app, self.words, self._name, self.app.profile.club
        standings = self.read(club.challenges.standings, name) or {}
        result = self.read(club.daily.result, name, today := club.daily.today())
        entries: list[tuple[str, str, Callable[[], None]]] = []
        for game in LADDERS:
            note = wording.place_on_ladder(words, standings[game]) if game in standings else ""
            ladder = partial(app.push, LadderScene(app, name, game))
            entries.append((words(f"ladder.{game}"), note, ladder))
        note = wording.state_of_day(words, result) if result else ""
        daily, record = DailyScene(app, name, today), HeadToHeadScene(app, name)
        return [
            *entries,
            (words("daily.title"), note, partial(app.push, daily)),
            (words("club.record"), words("club.record_note"), partial(app.push, record)),
        ]

    def _add_player(self, controls: Controls, rect: FRect) -> None:
        words, member = self.words, self.app.profile.people.roster.member(self._name)
        face, line, change = row(rect, [_FACE, FILL, _CHANGE_WIDTH])
        controls.picture(draw_member, member, face)
        controls.label(shown_name(words, member), LABEL._replace(size=22), line)
        controls.button(words("club.change"), centred(change, height=BUTTON_HEIGHT), self._ask_who)

    def _ask_who(self) -> None:
        app = self.app

        def add_new() -> None:
            app.push(PersonScene(app, None, added=self._take_player))

        if members := app.profile.people.roster.members:
            title = self.words("club.who")
            app.push(PickPersonScene(app, title, members, self._take_player, add_new))
        else:
            add_new()

    def _take_player(self, member: Member) -> None:
        self._name = member.name
        self.app.profile.set_solo_player(member.name)
