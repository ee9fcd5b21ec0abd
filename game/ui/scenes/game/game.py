"""The scene of a game in progress, from each deal to the count."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.coach.advice import can_advise
from game.engine.actions import Action, ChooseOpener
from game.engine.events import Dealt, Events
from game.engine.refusals import IllegalActionError
from game.engine.setup import Setup
from game.engine.view import View
from game.learn.hints import Hints
from game.play.hot_seat import HotSeat, Waiting
from game.play.rack_order import RackOrder
from game.storage.formats.preferences import is_offered
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown, PointerMove
from game.ui.paint.canvas import Canvas
from game.ui.scenes.game.aids import Aids
from game.ui.scenes.game.game_over import GameOverScene
from game.ui.scenes.game.handover_delay import HandoverDelay
from game.ui.scenes.game.prompts import prompt, takeovers
from game.ui.scenes.game.score_pad import ScorePadScene
from game.ui.scenes.table_scene import TableScene
from game.ui.table.panels.hand_result import HandResultCard
from game.ui.table.panels.prompt_card import PromptCard
from game.ui.table.state import Arrow, Caption, Panel, TableState
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class Phase(Enum):
    """How far the screen has got in a hand. It trails the game by the animation."""

    DEALING = auto()
    PLAYING = auto()
    COUNTING = auto()  # the last tile is down, and the racks are being turned up
    HAND_OVER = auto()


class GameScene(TableScene):
    """Draws a hot seat's game, and passes the player's input on to it."""

    table_talk = True
    back_phrase = "table.menu"

    def __init__(self, app: App, hot_seat: HotSeat, events: Events = ()) -> None:
        """`events` are those of a deal that has just been made."""
        self.hot_seat = hot_seat
        self._aids = Aids(self, hot_seat, Hints(hot_seat, app.profile.executor))
        self._handover = HandoverDelay(hot_seat, app.clock)
        super().__init__(app)
        self._last_setup = hot_seat.setup
        self._on_top_since: float | None = None
        self._buttons_built_for: object = None
        self._focus_kept_for: object = None
        hot_seat.listen(self._follow)
        self.refresh(events)

    @property
    def setup(self) -> Setup:
        return self.hot_seat.setup

    @property
    def view(self) -> View:
        return self.hot_seat.view

    @property
    def home(self) -> int:
        return self.hot_seat.home

    @property
    def rack_order(self) -> RackOrder:
        return self.hot_seat.rack_order

    @property
    def has_side_panel(self) -> bool:
        return self._aids.in_side_panel is not None

    @property
    def phase(self) -> Phase:
        if self.view.result:
            return Phase.COUNTING if self.table.busy else Phase.HAND_OVER
        return Phase.DEALING if self.table.dealing else Phase.PLAYING

    @property
    def waiting_for(self) -> Waiting | None:
        """What the game is waiting for, or None while an animation runs."""
        return None if self.table.busy else self.hot_seat.waiting_for

    # The table

    def table_state(self) -> TableState:
        plain, hot_seat, hint = self.plain_state(), self.hot_seat, self._aids.hint_card()
        series = hot_seat.series if self.phase is Phase.HAND_OVER else hot_seat.series_before
        return replace(
            plain,
            playable=True,
            tally=series.tally,
            first_look_for=hot_seat.first_look_for,
            covered_for=self._covered_for,
            side_panel=self._aids.side_panel(),
            card=hint or self._card(),
            caption=plain.caption or self._aids.caption() or self._urgent_prompt(),
            arrows=(Arrow(hint.advice.best),) if hint else (),
        )

    def _card(self) -> Panel | None:
        if self.phase is Phase.HAND_OVER and self.view.result:
            return HandResultCard(self.view.result)
        if self.phase is not Phase.PLAYING:
            return None if self.table.turning_up else PromptCard(self.words("prompt.skip"))
        return None if self._card_is_a_button else PromptCard(self._prompt())

    def _prompt(self) -> str:
        marked = self.app.profile.preferences.marking == "marked"
        return prompt(self.words, self.hot_seat, self.table.selected_tile, marked=marked)

    def _urgent_prompt(self) -> Caption | None:
        """A prompt that mustn't be missed goes on the felt as well as on the card."""
        urgent = self.waiting_for in (Waiting.PASS, Waiting.CHOICE_OF_OPENER)
        return Caption(self._prompt()) if urgent else None

    def _follow(self, events: Events) -> None:
        before, self._last_setup = self._last_setup, self.setup
        if (announcement := takeovers(self.words, before, self.setup)) and not self.view.result:
            self.say(announcement, lasting=True)
        if any(isinstance(event, Dealt) for event in events):
            self._aids.follow_latest_turn()
        self.refresh(events)

    # The buttons

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, regions = self.words, self.regions
        self._buttons_built_for = self._buttons_depend_on()
        menu = FRect(0, 0, 84, 40).move_to(topright=regions.corner_buttons.topright)
        self._aids.add_log_button(controls, menu.move_to(left=regions.corner_buttons.left))
        controls.button(words(self.back_phrase), menu, self.back, size=16)
        controls.button(words("pad.title"), regions.pad, self._open_score_pad, ButtonStyle.UNSEEN)
        self._aids.add_log_scrolling(controls)
        if self.phase is Phase.PLAYING:
            self._add_rack_buttons(controls)
            self._add_awaited_buttons(controls)
            self._add_undo_buttons(controls)
            self._aids.add_buttons(controls)
        elif self.phase is Phase.HAND_OVER:
            card = regions.result_card
            self.add_result_buttons(controls, FRect(card.right - 156, card.top + 10, 144, 50))

    def add_result_buttons(self, controls: Controls, rect: FRect) -> None:
        """What can be done once a hand is over. `rect` is the main button's place."""
        words, below = self.words, FRect(rect.left, rect.bottom + 6, rect.width, 34)
        if self.can_review:
            controls.button(words("review.title"), below, self.app.navigator.review_game, size=16)
        if self.view.game_result:
            controls.button(
                words("table.final_score"), rect, self._open_final_score, ButtonStyle.MAIN
            )
        else:
            controls.button(
                words("table.next_hand"), rect, self.hot_seat.next_hand, ButtonStyle.MAIN
            )

    def _add_rack_buttons(self, controls: Controls) -> None:
        if not self.view.rack:
            return
        rack = self.regions.rack
        for place, (key, command) in enumerate(
            (("table.sort", Command.SORT), ("table.flip", Command.FLIP))
        ):
            rect = FRect(rack.left - 80, rack.top + 12 + 48 * place, 74, 40)
            controls.button(self.words(key), rect, partial(self.handle_tiles, command), size=15)

    def _add_awaited_buttons(self, controls: Controls) -> None:
        words, regions, hot_seat = self.words, self.regions, self.hot_seat
        match self.waiting_for:
            case Waiting.UNCOVER:
                rect = FRect(0, 0, 480, 76).move_to(center=regions.rack.center)
                label, note = (
                    words("table.uncover", seat=self._covered_for),
                    words("table.uncover_key"),
                )
                press = hot_seat.uncover if self._handover.over else None
                controls.button(label, rect, press, ButtonStyle.GUARDED, 22, note)
            case Waiting.END_OF_LOOK:
                press = hot_seat.end_look if self._handover.over else None
                controls.button(
                    words("table.hide"), regions.card.inflate(-30, -44), press, ButtonStyle.MAIN, 22
                )
            case Waiting.PASS if self._knocks_by_hand:
                rect = regions.card.inflate(-60, -36)
                controls.button(words("table.knock"), rect, hot_seat.knock, ButtonStyle.MAIN, 26)
            case Waiting.CHOICE_OF_OPENER:
                middle = FRect(0, 0, 240, 60).move_to(center=regions.felt.center)
                for x, seat in zip((-130, 130), self.view.position.choosers, strict=True):
                    key = "table.i_open" if seat == self.view.seat else "table.they_open"
                    choose = partial(self.play, ChooseOpener(seat))
                    controls.button(words(key, seat=seat), middle.move(x, 0), choose, size=20)

    def _add_undo_buttons(self, controls: Controls) -> None:
        if not self._undo_is_offered:
            return
        undo = partial(self._undo_or_redo, Command.UNDO) if self.hot_seat.can_undo else None
        redo = partial(self._undo_or_redo, Command.REDO) if self.hot_seat.can_redo else None
        controls.button(self.words("table.undo"), self.regions.margin_button(-2), undo, size=15)
        controls.button(self.words("table.redo"), self.regions.margin_button(-1), redo, size=15)

    def _buttons_depend_on(self) -> object:
        hot_seat = self.hot_seat
        handover = (hot_seat.showing, self._covered_for, self._handover.over)
        return (
            self.phase,
            self.table.busy,
            hot_seat.waiting_for,
            handover,
            hot_seat.can_undo,
            hot_seat.can_redo,
        )

    def _update_buttons(self) -> None:
        # Otherwise Enter would press whatever takes the place of the button that had the focus.
        focus_for = (self._covered_for, self.phase is Phase.HAND_OVER)
        if focus_for != self._focus_kept_for:
            self._focus_kept_for, self.app.controls.focus = focus_for, None
        if self._buttons_depend_on() != self._buttons_built_for:
            self.app.rebuild()

    # Time and input

    def update(self) -> None:
        super().update()
        if self.app.scene is not self:  # a notice has come up
            return
        now = self.app.clock()
        if self._on_top_since is None:
            self._on_top_since = now
            self._handover.restart()
        still_since = max(self.table.busy_until, self._on_top_since, self._handover.since)
        self.hot_seat.update(self.app.profile.preferences, now - still_since)
        self._update_buttons()

    def handle(self, action: Input) -> None:
        self._respond(action)
        if not isinstance(action, PointerMove) and self.app.scene is self:
            self._update_buttons()  # the next click may come before the next frame

    def back(self) -> None:
        self.app.navigator.pause()

    def covered(self) -> None:
        super().covered()
        self.table.skip()
        self.hot_seat.cover()
        self._on_top_since = None

    def play(self, play: Action) -> None:
        try:
            self.hot_seat.act(play)
        except IllegalActionError as error:
            self.say(self.explain_refusal(error.refusal), refusal=True)

    def arrange(self, order: RackOrder) -> None:
        self.hot_seat.arrange(order)

    def _respond(self, action: Input) -> None:
        in_play = self.phase is Phase.PLAYING
        if self._shortcut(action) or self._aids.handle(action, in_play=in_play):
            return
        pressed = isinstance(action, PointerDown) or action is Command.CONFIRM
        if pressed and self.table.busy:
            self.table.skip()
            self._handover.restart()
            if action is Command.CONFIRM or not in_play:
                return
        if pressed and in_play and not self._handover.over:
            return
        for_a_button = action is Command.CONFIRM and (
            self.app.controls.focused or self._card_is_a_button
        )
        if not in_play or for_a_button or not self.handle_tiles(action):
            super().handle(action)
        elif isinstance(action, Command):
            self.app.controls.focus = None

    def _shortcut(self, action: Input) -> bool:
        """True if it was the key for one of this scene's own buttons."""
        match action:
            case Command.UNDO | Command.REDO if not self.view.result:
                self._undo_or_redo(action)
            case Command.UNCOVER if self.waiting_for is Waiting.UNCOVER and self._handover.over:
                self.hot_seat.uncover()
            case Command.REVIEW if self.phase is Phase.HAND_OVER and self.can_review:
                self.app.navigator.review_game()
            case Command.SCORE:
                self._open_score_pad()
            case _:
                return False
        return True

    def _undo_or_redo(self, command: Command) -> None:
        hot_seat, undoing = self.hot_seat, command is Command.UNDO
        if not self._undo_is_offered:
            self.say(self.words("aid.off"))
        elif hot_seat.can_undo if undoing else hot_seat.can_redo:
            self.table.put_tile_down()
            self._on_top_since = None  # whoever is then on turn gets a whole pause
            if undoing:
                hot_seat.undo()
            else:
                hot_seat.redo()

    def _open_score_pad(self) -> None:
        self.app.push(ScorePadScene(self.app, self.view, self.hot_seat.series))

    def _open_final_score(self) -> None:
        self.app.push(GameOverScene(self.app, self.view, self.hot_seat.series))

    @property
    def can_review(self) -> bool:
        return can_advise(self.rules)

    @property
    def _covered_for(self) -> int | None:
        return self.hot_seat.covered_for if self.waiting_for is Waiting.UNCOVER else None

    @property
    def _undo_is_offered(self) -> bool:
        return is_offered(self.app.profile.preferences.undo, len(self.setup.humans))

    @property
    def _knocks_by_hand(self) -> bool:
        return self.app.profile.preferences.passing == "by_hand"

    @property
    def _card_is_a_button(self) -> bool:
        """Whether Done or Pass has taken the card's place, and so has the Enter key."""
        knocking = self.waiting_for is Waiting.PASS and self._knocks_by_hand
        return knocking or self.waiting_for is Waiting.END_OF_LOOK
