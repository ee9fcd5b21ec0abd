"""The people and computer players at a table, as the screen shows them."""

from game.ai.levels import default_level
from game.engine.rules import Rules
from game.engine.setup import HUMAN, Seat, Setup
from game.profile.profile import Profile
from game.storage.formats.preferences import Preferences
from game.text.translator import Translator
from game.ui.paint import portraits, text_sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, Colour
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY

_NAME_IN_A_PHRASE = 14  # letters: any more and a name crowds out what is said of it


class Players:
    def __init__(self, language: str, setup: Setup, *, quiet: bool = False) -> None:
        self.setup, self._quiet = setup, quiet
        names = [text_sprites.drawable(name) for name in setup.names]
        self.words = Translator(language, names, setup.you, _NAME_IN_A_PHRASE)
        self._faces = portraits.cast(self.words.full_names)

    @classmethod
    def for_a_lesson(cls, profile: Profile, rules: Rules) -> "Players":
        seats = (Seat("", HUMAN), *[Seat("", default_level(rules.game))] * (rules.seats - 1))
        return cls(profile.language, profile.named(Setup(rules, seats)), quiet=True)

    def speaking(self, language: str) -> "Players":
        return Players(language, self.setup, quiet=self._quiet)

    def is_computer(self, seat: int) -> bool:
        return not self.setup.seats[seat].is_human

    def talkers(self, preferences: Preferences) -> list[int]:
        seats = range(self.setup.rules.seats)
        talking = preferences.talk == "on" and not self._quiet
        return list(filter(self.is_computer, seats)) if talking else []

    def draw_face(self, canvas: Canvas, seat: int, at: XY, radius: float, rim: Colour) -> None:
        """A portrait for the computer, and an initial for a person."""
        if self.is_computer(seat):
            side = max(4, round(2 * radius * canvas.scale))
            canvas.picture(portraits.portrait(self._faces[seat], side, rim), at)
        else:
            canvas.disc(at, radius, COFFEE, rim)
            initial = self.words.full_names[seat][0].upper()
            canvas.text(initial, TextStyle(radius, rim, "Bold"), (at[0], at[1] - 1))
