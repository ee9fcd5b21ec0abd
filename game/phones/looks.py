"""What, besides the game, decides how a phone's page looks and reads."""

from typing import NamedTuple

from game.engine.setup import Setup
from game.storage.formats.preferences import Preferences
from game.text.translator import Translator

_NAME_IN_A_PHRASE = 14


class Looks(NamedTuple):
    """How a person likes things shown, unless their phone says otherwise."""

    language: str
    preferences: Preferences


class TableLooks(NamedTuple):
    """Each seat's colour and portrait, in the page's terms. There are none until it is drawn."""

    colours: tuple[str, ...] = ()
    faces: tuple[str, ...] = ()  # JPEG files, in base 64


def words_for(language: str, setup: Setup, seat: int | None) -> Translator:
    return Translator(language, setup.names, seat, _NAME_IN_A_PHRASE)
