"""The roster: the people who play at this computer, and how each likes to look and to see."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property

from game.storage.formats.preferences import Preferences, TextSize, TileStyle
from game.text.names import clean
from game.text.translator import UNNAMED


class OwnColour(StrEnum):
    """A colour that a person can choose, by its name in the database."""

    GOLD = auto()
    BLUE = auto()
    PINK = auto()
    VIOLET = auto()
    GREEN = auto()
    ORANGE = auto()


@dataclass(frozen=True, slots=True)
class Member:
    """A person on the roster. Whatever is None goes by their seat, their name or the settings."""

    name: str  # empty for someone who has played alone and given none
    colour: OwnColour | None = None
    face: int | None = None
    tiles: TileStyle | None = None
    text: TextSize | None = None

    def preferences(self, usual: Preferences) -> Preferences:
        if self.tiles is None and self.text is None:
            return usual
        return replace(usual, tiles=self.tiles or usual.tiles, text=self.text or usual.text)


@dataclass(frozen=True, eq=False)
class Roster:
    """Everyone, in the order of their names, and the present names of those who were renamed."""

    members: tuple[Member, ...] = ()
    renamed: Mapping[str, str] = field(default_factory=dict)  # by the key of an earlier name

    @property
    def named(self) -> list[Member]:
        return [member for member in self.members if member.name]

    @property
    def least_used_colour(self) -> OwnColour:
        used = Counter(member.colour for member in self.members)
        return min(OwnColour, key=used.__getitem__)

    def has(self, name: str) -> bool:
        return person_key(name) in self._by_key

    def present_name(self, name: str) -> str:
        return self.renamed.get(person_key(name), name)

    def member(self, name: str) -> Member:
        """Whoever has or had that name. A stranger has made no choices."""
        return self._by_key.get(person_key(self.present_name(name))) or Member(name)

    @cached_property
    def _by_key(self) -> dict[str, Member]:
        return {person_key(member.name): member for member in self.members}


def listed_name(name: str) -> str:
    """A name as the roster and the statistics have it."""
    return "" if name in UNNAMED else clean(name)


def person_key(name: str) -> str:
    """The same for "ana" and "Ana"."""
    return listed_name(name).casefold()
