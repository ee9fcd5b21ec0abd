"""The dialog in which people move their tiles to a phone, and back."""

from functools import partial

from pygame import FRect

from game.engine.setup import Setup
from game.phones.addresses import NoNetworkError
from game.phones.phones import RackPlace
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CORAL, GOLD, WELL
from game.ui.paint.qr_picture import draw_qr_code
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import players_at
from game.ui.tween import NEVER
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.theme import BODY, HEADING, LABEL, LINE, MESSAGE, NOTE, WIDE_GAP

_CAUSES_AFTER = 40  # seconds for which a code has been up with no phone arriving
_PERSON_HEIGHT = 104
_TO_TYPE = TextStyle(28, GOLD, "Bold")
_WARNING = TextStyle(18, CORAL, "Bold")


class UseAPhoneScene(Dialog):
    """The people on the left, and one person's invitation on the right.

    An invitation made here ends when this closes, since nobody can then see it.
    """

    size = (1120, 672)

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._setup, self._phones = setup, app.profile.phones
        self._invited_here: set[int] = set()
        self._chosen: int | None = None
        self._causes_from = NEVER
        self._built_for: object = None
        if setup.you is not None and self._phones.place_of(setup.you) is RackPlace.LAPTOP:
            self._invite(setup.you)

    @property
    def words(self) -> Translator:
        return players_at(self.app.profile, self._setup).words

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._built_for = self._depends_on()
        body, footer = self.add_frame(controls, canvas, self.words("phones.title"))
        left, right = row(body, 2, WIDE_GAP)
        if self._shows_causes:
            self._add_causes(controls, left)
        else:
            places = column(left, [_PERSON_HEIGHT] * len(self._setup.humans))
            for seat, rect in zip(self._setup.humans, places, strict=True):
                self._add_person(controls, seat, rect)
        self._add_invitation(controls, right)
        self.add_answers(controls, footer, *self._answers(), width=260)

    def update(self) -> None:
        if self._chosen is not None and not self._phones.invitation_for(self._chosen):
            self._chosen, self._causes_from = None, NEVER
        if self._depends_on() != self._built_for:
            self.app.rebuild()

    def back(self) -> None:
        for seat in self._invited_here:
            if self._phones.place_of(seat) is RackPlace.INVITED:
                self._phones.take_back(seat)
        super().back()

    @property
    def _shows_causes(self) -> bool:
        return self.app.clock() >= self._causes_from

    def _depends_on(self) -> object:
        phones, people = self._phones, self._setup.humans
        seats = [(phones.place_of(seat), phones.invitation_for(seat)) for seat in people]
        server = (phones.hosting.listening, phones.hosting.failure)
        return seats, server, self._chosen, self._shows_causes

    def _add_person(self, controls: Controls, seat: int, rect: FRect) -> None:
        words, place = self.words, self._phones.place_of(seat)
        controls.picture(Canvas.box, rect, WELL, 12, GOLD if seat == self._chosen else None)
        heading, buttons = column(inset(rect, 14, 10), [FILL, 44], gap=6)
        (name, where), (first, second) = row(heading, [FILL, 190]), row(buttons, 2)
        controls.label(words.full_names[seat], HEADING, name)
        style = _WARNING if place is RackPlace.AWAY else LABEL
        controls.label(words(f"phones.place.{place}"), style, where, "midright")
        if place is RackPlace.LAPTOP:
            controls.button(words("phones.invite"), first, partial(self._invite, seat))
            return
        if place is RackPlace.INVITED and seat != self._chosen:
            controls.button(words("phones.show_code"), first, partial(self._choose, seat))
        else:
            controls.button(words("phones.invite_again"), first, partial(self._invite, seat))
        controls.button(words("phones.take_back"), second, partial(self._phones.take_back, seat))

    def _add_invitation(self, controls: Controls, rect: FRect) -> None:
        words, phones, seat = self.words, self._phones, self._chosen
        listening = phones.hosting.listening
        invitation = None if seat is None else phones.invitation_for(seat)
        link = None if seat is None else phones.link_for(seat)
        if not (listening and invitation and link):
            controls.paragraph(self._instead_of_a_code(), MESSAGE, inset(rect, 30), "center")
            return
        scan, square, how, address, code = column(rect, [LINE, FILL, LINE, 36, 36], gap=6)
        controls.label(words("phones.scan", seat=seat), HEADING, scan, "center")
        controls.picture(draw_qr_code, link, square)
        if invitation.code is None:
            controls.paragraph(words("phones.locked"), _WARNING, how.union(code), "center")
            return
        controls.label(words("phones.type"), NOTE, how, "center")
        controls.label(str(listening.address), _TO_TYPE, address, "center")
        in_threes = f"{invitation.code[:3]} {invitation.code[3:]}"
        controls.label(words("phones.code", code=in_threes), _TO_TYPE, code, "center")

    def _instead_of_a_code(self) -> str:
        failure = self._phones.hosting.failure
        if isinstance(failure, NoNetworkError):
            return self.words("phones.no_network")
        if failure:
            return self.words("phones.failed", why=getattr(failure, "strerror", None) or failure)
        return self.words("phones.about" if self._chosen is None else "phones.starting")

    def _add_causes(self, controls: Controls, rect: FRect) -> None:
        words, hosting = self.words, self._phones.hosting
        causes = words("phones.causes").splitlines()
        heading, *places, below = column(rect, [LINE, *[FILL] * len(causes), 44], gap=6)
        controls.label(words("phones.causes_title"), HEADING, heading)
        for cause, place in zip(causes, places, strict=True):
            controls.picture(Canvas.box, place, WELL, 10)
            controls.paragraph(cause, BODY, inset(place, 14, 2), "midleft")
        if hosting.listening and hosting.listening.other_hosts:
            # Phones that have joined show that the address is right, and would be cut off.
            joined = RackPlace.PHONE in map(self._phones.place_of, self._setup.humans)
            press = None if joined else hosting.try_another_network
            controls.button(words("phones.another_address"), below, press)

    def _answers(self) -> list[Answer]:
        other_side = self.words("phones.people" if self._shows_causes else "phones.trouble")
        return [(other_side, self._toggle_causes), (self.words("pause.resume"), self.back)]

    def _toggle_causes(self) -> None:
        self._causes_from = NEVER if self._shows_causes else self.app.clock()

    def _invite(self, seat: int) -> None:
        self._phones.invite(seat)
        self._invited_here.add(seat)
        self._choose(seat)

    def _choose(self, seat: int) -> None:
        self._chosen, self._causes_from = seat, self.app.clock() + _CAUSES_AFTER
