"""The buttons of a hand in play, and their keys: sort, flip, undo, hide my tiles and pass."""

from functools import partial

from game.engine.actions import ChooseOpener
from game.play.hot_seat import HotSeat, Waiting
from game.storage.formats.preferences import is_offered
from game.ui.inputs import Command, Input
from game.ui.scenes.common.table_scene import TableScene
from game.ui.widgets.boxes import FILL, centred, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class TurnButtons:
    """The part of a game's scene that offers whatever a person can do besides laying a tile."""

    def __init__(self, scene: TableScene, hot_seat: HotSeat) -> None:
        self._scene, self._hot_seat = scene, hot_seat

    @property
    def waiting_for(self) -> Waiting | None:
        """What the game is waiting for, or None while an animation runs."""
        return None if self._scene.table.busy else self._hot_seat.waiting_for

    @property
    def on_the_card(self) -> bool:
        """Whether Done or Pass is at the foot of the card, and so has the Enter key."""
        return self._awaiting_a_knock or self.waiting_for is Waiting.END_OF_LOOK

    def add(self, controls: Controls) -> None:
        self._add_awaited(controls)
        self._add_above_the_pad(controls)

    def handle(self, action: Input) -> bool:
        """True if it was the key for one of these buttons."""
        match action:
            case Command.UNDO | Command.REDO if not self._hot_seat.allows_aids:
                self._scene.say(self._scene.words("club.no_aids"))
            case Command.UNDO | Command.REDO if not self._undo_is_offered:
                self._scene.say(self._scene.words("aid.off"))
            case Command.UNDO if self._hot_seat.can_undo:
                self._undo()
            case Command.REDO if self._hot_seat.can_redo:
                self._redo()
            case _:
                return False
        return True

    def _add_awaited(self, controls: Controls) -> None:
        words, regions, hot_seat = self._scene.words, self._scene.regions, self._hot_seat
        if self.waiting_for is Waiting.END_OF_LOOK:
            controls.button(
                words("table.hide"), regions.card_buttons, hot_seat.cover, ButtonStyle.MAIN, 15
            )
        elif self._awaiting_a_knock:
            controls.button(
                words("table.knock"), regions.card_buttons, hot_seat.knock, ButtonStyle.MAIN, 24
            )
        elif self.waiting_for is Waiting.CHOICE_OF_OPENER:
            self._add_openers(controls)

    def _add_openers(self, controls: Controls) -> None:
        """Whoever is choosing is always on the left, whichever partner won the hand."""
        scene, hot_seat = self._scene, self._hot_seat
        choosers = sorted(hot_seat.view.position.choosers, key=lambda s: s != hot_seat.showing)
        places = row(centred(scene.regions.felt, 500, 60), len(choosers), gap=20)
        for seat, rect in zip(choosers, places, strict=True):
            key = "table.i_open" if seat == hot_seat.showing else "table.they_open"
            choose = partial(hot_seat.act, ChooseOpener(seat))
            controls.button(scene.words(key, seat=seat), rect, choose, size=20)

    def _add_above_the_pad(self, controls: Controls) -> None:
        """Each button keeps its place, and is there only while it has something to do."""
        scene, hot_seat, buttons = self._scene, self._hot_seat, self._scene.regions.left_buttons
        left, middle, right = row(buttons, [FILL, buttons.width * 0.36, FILL], gap=5)
        if hot_seat.view.rack:
            key, command = (
                ("table.flip", Command.FLIP)
                if scene.table.selected_tile
                else ("table.sort", Command.SORT)
            )
            controls.button(scene.words(key), left, partial(scene.handle_tiles, command), size=14)
        if self._undo_is_offered and hot_seat.can_undo:
            controls.button(scene.words("table.undo"), middle, self._undo, size=14)
        if hot_seat.can_cover and hot_seat.showing is not None and hot_seat.looking is None:
            controls.button(scene.words("look.hide"), right, hot_seat.cover, size=14)
        elif self._undo_is_offered and hot_seat.can_redo:
            controls.button(scene.words("table.redo"), right, self._redo, size=14)

    def _undo(self) -> None:
        self._scene.table.put_tile_down()
        self._hot_seat.undo()

    def _redo(self) -> None:
        self._scene.table.put_tile_down()
        self._hot_seat.redo()

    @property
    def _undo_is_offered(self) -> bool:
        people = len(self._hot_seat.setup.humans)
        wanted = is_offered(self._scene.app.profile.preferences.undo, people)
        return wanted and self._hot_seat.allows_aids

    @property
    def _awaiting_a_knock(self) -> bool:
        by_hand = self._scene.app.profile.preferences.passing == "by_hand"
        is_here = self._hot_seat.to_act in self._hot_seat.at_screen
        return by_hand and is_here and self.waiting_for is Waiting.PASS
