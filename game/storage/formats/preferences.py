"""How a person likes the table. None of it changes the rules."""

from dataclasses import dataclass

from game.storage import validation

_AN_AID = ("alone", "always", "never")
CHOICES = {
    "tiles": ("coloured", "black", "numerals", "cards"),
    "marking": ("marked", "unmarked"),
    "passing": ("automatic", "by_hand"),
    "undo": _AN_AID,
    "pace": ("relaxed", "normal", "brisk"),
    "animation": ("slow", "normal", "fast"),
    "motion": ("full", "reduced"),
    "window": ("windowed", "full_screen"),
    "text": ("normal", "large"),
    "volume": ("off", "soft", "normal", "loud"),
    "talk": ("on", "off"),
    "guide": ("on", "off"),
    "hints": _AN_AID,
    "counting": _AN_AID,
    "planner": _AN_AID,
    "estimates": ("off", "on"),
}


@dataclass(frozen=True, slots=True)
class Preferences:
    tiles: str = "coloured"
    marking: str = "marked"
    passing: str = "automatic"
    undo: str = "alone"
    pace: str = "normal"
    animation: str = "normal"
    motion: str = "full"
    window: str = "windowed"
    text: str = "normal"
    volume: str = "normal"
    talk: str = "on"
    guide: str = "on"
    hints: str = "alone"
    counting: str = "alone"
    planner: str = "alone"
    estimates: str = "off"

    def offers(self, aid: str, people: int) -> bool:
        """Whether a table with that many people has undo, hints, counting or the planner."""
        preferences = getattr(self, aid)
        return people > 0 and (preferences == "always" or (preferences == "alone" and people == 1))


def read_preferences(stored: object) -> Preferences:
    """A choice that this release doesn't offer gives the usual one, and costs no other."""
    given = validation.typed(stored, dict, "preferences")
    chosen = {name: validation.keyword(str(given.get(name))) for name in CHOICES}
    return Preferences(**{name: value for name, value in chosen.items() if value in CHOICES[name]})
