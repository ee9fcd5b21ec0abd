"""The buttons of a hand in play, and their keys: sort, flip, undo, show my tiles and pass."""

from functools import partial

from pygame import FRect

from game.engine.actions import ChooseOpener
from game.play.hot_seat import HotSeat, Waiting
from game.storage.formats.preferences import is_offered
from game.ui.inputs import Command, Input
from game.ui.scenes.game.handover_delay import HandoverDelay
from game.ui.scenes.table_scene import TableScene
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class TurnButtons:
    """The part of a game's scene that offers whatever a person can do besides laying a tile."""

    def __init__(self, scene: TableScene, hot_seat: HotSeat, handover: HandoverDelay) -> None:
        self._scene, self._hot_seat, self._handover = scene, hot_seat, handover

    @property
    def waiting_for(self) -> Waiting | None:
        """What the game is waiting for, or None while an animation runs."""
        return None if self._scene.table.busy else self._hot_seat.waiting_for

    @property
    def covered_for(self) -> int | None:
        """The seat whose button has taken the rack's place."""
        return self._hot_seat.covered_for if self.waiting_for is Waiting.UNCOVER else None

    @property
    def replace_the_card(self) -> bool:
        """Whether Done or Pass has taken the prompt card's place, and so has the Enter key."""
        return self._awaiting_a_knock or self.waiting_for is Waiting.END_OF_LOOK

    def add(self, controls: Controls) -> None:
        if self._hot_seat.view.rack:
            self._add_sort_and_flip(controls)
        self._add_awaited(controls)
        if self._undo_is_offered:
            self._add_undo_and_redo(controls)

    def handle(self, action: Input) -> bool:
        """True if it was the key for one of these buttons."""
        match action:
            case Command.UNDO | Command.REDO if not self._undo_is_offered:
                self._scene.say(self._scene.words("aid.off"))
            case Command.UNDO if self._hot_seat.can_undo:
                self._undo()
            case Command.REDO if self._hot_seat.can_redo:
                self._redo()
            case Command.UNCOVER if self.waiting_for is Waiting.UNCOVER and self._handover.over:
                self._hot_seat.uncover()
            case _:
                return False
        return True

    def _add_sort_and_flip(self, controls: Controls) -> None:
        scene, rack = self._scene, self._scene.regions.rack
        sort = FRect(rack.left - 80, rack.top + 12, 74, 40)
        for key, command, rect in (
            ("table.sort", Command.SORT, sort),
            ("table.flip", Command.FLIP, sort.move(0, 48)),
        ):
            controls.button(scene.words(key), rect, partial(scene.handle_tiles, command), size=15)

    def _add_awaited(self, controls: Controls) -> None:
        words, regions, hot_seat = self._scene.words, self._scene.regions, self._hot_seat
        if self.waiting_for is Waiting.UNCOVER:
            rect = FRect(0, 0, 480, 76).move_to(center=regions.rack.center)
            label, note = words("table.uncover", seat=self.covered_for), words("table.uncover_key")
            press = hot_seat.uncover if self._handover.over else None
            controls.button(label, rect, press, ButtonStyle.GUARDED, 22, note)
        elif self.waiting_for is Waiting.END_OF_LOOK:
            rect = regions.card.inflate(-30, -44)
            press = hot_seat.end_look if self._handover.over else None
            controls.button(words("table.hide"), rect, press, ButtonStyle.MAIN, 22)
        elif self._awaiting_a_knock:
            rect = regions.card.inflate(-60, -36)
            controls.button(words("table.knock"), rect, hot_seat.knock, ButtonStyle.MAIN, 26)
        elif self.waiting_for is Waiting.CHOICE_OF_OPENER:
            middle = FRect(0, 0, 240, 60).move_to(center=regions.felt.center)
            for x, seat in zip((-130, 130), hot_seat.view.position.choosers, strict=True):
                key = "table.i_open" if seat == hot_seat.showing else "table.they_open"
                choose = partial(hot_seat.act, ChooseOpener(seat))
                controls.button(words(key, seat=seat), middle.move(x, 0), choose, size=20)

    def _add_undo_and_redo(self, controls: Controls) -> None:
        words, regions = self._scene.words, self._scene.regions
        undo = self._undo if self._hot_seat.can_undo else None
        redo = self._redo if self._hot_seat.can_redo else None
        controls.button(words("table.undo"), regions.margin_button(-2), undo, size=15)
        controls.button(words("table.redo"), regions.margin_button(-1), redo, size=15)

    def _undo(self) -> None:
        self._scene.table.put_tile_down()
        self._hot_seat.undo()

    def _redo(self) -> None:
        self._scene.table.put_tile_down()
        self._hot_seat.redo()

    @property
    def _undo_is_offered(self) -> bool:
        people = len(self._hot_seat.setup.humans)
        return is_offered(self._scene.app.profile.preferences.undo, people)

    @property
    def _awaiting_a_knock(self) -> bool:
        by_hand = self._scene.app.profile.preferences.passing == "by_hand"
        return by_hand and self.waiting_for is Waiting.PASS
