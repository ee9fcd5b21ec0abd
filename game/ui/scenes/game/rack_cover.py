"""Showing and covering a rack between people: by a press on a name plate, or by holding a key.

One press shows only the rack of the person whom the screen is asking, and only on their own plate,
which never moves. Anyone else's takes two: one that names them, and one on the button that then
comes up with their name. So does a press close to where the last player's hand has just been.
"""

import math
from typing import NamedTuple

from pygame import FRect

from game.layout.chairs import chairs
from game.play.hot_seat import HotSeat
from game.ui.inputs import Command, DigitDown, DigitUp, Input, PointerDown, PointerUp
from game.ui.scenes.common.table_scene import TableScene
from game.ui.scenes.game.handover_delay import HandoverDelay
from game.ui.scenes.game.slide_to_play import SlideToPlay
from game.ui.tween import LONG_AGO, XY, Clock
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

_LONGEST_TAP = 0.4  # seconds. A tapped key leaves the tiles showing, and a held one doesn't.
_LEFT_AFTER = 6  # seconds that the offer of a look lasts, and a look out of turn with no input
_SLIP_OF_THE_HAND = 36
_ARROWS = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)


class _HeldKey(NamedTuple):
    """A key that is down, and since when."""

    seat: int | None  # a number key's seat, or None for V, which is for whoever is to play
    since: float


class _Offer(NamedTuple):
    """A look out of turn that has had the first of its two presses."""

    seat: int
    by_key: bool  # only then is Enter the second: a click on a plate and Enter are both habits
    since: float


class RackCover:
    """The part of a game's scene that lets people at one screen ask for their tiles."""

    def __init__(self, scene: TableScene, hot_seat: HotSeat, clock: Clock) -> None:
        self._scene, self._hot_seat, self._clock = scene, hot_seat, clock
        self.delay = HandoverDelay(hot_seat, clock)
        self._held: _HeldKey | None = None
        self._slide: SlideToPlay | None = None
        self.handovers = 0  # how many people have taken the screen when they were asked
        self._was_asked: int | None = None  # in the last frame, so people have had a chance to see
        self._touched_at = LONG_AGO
        self._handled_at: list[XY] = []  # where the last person to look took up and laid tiles
        self.offer: _Offer | None = None

    @property
    def asked(self) -> int | None:
        """The seat that is being told, on the tray, how to see its tiles."""
        hot_seat, table = self._hot_seat, self._scene.table
        if len(self._people) == 1 and hot_seat.showing is None and not hot_seat.view.result:
            return None if table.dealing else self._people[0]
        return None if table.busy else hot_seat.covered_for

    @property
    def cue(self) -> str:
        """What the person who is asked must do. The keys are explained the first time only."""
        words = self._scene.words
        if self.handovers:
            return words("look.press")
        if len(self._people) == 1:
            return f"{words('look.press')} {words('phones.hold_to_look')}"
        return f"{words('look.press')} {words('look.keys', number=(self.asked or 0) + 1)}"

    def plate(self, seat: int) -> FRect:
        """Where a person presses for their tiles: their name or their face."""
        chair = chairs(self._scene.rules.seats, self._hot_seat.home)[seat]
        return self._scene.regions.plate(chair).union(self._scene.regions.portrait(chair))

    def update(self) -> None:
        hot_seat, asked, now = self._hot_seat, self.asked, self._clock()
        if asked is not None and asked != self._was_asked:
            self.delay.restart()  # a press that is already on its way wasn't meant for them
        self._was_asked = asked
        if self.offer and self.offer.since <= max(self.delay.since, now - _LEFT_AFTER):
            self.offer = None
        if hot_seat.looking is not None and now > self._touched_at + _LEFT_AFTER:
            self.cover()

    def cover(self) -> None:
        self._held = self._slide = self._was_asked = self.offer = None
        self._scene.table.put_tile_down()
        self._hot_seat.cover()

    def add_offer(self, controls: Controls, offer: _Offer) -> None:
        """Add the second press, over the pad: after a plate, habit goes to the rack or to Pass."""
        words, pad = self._scene.words, self._scene.regions.pad
        note = words("look.enter" if offer.by_key else "look.show")
        label, rect = words("look.mine", seat=offer.seat), pad.move_to(width=min(pad.width, 248))
        controls.button(label, rect, self._accept, ButtonStyle.GUARDED, note=note)

    def handle(self, action: Input, *, in_play: bool) -> bool:
        """True if the input was about showing or covering a rack."""
        self._touched_at = self._clock()
        if isinstance(action, PointerDown | PointerUp) and self._hot_seat.showing is not None:
            regions = self._scene.regions
            if regions.felt.collidepoint(action.at) or regions.rack.collidepoint(action.at):
                self._handled_at.append(action.at)
        if self._slide and self._slide.handle(action):
            return True
        controls = self._scene.app.controls
        if action is Command.CONFIRM and self.offer and self.offer.by_key and not controls.focused:
            self._accept()
            return True
        if isinstance(action, PointerDown) or action in _ARROWS:
            self.offer = None  # a turn taken blindly mustn't stumble on its button
        match action:
            case Command.LOOK if in_play and self._hot_seat.can_cover:
                self._key_down(None)
            case DigitDown(digit) if in_play and self._hot_seat.can_cover:
                self._key_down(digit - 1)
            case Command.STOP_LOOKING if self._held and self._held.seat is None:
                self._key_up(self._held)
            case DigitUp(digit) if self._held and self._held.seat == digit - 1:
                self._key_up(self._held)
            case Command.FOCUS_LOST if self._held or self._hot_seat.looking is not None:
                self.cover()  # a key's release would never arrive, and a look has been left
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
            self._ask_for(self.asked if seat is None else seat, by_key=True)
        elif seat in (None, hot_seat.showing):
            self.cover()
        self._held = _HeldKey(seat, self._clock())

    def _key_up(self, held: _HeldKey) -> None:
        self._held = None
        shared_and_showing = self._hot_seat.can_cover and self._hot_seat.showing is not None
        if shared_and_showing and self._clock() > held.since + _LONGEST_TAP:
            self.cover()

    def _press(self, at: XY) -> bool:
        seat = next((seat for seat in self._people if self._is_on(seat, at)), None)
        if seat is None:
            # The name on the tray invites a press, but that is where every player's hand goes.
            on_cue = self.asked is not None and self._scene.regions.rack_tray.collidepoint(at)
            if on_cue:
                self._ask_for(self.asked, by_key=False, at_once=False)
            return on_cue
        if self._hot_seat.showing is None:
            if self._scene.table.busy and seat != self.asked:
                return False  # it skips the animation, as a press anywhere does
            self._ask_for(seat, by_key=False, at_once=not self._may_be_stray(at))
            self._slide = SlideToPlay(self._scene) if self._hot_seat.showing == seat else None
            return True
        # The plate touches the felt, where a press may be meant for a tile that has been picked.
        if seat != self._hot_seat.showing or self._scene.table.selected_tile:
            return False
        if self.delay.over:
            self.cover()
        return True

    def _may_be_stray(self, at: XY) -> bool:
        """Whether a press is so near one of the last player's that it may be theirs again."""
        return any(math.dist(at, before) < _SLIP_OF_THE_HAND for before in self._handled_at)

    def _is_on(self, seat: int, at: XY) -> bool:
        """Whether a press is on a seat's plate, or on the slip that asks for one."""
        chair = chairs(self._scene.rules.seats, self._hot_seat.home)[seat]
        on_slip = seat == self.asked and self._scene.regions.slip(chair).collidepoint(at)
        return on_slip or self.plate(seat).collidepoint(at)

    def _ask_for(self, seat: int | None, *, by_key: bool, at_once: bool = True) -> None:
        if seat is None or seat not in self._people or not self.delay.over:
            return
        if seat != self.asked or not at_once:
            self.offer = _Offer(seat, by_key, self._clock())
            self._scene.app.controls.focus = None
        elif seat == self._was_asked:
            self.handovers += 1
            self._show(seat)

    def _accept(self) -> None:
        if self.offer:
            self._show(self.offer.seat)

    def _show(self, seat: int) -> None:
        self.offer, self._handled_at, self._touched_at = None, [], self._clock()
        self._scene.table.skip()
        self._hot_seat.uncover(seat)
        self.update()
