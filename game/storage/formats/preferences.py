"""The preferences: how a person likes the table to look and play. None changes the rules.

A field of `Preferences` is the one declaration of a preference. The settings file and the settings
page both follow from it; it needs only its phrases, under `preference.NAME`.
"""

from dataclasses import asdict, dataclass, fields, replace
from enum import StrEnum, auto
from typing import Annotated, Any, Literal, get_args

from game.storage import validation


class Section(StrEnum):
    """The page of the settings that a preference is on."""

    MAIN = auto()  # what most people change
    LOOKS = auto()
    PLAY = auto()
    AIDS = auto()


TileStyle = Literal["coloured", "black", "numerals", "cards"]
TextSize = Literal["normal", "large", "largest"]
ComputerPace = Literal["relaxed", "normal", "brisk"]
AnimationSpeed = Literal["slow", "normal", "fast"]
Volume = Literal["off", "soft", "normal", "loud"]
Offered = Literal["alone", "always", "never"]


@dataclass(frozen=True, slots=True)
class Preferences:
    """Every preference, with its choices, its place and its usual value."""

    tiles: Annotated[TileStyle, Section.MAIN] = "coloured"
    marking: Annotated[Literal["marked", "unmarked"], Section.PLAY] = "marked"
    passing: Annotated[Literal["automatic", "by_hand"], Section.PLAY] = "automatic"
    only_play: Annotated[Literal["by_hand", "automatic"], Section.PLAY] = "by_hand"
    undo: Annotated[Offered, Section.PLAY] = "alone"
    pace: Annotated[ComputerPace, Section.MAIN] = "normal"
    animation: Annotated[AnimationSpeed, Section.LOOKS] = "normal"
    motion: Annotated[Literal["full", "reduced"], Section.LOOKS] = "full"
    window: Annotated[Literal["windowed", "full_screen"], Section.LOOKS] = "windowed"
    text: Annotated[TextSize, Section.MAIN] = "normal"
    volume: Annotated[Volume, Section.MAIN] = "normal"
    talk: Annotated[Literal["on", "off"], Section.LOOKS] = "on"
    guide: Annotated[Literal["on", "off"], Section.AIDS] = "on"
    memory: Annotated[Literal["on", "off"], Section.AIDS] = "on"
    hints: Annotated[Offered, Section.AIDS] = "alone"
    tutor: Annotated[Offered, Section.AIDS] = "never"
    counting: Annotated[Offered, Section.AIDS] = "alone"
    planner: Annotated[Offered, Section.AIDS] = "alone"
    estimates: Annotated[Literal["off", "on"], Section.AIDS] = "off"
    speech: Annotated[Literal["reader", "off", "calls", "everything"], Section.MAIN] = "reader"

    def with_choice(self, name: str, value: str) -> "Preferences":
        """Return these preferences with one changed, whose name is known only at run time.

        Elsewhere use `replace`, which mypy checks.
        """
        if value not in CHOICES[name]:
            raise ValueError(f"{value!r} is not a choice for {name}")
        change: dict[str, Any] = {name: value}
        return replace(self, **change)


_DECLARED = {field.name: get_args(field.type) for field in fields(Preferences)}
CHOICES: dict[str, tuple[str, ...]] = {
    name: get_args(choices) for name, (choices, _) in _DECLARED.items()
}


def preferences_in(section: Section) -> list[str]:
    return [name for name, (_, place) in _DECLARED.items() if place is section]


def is_offered(preference: Offered, people: int) -> bool:
    """Return whether an aid, such as undo, that is set this way is offered to that many people."""
    return (preference == "always" and people > 0) or (preference == "alone" and people == 1)


def write_preferences(preferences: Preferences, stored: dict[str, Any]) -> dict[str, Any]:
    """Return the preferences as JSON, written over those that were `stored`.

    A preference or choice that only a later release knows stays, until another is chosen.
    """
    written, before = asdict(preferences), asdict(read_preferences(stored))
    changed = {name: value for name, value in written.items() if value != before[name]}
    return (stored or written) | changed


def read_preferences(stored: object) -> Preferences:
    """Return the stored preferences. One that is missing or unknown gets its usual value."""
    given = validation.typed(stored, dict, "preferences")
    preferences = Preferences()
    for name, choices in CHOICES.items():
        if (value := validation.keyword(str(given.get(name)))) in choices:
            preferences = preferences.with_choice(name, value)
    return preferences
