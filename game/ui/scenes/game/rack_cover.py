"""Showing and covering a rack between people: by a press on a name plate, or by holding a key."""

from typing import NamedTuple

from pygame import FRect

from game.layout.chairs import chairs
from game.play.hot_seat import HotSeat
from game.ui.inputs import Command, DigitDown, DigitUp, Input, PointerDown
from game.ui.scenes.common.table_scene import TableScene
from game.ui.scenes.game.handover_delay import HandoverDelay
from game.ui.scenes.game.slide_to_play import SlideToPlay
from game.ui.tween import XY, Clock
from game.ui.widgets.boxes import FILL, column, inset
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BODY, HEADING, LINE

_LONGEST_TAP = 0.4  # seconds. A tapped key leaves the tiles showing, and a held one doesn't.


class _HeldKey(NamedTuple):
    """A key that is down, and since when."""

    seat: int | None  # a number key's seat, or None for V, which is for whoever is to play
    since: float


class RackCover:
    """The part of a game's scene that lets people at one screen ask for their tiles."""

    def __init__(self, scene: TableScene, hot_seat: HotSeat, clock: Clock) -> None:
        self._scene, self._hot_seat, self._clock = scene, hot_seat, clock
        self.delay = HandoverDelay(hot_seat, clock)
        self._held: _HeldKey | None = None
        self._slide: SlideToPlay | None = None
        self._last_shown: int | None = None
        self._turned_to = hot_seat.home

    @property
    def holder(self) -> int | None:
        """Who has the screen: from when their rack shows until their tile has landed."""
        hot_seat = self._hot_seat
        if hot_seat.showing is not None or hot_seat.view.result:
            return hot_seat.showing
        return self._last_shown

    @property
    def home(self) -> int:
        """Whoever has the screen or is asked to take it, so that their name is over the rack."""
        if self.holder is not None:
            return self.holder
        return self._turned_to if self._turned_to in self._people else self._hot_seat.home

    def plate(self, seat: int) -> FRect:
        """Where a person presses for their tiles: their name or their face."""
        chair = chairs(self._scene.rules.seats, self.home)[seat]
        plate = self._scene.regions.plate(chair)
        return plate.union(self._scene.regions.portrait(chair, plate)).inflate(8, 0)

    def update(self) -> None:
        hot_seat = self._hot_seat
        if hot_seat.showing is not None:
            self._last_shown = self._turned_to = hot_seat.showing
        elif not self._scene.table.busy:
            self._last_shown = None
            if hot_seat.covered_for is not None and hot_seat.covered_for != self._turned_to:
                self._turned_to = hot_seat.covered_for
                self.delay.restart()  # a press on its way to a plate would land on another's

    def cover(self) -> None:
        self._held = self._slide = self._last_shown = None
        self._scene.table.put_tile_down()
        self._hot_seat.cover()

    def add_instructions(self, controls: Controls, seat: int | None) -> None:
        """In the rack's place. They are no button, so that a stray click there shows nothing."""
        if seat is None:
            return
        words = self._scene.words
        main, keys = column(inset(self._scene.regions.rack, 0, 6), [LINE + 6, FILL], gap=2)
        controls.label(words("look.press", seat=seat), HEADING, main, "center")
        if len(self._people) == 1:
            controls.paragraph(words("phones.hold_to_look"), BODY, keys, "midtop")
            return
        numbers = (f"{each + 1}\N{NO-BREAK SPACE}{words.names[each]}" for each in self._people)
        note = f"{words('look.keys')}  {' · '.join(numbers)}"
        controls.paragraph(note, BODY, keys, "midtop")

    def handle(self, action: Input, *, in_play: bool) -> bool:
        """True if the input was about showing or covering a rack."""
        if self._slide and self._slide.handle(action):
            return True
        match action:
            case Command.LOOK if in_play and self._hot_seat.can_cover:
                self._key_down(None)
            case DigitDown(digit) if in_play and self._hot_seat.can_cover:
                self._key_down(digit - 1)
            case Command.STOP_LOOKING if self._held and self._held.seat is None:
                self._key_up(self._held)
            case DigitUp(digit) if self._held and self._held.seat == digit - 1:
                self._key_up(self._held)
            case Command.FOCUS_LOST if self._held:  # the key's release would never arrive
                self.cover()
            case PointerDown(at) if in_play and self._hot_seat.can_cover:
                return self._press(at)
            case _:
                return False
        return True

    @property
    def _people(self) -> tuple[int, ...]:
        return self._hot_seat.at_screen

    def _key_down(self, seat: int | None) -> None:
        hot_seat = self._hot_seat
        if self._held and self._held.seat == seat:  # the keyboard is repeating it
            return
        if hot_seat.showing is None:
            usual = self._people[0] if len(self._people) == 1 else hot_seat.covered_for
            self._show(usual if seat is None else seat)
        elif seat in (None, hot_seat.showing):
            self.cover()
        self._held = _HeldKey(seat, self._clock())

    def _key_up(self, held: _HeldKey) -> None:
        self._held = None
        shared_and_showing = self._hot_seat.can_cover and self._hot_seat.showing is not None
        if shared_and_showing and self._clock() > held.since + _LONGEST_TAP:
            self.cover()

    def _press(self, at: XY) -> bool:
        seat = next((seat for seat in self._people if self.plate(seat).collidepoint(at)), None)
        if seat is None:
            return False
        if self._hot_seat.showing is None:
            self._show(seat)
            self._slide = SlideToPlay(self._scene) if self._hot_seat.showing == seat else None
            return True
        # The plate touches the felt, where a press may be meant for a tile that has been picked.
        if seat != self._hot_seat.showing or self._scene.table.selected_tile:
            return False
        if self.delay.over:
            self.cover()
        return True

    def _show(self, seat: int | None) -> None:
        if seat is not None and self.delay.over:
            self._scene.table.skip()
            self._hot_seat.uncover(seat)
            self.update()
