"""The base class of every screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.engine.rules import Rules
from game.storage.formats.preferences import Preferences
from game.text.translator import Translator
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.tween import LONG_AGO
from game.ui.widgets.controls import Controls

if TYPE_CHECKING:
    from game.ui.app import App


class Scene(ABC):
    """One screen. Only the scene on top is given input and time."""

    overlay = False  # whether the nearest full scene below shows through

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def words(self) -> Translator:
        return self.app.profile.words

    @property
    def preferences(self) -> Preferences:
        """What it is drawn with."""
        return self.app.profile.preferences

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

    def handle(self, action: Input) -> None:
        if action is Command.CANCEL:
            self.back()
        elif isinstance(action, Command):
            self.app.controls.command(action)

    def back(self) -> None:
        self.app.pop()

    def left_field(self, how: Command) -> None:
        """Enter or Escape has ended the typing. Enter goes on to the next control."""
        if how is Command.CONFIRM:
            self.app.controls.command(Command.NEXT)

    def update(self) -> None:  # noqa: B027 - most scenes don't change by themselves
        """Let time pass."""

    def covered(self) -> None:  # noqa: B027
        """Another scene has come on top."""

    def uncovered(self) -> None:  # noqa: B027
        """The scene that was on top of this one has closed."""

    def moving_until(self) -> float:
        """The picture changes with time up to this moment."""
        return LONG_AGO
