"""The club's first page: who is playing, and a button for each thing that they can do there."""

from collections.abc import Callable
from functools import partial

from game.club.ladder import LADDERS
from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.club import wording
from game.ui.scenes.club.daily import DailyScene
from game.ui.scenes.club.head_to_head import HeadToHeadScene
from game.ui.scenes.club.ladder import LadderScene
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.people.player_row import PLAYER_ROW_HEIGHT, add_player_row
from game.ui.widgets.boxes import centred, column
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import LARGE_BUTTON_TEXT, NOTE

_WIDTH, _TALL_BUTTON = 760, 92


class ClubScene(IndexedPage):
    """Each button says how far the person has got."""

    def __init__(self, app: App, person: Person) -> None:
        super().__init__(app)
        self._person = person

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, entries = self.words, self._entries()
        body, footer = self.add_frame(controls, canvas, words("club.title"))
        heights = [PLAYER_ROW_HEIGHT, *[_TALL_BUTTON] * len(entries)]
        who, *places = column(centred(body, _WIDTH), heights, gap=14)
        for (label, note, press), place in zip(entries, places, strict=True):
            controls.button(label, place, press, size=LARGE_BUTTON_TEXT, note=note)
        add_player_row(self.app, controls, who, self._person, self._take_player)
        footer.add_left(words("setup.back"), self.back)
        if not self.add_progress(controls, footer.middle):
            controls.paragraph(words("club.free_play"), NOTE, footer.middle, "center")

    def _entries(self) -> list[tuple[str, str, Callable[[], None]]]:
        app, words, person, profile = self.app, self.words, self._person, self.app.profile
        standings = self.read(profile.challenges.standings, person) or {}
        result = self.read(profile.daily.result, person, today := profile.daily.today())
        entries: list[tuple[str, str, Callable[[], None]]] = []
        for game in LADDERS:
            note = wording.place_on_ladder(words, standings[game]) if game in standings else ""
            ladder = partial(app.push, LadderScene(app, person, game))
            entries.append((words(f"ladder.{game}"), note, ladder))
        note = wording.state_of_day(words, result) if result else ""
        daily, record = DailyScene(app, person, today), HeadToHeadScene(app, person)
        return [
            *entries,
            (words("daily.title"), note, partial(app.push, daily)),
            (words("club.record"), words("club.record_note"), partial(app.push, record)),
        ]

    def _take_player(self, person: Person) -> None:
        self._person = person
        self.app.profile.tables.set_solo_player(person)
