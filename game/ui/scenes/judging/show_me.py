"""The part of a review or a puzzle that has a move explained, and plays it on at the table."""

from dataclasses import replace

from game.coach.advice import Advice
from game.coach.reasons import Explanation
from game.engine.actions import Play
from game.judging.judge import Inquiry
from game.judging.showing import Showing
from game.ui.inputs import Command, Input, PointerDown
from game.ui.scenes.common.table_scene import TableScene
from game.ui.table.state import TableState

_PAUSE = 0.45  # seconds between turns


class ShowMe:
    """One button leads from the choice to the best move's sequel, to its rival's, and back."""

    def __init__(self) -> None:
        self.showing: Showing | None = None
        self._asked: tuple[Advice, Play | None] | None = None
        self._inquiry: Inquiry[Explanation] | None = None
        self._is_second = False

    @property
    def told(self) -> Explanation | None:
        """The explanation of the choice on show, once it is ready."""
        return self._inquiry.answer if self._inquiry else None

    @property
    def has_failed(self) -> bool:
        return self._inquiry is not None and self._inquiry.failed

    @property
    def can_show(self) -> bool:
        return self.told is not None and self.told.example is not None

    @property
    def phrase(self) -> str:
        """The key of the button's label."""
        if self.showing is None:
            return "show.me"
        return "show.stop" if self._is_second else "show.other"

    def explain(self, scene: TableScene, advice: Advice | None, against: Play | None) -> None:
        """Have this advice explained, in place of any other. It is for every frame."""
        judge, asked = scene.app.profile.judging.judge, (advice, against) if advice else None
        if asked != self._asked:
            self.cancel()
            self._asked = asked
            self._inquiry = judge.explanation(*asked, scene.setup) if asked else None
        if self._inquiry and self._inquiry.is_open:
            judge.update()

    def cancel(self) -> None:
        if self._inquiry:
            self._inquiry.withdraw()
        self._asked = self._inquiry = self.showing = None

    def start(self, play: Play) -> None:
        assert self.told is not None, "there is nothing to show yet"
        self.showing, self._is_second = Showing(self.told, play), False

    def stop(self) -> None:
        self.showing = None

    def press(self) -> None:
        if self.told and self.showing is None:
            self.start(self.told.best)
        elif self.told and self.showing and not self._is_second:
            self.showing, self._is_second = Showing(self.told, self.showing.rival), True
        else:
            self.stop()

    def play_on(self, scene: TableScene) -> None:
        """Take the next turn, if the table has been still for long enough."""
        is_still = scene.app.clock() >= scene.table.busy_until + _PAUSE
        if self.showing and not self.showing.is_over and is_still:
            scene.refresh()  # it may have only just gone back to the choice
            scene.refresh(self.showing.take_turn()[:1])

    def skips(self, scene: TableScene, action: Input) -> bool:
        """Go straight to the last turn on a click or Space, and return whether this was one."""
        pressed = isinstance(action, PointerDown) or action is Command.CONFIRM
        if not (pressed and self.showing) or self.showing.is_over or scene.app.controls.focused:
            return False
        while not self.showing.is_over:
            self.showing.take_turn()
        scene.table.skip()
        return True

    def marked(self, scene: TableScene, state: TableState) -> TableState:
        """Return the table's state, saying in its title that the deal is imagined if it is."""
        if self.showing is None:
            return state
        return replace(state, subtitle=scene.words("show.title"), arrows=(), rings=())
