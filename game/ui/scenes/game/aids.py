"""The buttons, keys and panels of the help during a hand: hint, log, score, count and plan."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import partial

from pygame import FRect

from game.coach.advice import can_advise
from game.coach.planning import can_plan, plan
from game.judging.hints import Hints
from game.judging.reason_text import lit_tiles, reads_by_seat
from game.play.hot_seat import HotSeat
from game.storage.formats.preferences import is_offered
from game.ui.inputs import Command, Input
from game.ui.scenes.common.table_scene import TableScene
from game.ui.table.panels.counting import CountingBoard
from game.ui.table.panels.hint import HintCard, pages
from game.ui.table.panels.move_log import MoveLog
from game.ui.table.panels.planner import Planner
from game.ui.table.panels.score_sheet import ScoreSheet
from game.ui.table.state import Caption, Panel, TableState, Tone
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class Aid(StrEnum):
    """One kind of help. All but the log and the pad have a preference for who is offered it."""

    LOG = auto()
    PAD = auto()
    PLANNER = auto()
    COUNTING = auto()
    HINTS = auto()


_SCROLLING = (Aid.LOG, Aid.PAD)
_BUTTON_WIDTH, _LARGE_BUTTON_WIDTH, _GAP = 80, 92, 5
_KEYS: dict[Input, Aid] = {
    Command.PLAN: Aid.PLANNER,
    Command.COUNT: Aid.COUNTING,
    Command.HINT: Aid.HINTS,
}


class Aids:
    """The part of a game's scene that knows which aids are offered, and which is in use."""

    def __init__(self, scene: TableScene, hot_seat: HotSeat, hints: Hints) -> None:
        self._scene, self._hot_seat, self._hints = scene, hot_seat, hints
        self._opened: Aid | None = None
        self._log, self._sheet = MoveLog(), ScoreSheet()
        self._hint_page = 0

    @property
    def offered(self) -> list[Aid]:
        """Those that this game has and the preferences allow."""
        preferences, setup = self._scene.app.profile.preferences, self._hot_seat.setup
        settings = {
            Aid.PLANNER: preferences.planner if can_plan(setup.rules) else "never",
            Aid.COUNTING: preferences.counting,
            Aid.HINTS: preferences.hints if can_advise(setup.rules) else "never",
        }
        if not self._hot_seat.allows_aids:
            del settings[Aid.HINTS]
        return [aid for aid, setting in settings.items() if is_offered(setting, len(setup.humans))]

    @property
    def in_side_panel(self) -> Aid | None:
        if self._opened in (None, *_SCROLLING) or self._opened in self.offered:
            return self._opened
        return None

    # What the table shows

    def side_panel(self) -> Panel | None:
        match self.in_side_panel:
            case Aid.LOG:
                return self._log
            case Aid.PAD:
                return self._sheet
            case Aid.PLANNER:
                return Planner()
            case Aid.COUNTING:
                return CountingBoard(self._hints.estimates() if self._estimating else None)
        return None

    def with_reads(self, state: TableState) -> TableState:
        """Add what the plays give away, for Count or for a player who is pointed at."""
        seat, position = self._scene.table.pointed_seat, state.view.position
        is_wanted = self.in_side_panel is Aid.COUNTING or seat is not None
        if not (is_wanted and self._estimating and Aid.COUNTING in self.offered):
            return state
        found = {read.seat: read for read in reversed(self._hints.reads())}  # each one's first
        lit = lit_tiles(position, (read for whose, read in found.items() if seat in (None, whose)))
        said = reads_by_seat(self._scene.words, position, list(found.values()))
        return replace(state, reads=said, rings=state.rings or lit)

    def hint_card(self) -> HintCard | None:
        advice = self._hints.advice
        return HintCard(advice, self._hint_page) if advice else None

    def caption(self) -> Caption | None:
        words = self._scene.words
        if self._hints.failed:
            return Caption(words("advice.failed"), Tone.REFUSAL)
        return Caption(words("advice.thinking")) if self._hints.thinking else None

    # Buttons and keys

    def add_pad(self, controls: Controls) -> None:
        label, press = self._scene.words("pad.title"), partial(self._toggle, Aid.PAD)
        controls.button(label, self._scene.regions.pad, press, ButtonStyle.UNSEEN)

    def add_buttons(self, controls: Controls, *, in_play: bool) -> None:
        """Add Hint and one button for the side panel. Once that is open, each page has its own."""
        words, regions = self._scene.words, self._scene.regions
        offered = self.offered if in_play else []
        pages = [*(aid for aid in (Aid.COUNTING, Aid.PLANNER) if aid in offered), Aid.LOG]
        shown = [Aid.HINTS] if Aid.HINTS in offered else []
        shown += pages if self.in_side_panel else pages[:1]
        width = _LARGE_BUTTON_WIDTH if regions.large else _BUTTON_WIDTH
        rect = regions.right_buttons.move_to(width=width, right=regions.right_buttons.right)
        for place, aid in enumerate(shown):
            usable = aid is not Aid.HINTS or self._hints.can_ask
            press = partial(self._use, aid) if usable else None
            label = words("table.log" if aid is Aid.LOG else f"aid.{aid}")
            controls.button(
                label, rect.move(-place * (width + _GAP), 0), press, self._style(aid), 14
            )
        if self.in_side_panel in _SCROLLING:
            left, right = row(self._panel_foot, 2, gap=8)
            for key, way, foot in (("table.earlier", -1, left), ("table.later", 1, right)):
                controls.button(words(key), foot, partial(self._scroll, way), size=15)
        elif in_play:
            self._add_panel_button(controls)

    def _add_panel_button(self, controls: Controls) -> None:
        words = self._scene.words
        if self.in_side_panel is Aid.COUNTING and self._can_estimate:
            label = words("counting.hide" if self._estimating else "counting.show")
            controls.button(label, self._panel_foot, self._toggle_estimates, size=15)
        elif self.in_side_panel is Aid.PLANNER:
            line_up = self._line_up if plan(self._hot_seat.view) else None
            controls.button(words("plan.line_up"), self._panel_foot, line_up, size=15)

    def handle(self, action: Input, *, in_play: bool) -> bool:
        """True if it was an aid's key. Most work only while a hand is `in_play`."""
        if action is Command.LOG:
            self._toggle(Aid.LOG)
        elif action is Command.SCORE or (action is Command.CANCEL and self._opened is Aid.PAD):
            self._toggle(Aid.PAD)
        elif action in (Command.EARLIER, Command.LATER):
            self._scroll(1 if action is Command.LATER else -1)
        elif action not in _KEYS or not in_play:
            return False
        elif _KEYS[action] in self.offered:
            self._use(_KEYS[action])
        elif action is Command.HINT and not self._hot_seat.allows_aids:
            self._scene.say(self._scene.words("club.no_aids"))
        else:
            self._scene.say(self._scene.words("aid.off"))
        return True

    def follow_latest_turn(self) -> None:
        self._log, self._sheet = MoveLog(), ScoreSheet()

    @property
    def _panel_foot(self) -> FRect:
        return column(inset(self._scene.regions.panel, 10, 8), [FILL, 34])[-1]

    @property
    def _estimating(self) -> bool:
        wanted = self._scene.app.profile.preferences.estimates == "on"
        return wanted and self._can_estimate

    @property
    def _can_estimate(self) -> bool:
        return can_advise(self._scene.rules) and self._hot_seat.allows_aids

    def _style(self, aid: Aid) -> ButtonStyle:
        return ButtonStyle.CHOSEN if aid is self.in_side_panel else ButtonStyle.PLAIN

    def _use(self, aid: Aid) -> None:
        if aid is not Aid.HINTS:
            self._toggle(aid)
        elif self._hints.can_ask:
            self._give_hint()

    def _toggle(self, aid: Aid) -> None:
        self._opened = None if aid is self.in_side_panel else aid
        self.follow_latest_turn()
        self._scene.app.rebuild()

    def _give_hint(self) -> None:
        scene = self._scene
        scene.table.put_tile_down()  # or the zones, and Enter, would answer for that tile
        if advice := self._hints.advice:
            self._hint_page = (self._hint_page + 1) % pages(advice)
        else:
            scene.table.skip()
            scene.clear_message()
            self._hint_page = 0
            self._hints.ask()

    def _line_up(self) -> None:
        if found := plan(self._hot_seat.view):
            self._scene.table.put_tile_down()
            self._scene.arrange(found.lined_up)

    def _scroll(self, way: int) -> None:
        scene = self._scene
        paper, position = scene.regions.panel, scene.view.position
        if self.in_side_panel is Aid.PAD:
            self._sheet = self._sheet.scrolled(way, paper, scene.view)
        else:
            self._log = self._log.scrolled(way, scene.app.canvas, paper, scene.words, position)

    def _toggle_estimates(self) -> None:
        if self._estimating:
            self._scene.app.change_preferences(lambda old: replace(old, estimates="off"))
        else:
            self._scene.app.change_preferences(lambda old: replace(old, estimates="on"))
