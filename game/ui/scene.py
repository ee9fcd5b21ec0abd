"""The base class of every screen."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from game.engine.rules import Rules
from game.text.translator import Translator
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.tween import LONG_AGO
from game.ui.widgets.controls import Controls

if TYPE_CHECKING:
    from game.ui.app import App


class Scene(ABC):
    """One screen. Only the scene on top has controls, input and time."""

    overlay = False  # whether the nearest full scene below shows through

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def words(self) -> Translator:
        return self.app.profile.words

    @property
    def rules(self) -> Rules | None:
        """Of the game that this scene is about, if any."""
        return None

    @abstractmethod
    def build(self, controls: Controls, canvas: Canvas) -> None:
        """Add the controls. Called on coming to the top, after a resize, and on `App.rebuild`."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def handle(self, action: Input) -> None:
        if action is Command.CANCEL:
            self.back()
        elif isinstance(action, Command):
            self.app.controls.command(action)

    def back(self) -> None:
        self.app.pop()

    def left_field(self, how: Command) -> None:  # noqa: B027
        """Enter or Escape has ended the typing."""

    def update(self) -> None:  # noqa: B027 - most scenes don't change by themselves
        """Let time pass."""

    def covered(self) -> None:  # noqa: B027
        """Another scene has come on top."""

    def moving_until(self) -> float:
        """The picture changes with time up to this moment."""
        return LONG_AGO
