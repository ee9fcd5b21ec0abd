"""The names and faces of the players at a table."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from game.engine.setup import Setup
from game.storage.formats.preferences import Preferences
from game.text.translator import Translator
from game.ui.paint import portraits, text_sprites
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import Colour
from game.ui.tween import XY

_NAME_IN_A_PHRASE = 14  # letters: any more and a name crowds out what is said of it


@dataclass(frozen=True)
class Players:
    """A set-up as the screen shows it. `quiet` players make no table talk."""

    language: str
    setup: Setup
    quiet: bool = False

    @cached_property
    def words(self) -> Translator:
        names = [text_sprites.drawable(name) for name in self.setup.names]
        return Translator(self.language, names, self.setup.you, _NAME_IN_A_PHRASE)

    @cached_property
    def _faces(self) -> tuple[int, ...]:
        return portraits.cast(self.words.full_names)

    def is_computer(self, seat: int) -> bool:
        return not self.setup.seats[seat].is_human

    def talkers(self, preferences: Preferences) -> list[int]:
        seats = range(self.setup.rules.seats)
        talking = preferences.talk == "on" and not self.quiet
        return list(filter(self.is_computer, seats)) if talking else []

    def draw_face(self, canvas: Canvas, seat: int, at: XY, radius: float, rim: Colour) -> None:
        """The seat's portrait, which has a badge for as long as the computer plays it."""
        side, face = max(4, round(2 * radius * canvas.scale)), self._faces[seat]
        picture = portraits.portrait(face, side, rim, rim, computer=self.is_computer(seat))
        canvas.picture(picture, at)


# A scene asks for its players on every frame, and a translator is slow to make.
players_at = lru_cache(maxsize=4)(Players)
