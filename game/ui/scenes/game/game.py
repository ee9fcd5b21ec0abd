"""Playing a hand."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Action, ChooseOpener
from game.engine.events import Events
from game.engine.refusals import IllegalActionError
from game.learn.replay import Replay
from game.play import pace
from game.play.session import Session
from game.storage.formats.preferences import is_offered
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown, PointerMove
from game.ui.paint.canvas import Canvas
from game.ui.players import Players
from game.ui.scenes.game.aids import Aids
from game.ui.scenes.game.at_table import AtTable
from game.ui.scenes.game.handover_delay import HandoverDelay
from game.ui.scenes.game.prompts import prompt
from game.ui.scenes.game.results import HandEndScene
from game.ui.scenes.learn.review import ReviewScene
from game.ui.table.panels.move_log import draw_card
from game.ui.table.table import Table
from game.ui.table.tile_input import TileInput
from game.ui.table.timeline import Step
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

_NOTICE_SECONDS = 5


def open_game(app: App, session: Session) -> None:
    """Leave whatever is open for this game's table, dealing if nothing has been dealt yet."""
    app.home(scene_for(app, session))


def scene_for(app: App, session: Session) -> AtTable:
    scene = PlayingScene(app, session, _set_table(app, session))
    return scene.hand_end() if session.view.result else scene


def practise(app: App, session: Session) -> Table:
    table = _set_table(app, session)
    table.practice = True
    table.say(table.words("review.practice", seat=session.home), lasting=True)
    app.push(PlayingScene(app, session, table))
    return table


def review(app: App, replay: Callable[[], Replay]) -> None:
    app.push(ReviewScene(app, replay(), practise))


def _set_table(app: App, session: Session) -> Table:
    happened = () if session.started else session.deal()
    players = Players(app.profile.language, session.setup)
    table = Table(app.canvas, app.clock, players, session.view, session.home)

    def follow(events: Events) -> None:
        # Another seat's move mustn't undo the rearranging of a tile still in the fingers.
        order = table.rack.order if table.rack.carried else session.rack_order
        table.first_look_for = session.first_look_for
        table.show(session.view, events, order)
        app.redraw()

    session.listen(follow)
    follow(happened)
    return table


class _Needs(NamedTuple):
    """What the controls depend on."""

    has_rack: bool = False
    covered_for: int | None = None
    looking: bool = False
    settled: bool = True  # whether a handover may go ahead
    openers: tuple[int, ...] = ()
    knock: bool = False
    retracing: tuple[tuple[Command, bool], ...] = ()
    aids: tuple[tuple[str, bool], ...] = ()


class PlayingScene(AtTable):
    def __init__(self, app: App, session: Session, table: Table) -> None:
        super().__init__(app, session, table, partial(review, app, session.replay))
        self._tile_input = TileInput(table, self._act, session.arrange)
        self._aids = Aids(app, session, table, self._tile_input)
        self._handover = HandoverDelay(session, app.clock)
        self._awake_since: float | None = None
        self._built_for = _Needs()

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        words, regions = self.words, self.table.regions
        self._built_for = needs = self._needs()
        self.table.covered_for = needs.covered_for
        if needs.has_rack:
            for place, command in enumerate((Command.SORT, Command.FLIP)):
                rect = FRect(regions.rack.left - 80, regions.rack.top + 12 + 48 * place, 74, 40)
                label = words(f"table.{command.name.lower()}")
                controls.button(label, rect, partial(self._tile_input.handle, command), size=15)
        if needs.covered_for is not None:
            rect = FRect(0, 0, 480, 76).move_to(center=regions.rack.center)
            label = words("table.uncover", seat=needs.covered_for)
            uncover = self.session.uncover if needs.settled else None
            controls.button(
                label, rect, uncover, ButtonStyle.GUARDED, 22, words("table.uncover_key")
            )
        if needs.looking:
            hide = self.session.end_look if needs.settled else None
            controls.button(
                words("table.hide"), regions.card.inflate(-30, -44), hide, ButtonStyle.MAIN, 22
            )
        for place, (command, possible) in enumerate(needs.retracing, -2):
            rect = regions.margin_button(place)
            press = partial(self._retrace, command)
            label = words(f"table.{command.name.lower()}")
            controls.button(label, rect, press if possible else None, size=15)
        if needs.aids:
            self._aids.build(controls)
        if needs.knock:
            rect = regions.card.inflate(-60, -36)
            controls.button(words("table.knock"), rect, self._knock, ButtonStyle.MAIN, 26)
        for place, seat in enumerate(needs.openers):
            rect = (
                FRect(0, 0, 240, 60).move_to(center=regions.felt.center).move(260 * place - 130, 0)
            )
            label = words(
                "table.i_open" if seat == self.table.view.seat else "table.they_open", seat=seat
            )
            controls.button(label, rect, partial(self._act, ChooseOpener(seat)), size=20)

    def handle(self, action: Input) -> None:
        self._respond(action)
        if not isinstance(action, PointerMove) and self.app.scene is self:
            self._update_controls()  # the next click may come before the next frame

    def covered(self) -> None:
        self._tile_input.send_home()
        self.table.skip()
        self.session.cover()
        self._awake_since = None

    def update(self) -> None:
        app, session, table = self.app, self.session, self.table
        now = app.clock()
        super().update()
        if app.scene is not self:  # a notice has come up
            return
        if table.view.result and not table.busy:
            app.replace(self.hand_end())
            return
        if self._awake_since is None:
            self._awake_since = now
            self._handover.jolt()
        self._update_controls()
        still_since = max(table.busy_until, self._awake_since, self._handover.since)
        pace.keep_going(session, table.preferences, still_since, now)
        self._aids.update()
        self._update_notice(now)

    def draw_extras(self, canvas: Canvas) -> None:
        snapshot, needs = self.table.snapshot(), self._built_for
        if not (snapshot.step is Step.TURN_UP or snapshot.counted or needs.knock or needs.looking):
            draw_card(canvas, self.table.surroundings(snapshot), prompt(self.session, self.table))
        self._aids.draw(canvas)

    def hand_end(self) -> HandEndScene:
        again = partial(open_game, self.app)
        return HandEndScene(self.app, self.session, self.table, self.review, self._resume, again)

    def _respond(self, action: Input) -> None:
        if action in (Command.UNDO, Command.REDO):
            self._retrace(action)
            return
        table, controls = self.table, self.app.controls
        handling = table.snapshot().dealt and not table.view.result
        if (
            action is Command.UNCOVER
            and self._built_for.settled
            and self.table.covered_for is not None
        ):
            self.session.uncover()
        if handling and self._aids.handle(action):
            return
        pressed = isinstance(action, PointerDown) or action is Command.CONFIRM
        if pressed and table.busy:
            table.skip()
            self._handover.jolt()
            if action is Command.CONFIRM or not handling:
                return
        if pressed and not self._handover.settled:
            return
        awaited = self._built_for.knock or self._built_for.looking
        for_a_button = action is Command.CONFIRM and (controls.focused or awaited)
        if handling and not for_a_button and self._tile_input.handle(action):
            if isinstance(action, Command):
                controls.focus = None
            self.app.redraw()
        else:
            super().handle(action)

    def _resume(self) -> None:
        self.app.replace(PlayingScene(self.app, self.session, self.table))

    def _update_controls(self) -> None:
        if (needs := self._needs()) != self._built_for:
            if needs.covered_for != self._built_for.covered_for:
                self.app.controls.focus = None  # or Enter would press what takes the button's place
            self.app.rebuild()

    def _needs(self) -> _Needs:
        session, table, view = self.session, self.table, self.table.view
        settled = self._handover.settled
        if view.result or not table.snapshot().dealt:
            return _Needs()
        legal = view.legal if session.first_look_for is None else ()
        choosers = tuple(action.opener for action in legal if isinstance(action, ChooseOpener))
        needs = _Needs(
            bool(view.rack), openers=choosers, retracing=self._retracing(), aids=self._aids.state
        )
        if table.busy:
            return needs
        return needs._replace(
            covered_for=session.covered_for,
            looking=session.first_look_for is not None and session.covered_for is None,
            settled=settled,
            knock=session.must_pass and table.preferences.passing == "by_hand",
        )

    def _retracing(self) -> tuple[tuple[Command, bool], ...]:
        """Undo and redo, if this table has them, and whether each is possible now."""
        session = self.session
        if not is_offered(self.table.preferences.undo, len(session.setup.humans)):
            return ()
        return (Command.UNDO, session.can_undo), (Command.REDO, session.can_redo)

    def _retrace(self, command: Input) -> None:
        if (command, True) in self._retracing():
            self._tile_input.send_home()
            self._awake_since = None  # whoever is then on turn gets a whole pause
            if command is Command.UNDO:
                self.session.undo()
            else:
                self.session.redo()
        elif not self._retracing():
            self.table.say(self.words("aid.off"))
            self.app.redraw()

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
        standing = prompt(self.session, table) if pressing else ""
        if before and before.text != standing and now > before.since + _NOTICE_SECONDS:
            table.notice = None
        if standing and not table.notice:
            table.say(standing)
        if table.notice != before:
            self.app.redraw()
