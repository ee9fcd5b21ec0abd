"""What the stack of scenes asks of each thing on it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.engine.rules import Rules
from game.storage.formats.preferences import Preferences
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas, Written, lines_of
from game.ui.reading.telling import Telling
from game.ui.tween import LONG_AGO
from game.ui.widgets.controls import Controls


class Screen(ABC):
    """One screen, as `App` sees it. Only the one on top is given input and time."""

    overlay = False  # whether the nearest full screen below shows through

    @property
    @abstractmethod
    def preferences(self) -> Preferences:
        """The preferences that it is drawn with."""

    @property
    def rules(self) -> Rules | None:
        """The rules of the game that this scene is about, if any."""
        return None

    @abstractmethod
    def build(self, controls: Controls, canvas: Canvas) -> None:
        """Lay out the controls, labels and pictures.

        Called on coming to the top, after any control is used, and on `App.rebuild`. A change of
        window size, language or preferences calls it too, even on a scene under a dialog.
        """

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw what lies under the things that `build` laid out."""

    @abstractmethod
    def handle(self, action: Input) -> None:
        """Respond to input that no control has used."""

    @abstractmethod
    def left_field(self, how: Command) -> None:
        """Respond to Enter or Escape, which has ended the typing."""

    def tell(self, loose: Sequence[Written]) -> Telling:
        """Say what is on the screen, given the text that was drawn apart from the controls'."""
        lines = tuple(lines_of(loose))
        return Telling(lines, lines)

    def update(self) -> None:  # noqa: B027 - most scenes don't change by themselves
        """Let time pass."""

    def covered(self) -> None:  # noqa: B027
        """Respond to another screen's coming on top."""

    def uncovered(self) -> None:  # noqa: B027
        """Respond to the closing of the screen that was on top of this one."""

    def moving_until(self) -> float:
        """Return the moment up to which the picture changes with time."""
        return LONG_AGO
