"""The base class of every screen."""

from game.storage.formats.preferences import Preferences
from game.text.translator import Translator
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.screen import Screen


class Scene(Screen):
    """A screen that has the app to hand, and that Escape closes."""

    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def words(self) -> Translator:
        return self.app.profile.words

    @property
    def preferences(self) -> Preferences:
        return self.app.profile.preferences

    def handle(self, action: Input) -> None:
        if action is Command.CANCEL:
            self.back()
        elif isinstance(action, Command):
            self.app.controls.command(action)

    def back(self) -> None:
        self.app.pop()

    def left_field(self, how: Command) -> None:
        """Go on to the next control, if it was Enter that ended the typing."""
        if how is Command.CONFIRM:
            self.app.controls.command(Command.NEXT)
