"""The scene of a game in progress, from each deal to the count."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.coach.advice import can_advise
from game.engine.actions import Play
from game.engine.events import Dealt, Events
from game.engine.refusals import IllegalActionError
from game.engine.setup import Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.judging.hints import Hints
from game.judging.tutor import Tutor
from game.phones.phones import Phones
from game.play.hot_seat import HotSeat, Waiting
from game.storage.formats.preferences import Preferences, is_offered
from game.storage.formats.seating import EarlierSeats
from game.text import narration, spoken
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown, PointerMove
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.dialogs import NoticeScene, nothing
from game.ui.scenes.common.table_scene import TableScene
from game.ui.scenes.game.aids import Aids
from game.ui.scenes.game.game_over import GameOverScene
from game.ui.scenes.game.prompts import objection_text, prompt, takeovers
from game.ui.scenes.game.rack_cover import RackCover
from game.ui.scenes.game.shared_view import shared_preferences
from game.ui.scenes.game.turn_buttons import TurnButtons
from game.ui.scenes.phones.phone_seats import PhoneSeats
from game.ui.table.panels.prompt_card import PromptCard
from game.ui.table.state import Caption, Panel, TableState, Tone
from game.ui.widgets.boxes import FILL, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

_URGENT = (Waiting.PASS, Waiting.ONLY_PLAY)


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

    def __init__(
        self, app: App, hot_seat: HotSeat, events: Events = (), phones: Phones | None = None
    ) -> None:
        """`events` are those of a deal that has just been made. Practice has no `phones`."""
        self.hot_seat = hot_seat
        judge = app.profile.judging.judge
        self._aids = Aids(self, hot_seat, Hints(hot_seat, judge, app.profile.work))
        self._cover = RackCover(self, hot_seat, app.clock)
        self._turn_buttons = TurnButtons(self, hot_seat)
        self._phone_seats = PhoneSeats(self, hot_seat, phones)
        self._tutor = Tutor(hot_seat, judge)
        self._line_in_view = False  # whether the count has been put aside, to look at the tiles
        super().__init__(app)
        self._last_setup = hot_seat.setup
        self._told_of_the_worker = False
        self._on_top_since: float | None = None
        self._buttons_built_for: object = None
        self._focus_kept_for: object = None
        hot_seat.listen(self._follow)
        self.refresh(events)

    @property
    def setup(self) -> Setup:
        return self.hot_seat.setup

    @property
    def earlier_seats(self) -> tuple[EarlierSeats, ...]:
        seating = self.hot_seat.seating
        return seating.earlier and seating.changes_in(self.view.hand_number)

    @property
    def view(self) -> View:
        return self.hot_seat.view

    @property
    def home(self) -> int:
        return self.hot_seat.home

    @property
    def preferences(self) -> Preferences:
        profile, people = self.app.profile, self.hot_seat.at_screen
        theirs = [profile.preferences_for(self.setup, seat) for seat in people]
        return shared_preferences(profile.preferences, theirs)

    @property
    def rack_order(self) -> RackOrder:
        return self.hot_seat.rack_order

    @property
    def has_side_panel(self) -> bool:
        return self._aids.in_side_panel is not None

    @property
    def has_rack(self) -> bool:
        return bool(self.hot_seat.at_screen)

    @property
    def is_shared(self) -> bool:
        return len(self.hot_seat.at_screen) > 1

    @property
    def phase(self) -> Phase:
        if self.view.result:
            return Phase.COUNTING if self.table.busy else Phase.HAND_OVER
        return Phase.DEALING if self.table.dealing else Phase.PLAYING

    @property
    def can_review(self) -> bool:
        return can_advise(self.rules)

    @property
    def _is_tutored(self) -> bool:
        wanted = is_offered(self.app.profile.preferences.tutor, len(self.setup.humans))
        return wanted and self.can_review and self.hot_seat.allows_aids

    # The table

    def table_state(self) -> TableState:
        plain, hot_seat, hint = self.plain_state(), self.hot_seat, self._aids.hint_card()
        series = hot_seat.series if self.phase is Phase.HAND_OVER else hot_seat.series_before
        state = replace(
            plain,
            playable=True,
            tally=series.tally,
            seat_notes=self._phone_seats.notes(),
            sayings=(*self._phone_seats.sayings(), *self._salida_wishes()),
            looking=hot_seat.looking,
            covered_for=self._cover.asked,
            cue=self._cover.cue,
            counts_out=not self._line_in_view,
            pad_is_covered=self._cover.offer is not None,
            side_panel=self._aids.side_panel(),
            card=hint or self._card(),
            card_has_buttons=self.phase is Phase.HAND_OVER or self._turn_buttons.on_the_card,
            caption=self._caption(plain.caption or self._aids.caption()),
            arrows=hint.arrows if hint else (),
            rings=hint.rings if hint else (),
        )
        return self._aids.with_reads(state)

    def _salida_wishes(self) -> list[tuple[int, str]]:
        wishes = self.hot_seat.salida_wishes if self.phase is Phase.PLAYING else {}
        return [(seat, "salgo" if wants else "sales") for seat, wants in wishes.items()]

    def _card(self) -> Panel | None:
        if self.phase is Phase.HAND_OVER and self.view.result:
            award = narration.award(self.words, self.rules, self.view.result)
            return PromptCard(award) if self._line_in_view and self.has_rack else None
        if self.phase is not Phase.PLAYING:
            return None if self._is_practised(self.home) else PromptCard(self.words("prompt.skip"))
        return PromptCard(self._prompt())

    def _prompt(self) -> str:
        marked, seat = self.app.profile.preferences.marking == "marked", self.hot_seat.to_act
        practised, selected = (
            seat is not None and self._is_practised(seat),
            self.table.selected_tile,
        )
        usual = prompt(self.words, self.hot_seat, selected, marked=marked, practised=practised)
        return self._phone_seats.prompt() or usual

    @property
    def is_overheard(self) -> bool:
        return len(self.setup.humans) > 1

    def spoken_prompt(self) -> str:
        hot_seat, words, seat = self.hot_seat, self.words, self.hot_seat.to_act
        if self.table.busy or seat is None or seat not in self.setup.humans:
            return ""
        if hot_seat.waiting_for is Waiting.CHOICE_OF_OPENER:
            return f"{self._prompt()} {words('reading.tab')}"
        turn = f"{words('prompt.turn', seat=seat)}."
        if self.is_overheard:
            return turn
        if hot_seat.waiting_for is not Waiting.TILE:  # the move is made for them, or has a button
            return ""
        if len(self.view.rack) == self.rules.rack_size:
            turn += f" {spoken.tiles(words, self.view.rack)}"
        how = "" if self._is_practised(seat) else words("spoken.how_to_play")
        is_marked = self.preferences.marking == "marked"
        table = (spoken.what_fits if is_marked else spoken.ends)(words, self.view)
        return f"{turn} {table} {how}"

    def _is_practised(self, seat: int) -> bool:
        return self.app.profile.is_practised(self.setup.seats[seat].person, self.rules.game)

    def _caption(self, news: Caption | None) -> Caption | None:
        """Return the news, with a loud prompt if a move is being made for someone."""
        if self._turn_buttons.waiting_for in _URGENT:
            said = self._prompt()
            return Caption(f"{news.text} {said}" if news else said, Tone.URGENT)
        return Caption(self.words("advice.thinking")) if self._tutor.is_thinking else news

    def _follow(self, events: Events) -> None:
        before, self._last_setup = self._last_setup, self.setup
        if (announcement := takeovers(self.words, before, self.setup)) and not self.view.result:
            self.say(announcement, lasting=True)
        if self.hot_seat.worker_failed and not self._told_of_the_worker:
            self._told_of_the_worker = True
            self.say(self.words("prompt.worker_failed"), lasting=True)
        if any(isinstance(event, Dealt) for event in events):
            self._aids.follow_latest_turn()
        self._line_in_view &= self.view.result is not None
        self.refresh(events)

    # The buttons

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, regions = self.words, self.regions
        self._buttons_built_for = self._buttons_depend_on()
        menu = row(regions.corner_buttons, 2, gap=8)[1]
        controls.button(words(self.back_phrase), menu, self.back, size=16)
        if offer := self._cover.offer:
            self._cover.add_offer(controls, offer)
        else:
            self._aids.add_pad(controls)
        if self.phase is Phase.PLAYING:
            self._turn_buttons.add(controls)
        self._aids.add_buttons(controls, in_play=self.phase is Phase.PLAYING)
        if self.phase is Phase.HAND_OVER:
            key = "table.see_count" if self._line_in_view else "table.see_line"
            place = row(regions.left_buttons, [180, FILL])[0]
            controls.button(words(key), place, self._toggle_the_line, size=14)
            self.add_result_buttons(controls, regions.card_buttons)

    def add_result_buttons(self, controls: Controls, rect: FRect) -> None:
        """Add what can be done once a hand is over."""
        words, main = self.words, rect
        if self.can_review:
            left, main = row(rect, [rect.width * 0.4, FILL], gap=6)
            controls.button(words("review.title"), left, self.app.navigator.review_game, size=16)
        over = self.hot_seat.waiting_for is Waiting.NOTHING
        key = "table.final_score" if over else "table.next_hand"
        press = self.open_final_score if over else self.hot_seat.next_hand
        controls.button(words(key), main, press, ButtonStyle.MAIN)

    def _toggle_the_line(self) -> None:
        self._line_in_view = not self._line_in_view

    def _buttons_depend_on(self) -> object:
        hot_seat = self.hot_seat
        animation, undo = (self.phase, self.table.busy), (hot_seat.can_undo, hot_seat.can_redo)
        handover = (hot_seat.showing, hot_seat.covered_for, hot_seat.at_screen, self._cover.offer)
        return animation, hot_seat.waiting_for, handover, undo, self.table.selected_tile is None

    def _update_buttons(self) -> None:
        # Otherwise Enter would press whatever takes the place of the button that had the focus.
        focus_for = (self._cover.asked, self.phase is Phase.HAND_OVER)
        if focus_for != self._focus_kept_for:
            self._focus_kept_for, self.app.controls.focus = focus_for, None
        if self._buttons_depend_on() != self._buttons_built_for:
            self.app.rebuild()

    # Time and input

    def update(self) -> None:
        self._cover.update()
        self._phone_seats.update()
        self._hear_the_tutor()
        super().update()
        if self.app.scene is not self:  # a notice has come up
            return
        now = self.app.clock()
        if self._on_top_since is None:
            self._on_top_since = now
            self._cover.delay.restart()
        still_since = max(self.table.busy_until, self._on_top_since, self._cover.delay.since)
        still_since = max(still_since, self.app.speech.quiet_since)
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
        self._tutor.drop()
        self.table.skip()
        self._cover.cover()
        self._update_buttons()
        self._on_top_since = None

    def play(self, play: Play) -> None:
        if self._is_tutored and self._tutor.hold(play, self.app.clock()):
            self._hear_the_tutor()
            return
        seat = self.hot_seat.showing
        try:
            self.hot_seat.act(play)
        except IllegalActionError as error:
            self.refuse(error.refusal)
        else:
            if seat is not None:
                self.app.profile.count_a_play(self.setup.seats[seat].person, self.rules.game)

    def arrange(self, order: RackOrder) -> None:
        self.hot_seat.arrange(order)

    def _hear_the_tutor(self) -> None:
        if objection := self._tutor.update(self.app.clock()):
            words = self.words
            insist = (words("tutor.insist"), partial(self._tutor.overrule, objection))
            asked = objection_text(words, self.setup, objection)
            self.app.push(NoticeScene(self.app, asked, insist, (words("tutor.back"), nothing)))

    def _respond(self, action: Input) -> None:
        in_play = self.phase is Phase.PLAYING
        if self._cover.handle(action, in_play=in_play) or self._shortcut(action):
            return
        pressed = isinstance(action, PointerDown) or action is Command.CONFIRM
        if pressed and self.table.busy:
            self.table.skip()
            self._cover.delay.restart()
            if action is Command.CONFIRM or not in_play:
                return
        for_a_button = action is Command.CONFIRM and (
            self.app.controls.focused or self._turn_buttons.on_the_card
        )
        if not in_play or for_a_button or not self.handle_tiles(action):
            super().handle(action)
        elif isinstance(action, Command):
            self.app.controls.focus = None

    def _shortcut(self, action: Input) -> bool:
        """True if it was the key for one of the buttons."""
        if action is Command.REVIEW and self.phase is Phase.HAND_OVER and self.can_review:
            self.app.navigator.review_game()
        elif not self._aids.handle(action, in_play=self.phase is Phase.PLAYING):
            return not self.view.result and self._turn_buttons.handle(action)
        return True

    def open_final_score(self) -> None:
        self.app.push(GameOverScene(self.app, self.view, self.hot_seat.series))
