"""What a scene tells the table to show."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol

from game.engine.actions import Play
from game.engine.tiles import Rack, RackOrder
from game.engine.view import View
from game.storage.formats.preferences import Preferences
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GOLD, Colour
from game.ui.players import Players
from game.ui.table.regions import Regions

if TYPE_CHECKING:
    from game.ui.table.snapshot import Snapshot


class Panel(Protocol):
    """A paper or card beside the felt. It must be a frozen value, as the state is."""

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None: ...


class Tone(Enum):
    """How loudly a caption speaks."""

    NEWS = auto()
    URGENT = auto()
    REFUSAL = auto()


class Caption(NamedTuple):
    """Something to tell, which takes the card's place for as long as it stands."""

    text: str
    tone: Tone = Tone.NEWS
    answered_by: int | None = None  # the zone that passed first, which is why a tile was refused


class Arrow(NamedTuple):
    """A move, drawn from the viewer's rack to where the tile would lie."""

    play: Play
    colour: Colour = GOLD
    label: str = ""


@dataclass(frozen=True, slots=True)
class TableState:
    """Everything that the table shows, apart from its own animation and the tile being handled."""

    view: View
    players: Players
    home: int  # the seat at the bottom; the viewer's rack is on the tray, whatever their seat
    regions: Regions
    preferences: Preferences

    rack_order: RackOrder = ()
    playable: bool = False  # whether the viewer's tiles can be handled, or only watched
    practice: bool = False
    title: str = ""  # in place of the game's name
    subtitle: str = ""  # in place of the hand's number and the target
    tally: tuple[int, ...] = ()  # games won tonight, for the score pad
    sleeping_face_up: Rack = ()
    seat_notes: tuple[str, ...] = ()  # by seat: a word for its plate, such as "away", or nothing
    sayings: tuple[tuple[int, str], ...] = ()  # words of the table that people have just said

    looking: int | None = None  # nobody is shown to be on turn while this seat looks
    covered_for: int | None = None  # the tray asks this seat to take the screen
    cue: str = ""  # how they do that
    reads: tuple[str, ...] = ()  # by seat: what its plays suggest, for Count and for pointing at it
    counts_out: bool = (
        False  # whether a finished hand's racks lie on the felt, in place of the line
    )

    pad_is_covered: bool = False  # whether the scene has a button in the score pad's place
    side_panel: Panel | None = None
    card: Panel | None = None  # at the bottom right
    card_has_buttons: bool = False  # whether the scene puts some at the card's foot
    caption: Caption | None = None
    arrows: tuple[Arrow, ...] = ()  # the keyboard starts from the first
    rings: tuple[str, ...] = ()  # named as in a lesson's `show`
