"""The panel that shows the room's one code, and asks before a phone gets a seat that is taken."""

from functools import partial

from pygame import FRect

from game.phones.door import Guest
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GOLD, RIM, WELL
from game.ui.paint.qr_picture import draw_qr_code
from game.ui.players import shown_name
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.reflow import wrapped_height
from game.ui.widgets.theme import BODY, CONTROL_HEIGHT, HEADING, LABEL, LINE, NOTE, TERM

_BUTTON_TEXT = 16


class CodePanel:
    """A part of a scene, which must pass on `update` and `covered`, and `close` it on leaving.

    Nothing listens on the network until the code is asked for, or the night has phones already.
    """

    def __init__(self, app: App, *, show: bool) -> None:
        self._app, self._phones = app, app.profile.phones
        self.is_wanted, self._shows_causes = show, False
        self._built_for: object = None

    def update(self) -> None:
        if self.is_wanted and not self._shows_causes:
            self._phones.show_code()
        if (now := self._depends_on()) != self._built_for:
            self._built_for = now
            self._phones.refresh()  # the laptop may have changed who is here
            self._app.rebuild()

    def want(self, wanted: bool) -> None:
        self.is_wanted = wanted
        self._phones.door.hide()
        self._phones.hosting.failure = None  # so that showing the code tries again

    def covered(self) -> None:
        self._phones.door.hide()

    def close(self) -> None:
        self._phones.put_code_away()

    def add(self, controls: Controls, rect: FRect) -> None:
        claims = self._phones.door.claims
        controls.picture(Canvas.box, rect, WELL, 16, GOLD if claims else RIM)
        inside = inset(rect, 14, 12)
        if not self.is_wanted:
            self._add_offer(controls, inside)
        elif self._shows_causes:
            self._add_causes(controls, inside)
        else:
            code, below = column(inside, [FILL, 3 * LINE + CONTROL_HEIGHT + 8], gap=6)
            self._add_code(controls, code)
            if claims:
                self._add_claim(controls, below, claims[0])
            else:
                self._add_ways_in(controls, below)

    def _depends_on(self) -> object:
        phones, hosting = self._phones, self._phones.hosting
        server = (hosting.listening, hosting.shown, hosting.is_offline, hosting.failure)
        people = self._app.profile.tonight.night, self._app.profile.people.roster
        return server, phones.door.code, phones.changes, people

    def _add_offer(self, controls: Controls, rect: FRect) -> None:
        words = self._app.profile.words
        _, title, about, button, other, _ = column(rect, [FILL, 64, 5 * LINE, 56, 4 * LINE, FILL])
        controls.paragraph(words("phones.how"), HEADING._replace(size=24), title, "center")
        controls.paragraph(words("phones.about"), BODY, about, "center")
        controls.button(words("phones.show_code"), button, partial(self.want, True), size=22)
        controls.paragraph(words("phones.or_laptop"), NOTE, other, "center")

    def _add_code(self, controls: Controls, rect: FRect) -> None:
        words, hosting = self._app.profile.words, self._phones.hosting
        if link := self._phones.link:
            scan, square = column(rect, [LINE, FILL], gap=6)
            controls.label(words("phones.scan"), TERM, scan, "center")
            controls.picture(draw_qr_code, link, square)
        elif failure := hosting.failure:
            why = getattr(failure, "strerror", None) or failure
            controls.paragraph(words("phones.failed", why=why), BODY, rect, "center")
        else:
            key = "phones.no_network" if hosting.is_offline else "phones.starting"
            controls.paragraph(words(key), BODY, rect, "center")

    def _add_ways_in(self, controls: Controls, rect: FRect) -> None:
        words, hosting, code = self._app.profile.words, self._phones.hosting, self._phones.door.code
        typed, buttons = column(rect, [FILL, CONTROL_HEIGHT], gap=8)
        if code and code.digits and hosting.shown:
            address, digits = column(typed, 2, gap=0)
            in_threes = f"{code.digits[:3]} {code.digits[3:]}"
            controls.label(words("phones.type", address=hosting.shown), LABEL, address, "center")
            style = HEADING._replace(size=26)
            controls.label(words("phones.code", code=in_threes), style, digits, "center")
        elif code and hosting.shown:
            controls.paragraph(words("phones.locked"), TERM, typed, "center")
        trouble, *other = row(buttons, 2 if hosting.has_another_address else 1, gap=6)
        controls.button(words("phones.trouble"), trouble, self._toggle_causes, size=_BUTTON_TEXT)
        for place in other:
            label, press = words("phones.another_address"), hosting.show_another_address
            controls.button(label, place, press, size=_BUTTON_TEXT)

    def _add_claim(self, controls: Controls, rect: FRect, guest: Guest) -> None:
        assert guest.claim is not None, "this guest has asked for nothing"
        words, reception = self._app.profile.words, self._phones.reception
        question, buttons = column(rect, [FILL, CONTROL_HEIGHT], gap=4)
        key = "phones.claim_replaces" if guest.claim.id in reception.pairings else "phones.claim"
        text = words(key, name=shown_name(words, guest.claim))
        controls.paragraph(text, TERM, question, "center")
        refuse, let_in = row(buttons, [90, FILL], gap=6)
        answer = partial(reception.answer, guest, guest.claim)
        controls.button(words("phones.refuse"), refuse, partial(answer, agreed=False))
        agree = partial(answer, agreed=True)
        controls.button(words("phones.let_in"), let_in, agree, ButtonStyle.CHOSEN)

    def _add_causes(self, controls: Controls, rect: FRect) -> None:
        words = self._app.profile.words
        causes, button = column(rect, [FILL, CONTROL_HEIGHT])
        listed = words("phones.causes").splitlines()
        heights = [wrapped_height(self._app.canvas, each, BODY, causes.width) for each in listed]
        gap = max(0, causes.height - sum(heights)) / len(listed)
        for cause, place in zip(listed, column(causes, heights, gap), strict=True):
            controls.paragraph(cause, BODY, place, "midleft")
        controls.button(words("phones.to_code"), button, self._toggle_causes, size=_BUTTON_TEXT)

    def _toggle_causes(self) -> None:
        self._shows_causes = not self._shows_causes
        self.want(True)
