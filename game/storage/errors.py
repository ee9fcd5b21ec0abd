"""What can be wrong with a file, as codes with arguments. `game.text` puts them into words."""

from collections.abc import Mapping
from enum import StrEnum, auto

from game.engine.refusals import Refusal


class Fault(StrEnum):
    """The code of something wrong with a file. Each has a phrase `fault.CODE`."""

    UNREADABLE = auto()
    UNWRITABLE = auto()
    EMPTY = auto()
    TOO_BIG = auto()
    TOO_DEEP = auto()
    NOT_JSON = auto()
    COMMENT = auto()
    TRAILING_COMMA = auto()
    NUMBER_TOO_LONG = auto()
    REPEATED_KEY = auto()
    WRONG_FORMAT = auto()
    NEWER_VERSION = auto()
    MISSING = auto()
    NOT_OBJECT = auto()
    NOT_LIST = auto()
    NOT_TEXT = auto()
    NOT_NUMBER = auto()
    NOT_A_CHOICE = auto()
    NOT_A_SEAT = auto()
    BAD_TILE = auto()
    BAD_MOVE = auto()
    BAD_MOVE_OF = auto()
    NOT_A_PLACE = auto()
    CANNOT_COVER = auto()
    UNKNOWN_RACK = auto()
    NOT_DEALT = auto()
    NO_OPENER = auto()
    NOT_AN_OPENER = auto()
    AMBIGUOUS_OPENER = auto()
    TOO_MANY_HANDS = auto()
    NOT_A_BACKUP = auto()
    # On the command line, with no file to read.
    NO_FILE_MATCHES = auto()
    NO_INPUT = auto()
    # Sound in itself, but not what the command needs.
    GAME_IS_OVER = auto()
    BETWEEN_HANDS = auto()
    OTHER_CONTEST = auto()
    NO_PARTNERS = auto()


class FileError(Exception):
    """A file that can't be used: malformed (a `Fault`) or against the rules (a `Refusal`).

    The reader fills in `hand` and `move`, or `seat`, all counted from 1, and the seats'
    `names` as it learns them. A `note` is the key and the blanks of a phrase that explains it.
    """

    def __init__(self, cause: Fault | Refusal, **args: object) -> None:
        super().__init__(cause, args)
        self.key = f"refusal.{cause.reason}" if isinstance(cause, Refusal) else f"fault.{cause}"
        self.details: Mapping[str, object] = cause.args if isinstance(cause, Refusal) else args
        self.hand: int | None = None
        self.move: int | None = None
        self.seat: int | None = None
        self.names: tuple[str, ...] = ()
        self.note: tuple[str, Mapping[str, object]] | None = None

    @property
    def is_damage(self) -> bool:
        """Whether the file is damaged. A locked one, or one from a later release, may not be."""
        return self.key not in (f"fault.{Fault.UNREADABLE}", f"fault.{Fault.NEWER_VERSION}")

    @property
    def is_absence(self) -> bool:
        """Whether there is simply no such file."""
        return isinstance(self.__cause__, FileNotFoundError | NotADirectoryError)
