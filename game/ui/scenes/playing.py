"""Playing a hand."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Action, ChooseOpener
from game.engine.events import Events
from game.engine.refusals import IllegalActionError
from game.play import pace
from game.play.session import Session
from game.ui.app import App
from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.inputs import Command, Input, Press
from game.ui.paint.canvas import Canvas
from game.ui.scenes.at_table import AtTable, table_words
from game.ui.scenes.dialogs import tell_notices
from game.ui.scenes.results import HandEndScene
from game.ui.table.grip import Grip
from game.ui.table.log import draw_card
from game.ui.table.script import Step
from game.ui.table.table import Table

_NOTICE_SECONDS = 5


def sit_down(app: App, session: Session) -> None:
    """Leave whatever is open for this game's table, dealing if nothing has been dealt yet."""
    happened = () if session.started else session.deal()
    setup = session.setup
    words, home = table_words(app.club.language, setup), (*setup.humans, 0)[0]
    table = Table(app.canvas, app.clock, words, app.club.preferences, session.view, home)

    def follow(events: Events) -> None:
        # Another seat's move mustn't undo the rearranging of a tile still in the fingers.
        order = table.rack.order if table.rack.carried else session.rack_order
        table.show(session.view, events, order)
        app.redraw()

    session.listen(follow)
    follow(happened)
    app.home(PlayingScene(app, session, table))


class _Needs(NamedTuple):
    """What the controls depend on."""

    has_rack: bool = False
    covered_for: int | None = None
    openers: tuple[int, ...] = ()
    knock: bool = False
    retracing: tuple[tuple[Command, bool], ...] = ()


class PlayingScene(AtTable):
    def __init__(self, app: App, session: Session, table: Table) -> None:
        super().__init__(app, session, table)
        self._grip = Grip(table, self._act, session.arrange)
        self._awake_since: float | None = None
        self._built_for = self._needs()

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        words, frame = self.words, self.table.frame
        self._built_for = has_rack, covered_for, choosers, knock, retracing = self._needs()
        self.table.rack_covered = covered_for is not None
        if has_rack:
            for place, command in enumerate((Command.SORT, Command.FLIP)):
                rect = FRect(frame.rack.left - 80, frame.rack.top + 12 + 48 * place, 74, 40)
                label = words(f"table.{command.name.lower()}")
                controls.button(label, rect, partial(self._grip.handle, command), size=15)
        if covered_for is not None:
            rect = FRect(0, 0, 440, 64).move_to(center=frame.rack.center)
            label = words("table.uncover", seat=covered_for)
            controls.button(label, rect, self.session.uncover, Look.MAIN, 22)
        for place, (command, possible) in enumerate(retracing):
            rect, press = FRect(12, 64 + 33 * place, 102, 30), partial(self._retrace, command)
            label = words(f"table.{command.name.lower()}")
            controls.button(label, rect, press if possible else None, size=15)
        if knock:
            rect = frame.card.inflate(-60, -36)
            controls.button(words("table.knock"), rect, self._knock, Look.MAIN, 26)
        for place, seat in enumerate(choosers):
            rect = FRect(0, 0, 240, 60).move_to(center=frame.felt.center).move(260 * place - 130, 0)
            label = words(
                "table.i_open" if seat == self.table.view.seat else "table.they_open", seat=seat
            )
            controls.button(label, rect, partial(self._act, ChooseOpener(seat)), size=20)

    def handle(self, action: Input) -> None:
        if action in (Command.UNDO, Command.REDO):
            self._retrace(action)
            return
        table, controls = self.table, self.app.controls
        handling = table.shot().dealt and not table.view.result
        if table.busy and (isinstance(action, Press) or action is Command.CONFIRM):
            table.skip()
            if action is Command.CONFIRM or not handling:
                return
        for_a_button = action is Command.CONFIRM and (controls.focused or self._built_for.knock)
        if handling and not for_a_button and self._grip.handle(action):
            if isinstance(action, Command):
                controls.focus = None
            self.app.redraw()
        else:
            super().handle(action)

    def covered(self) -> None:
        self._grip.send_home()
        self.table.skip()
        self.session.cover()
        self._awake_since = None

    def update(self) -> None:
        app, session, table = self.app, self.session, self.table
        now = app.clock()
        if tell_notices(app):
            return
        if table.view.result and not table.busy:
            app.replace(HandEndScene(app, session, table, self._resume, partial(sit_down, app)))
            return
        if self._awake_since is None:
            self._awake_since = now
        pace.keep_going(session, table.liked, max(table.busy_until, self._awake_since), now)
        self._update_notice(now)
        if self._needs() != self._built_for:
            app.rebuild()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        shot = self.table.shot()
        if shot.step is not Step.TURN_UP and not shot.counted and not self._built_for.knock:
            draw_card(canvas, shot, self._prompt())
        self.table.draw_carried(canvas)

    def _resume(self) -> None:
        self.app.replace(PlayingScene(self.app, self.session, self.table))

    def _needs(self) -> _Needs:
        table, view = self.table, self.table.view
        if view.result or not table.shot().dealt:
            return _Needs()
        choosers = tuple(action.opener for action in view.legal if isinstance(action, ChooseOpener))
        if table.busy:
            return _Needs(bool(view.rack), openers=choosers, retracing=self._retracing())
        knock = self.session.must_pass and table.liked.passing == "by_hand"
        return _Needs(bool(view.rack), self.session.covered_for, choosers, knock, self._retracing())

    def _retracing(self) -> tuple[tuple[Command, bool], ...]:
        """Undo and redo, if this table has them, and whether each is possible now."""
        session, liked = self.session, self.table.liked.undo
        people = len(session.setup.humans)
        if not people or liked == "never" or (liked == "alone" and people > 1):
            return ()
        return (Command.UNDO, session.can_undo), (Command.REDO, session.can_redo)

    def _retrace(self, command: Input) -> None:
        if (command, True) in self._retracing():
            self._grip.send_home()
            self._awake_since = None  # whoever is then on turn gets a whole pause
            if command is Command.UNDO:
                self.session.undo()
            else:
                self.session.redo()

    def _knock(self) -> None:
        if self.session.must_pass:  # a double click mustn't hurry the next seat
            self.session.step()

    def _act(self, action: Action) -> None:
        try:
            self.session.act(action)
        except IllegalActionError as error:
            self.table.say(self.words.sentence(self.words.refusal(error.refusal)), refusal=True)

    def _update_notice(self, now: float) -> None:
        """Let an old notice go, and put up the prompts that mustn't be missed."""
        table, before = self.table, self.table.notice
        pressing = not table.busy and (self.session.must_pass or self._built_for.openers)
        standing = self._prompt() if pressing else ""
        if before and before.text != standing and now > before.since + _NOTICE_SECONDS:
            table.notice = None
        if standing and not table.notice:
            table.say(standing)
        if table.notice != before:
            self.app.redraw()

    def _prompt(self) -> str:
        session, table, words = self.session, self.table, self.words
        view, seat = table.view, session.to_act
        position = view.position
        if view.result or not table.shot().dealt:
            return words("prompt.skip")
        if session.must_pass:
            key = "prompt.cannot_reach" if view.rules.has_zones else "prompt.cannot_play"
            return words(key, seat=seat, numbers=position.board.numbers)
        if session.covered_for is not None:
            return words("prompt.uncover", seat=seat)
        if position.choosers:
            return words(
                "prompt.choose" if view.legal else "prompt.choosing", seats=position.choosers
            )
        if not view.legal:
            return words("prompt.waiting", seat=seat)
        marked = table.liked.marking == "marked"
        if table.hold:
            fits = table.hold.tile in table.shot().playable
            not_that = "prompt.not_that" if marked else "prompt.not_that_unmarked"
            return words("prompt.place" if fits else not_that, tile=table.hold.tile)
        if not position.turns:
            return words("prompt.lead" if marked else "prompt.lead_unmarked")
        if view.rules.has_zones:
            return words("prompt.play_in_zone")
        return words("prompt.play" if marked else "prompt.play_unmarked")
