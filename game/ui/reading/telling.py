"""What a screen has to say, in the forms that speech and the largest text both take."""

from typing import NamedTuple

from game.ui.inputs import Command
from game.ui.tween import XY


class Choice(NamedTuple):
    """Something that can be pressed. Its `action` is a click at that place, or that key."""

    label: str
    action: XY | Command | None  # None when it is disabled
    note: str = ""
    group: str = ""  # the name of the setting that it is a value of
    is_chosen: bool = False
    is_main: bool = False
    has_focus: bool = False
    control_height: int = 0  # which tells one set of choices, such as a page's tabs, from the next


class OpenEnd(NamedTuple):
    """An end of the line, or of a zone. Before the lead there is one, with no number."""

    number: int | None
    caption: str
    at: XY
    takes_the_tile: bool  # the one that is picked
    is_aimed_at: bool


class RackTile(NamedTuple):
    """One of the viewer's tiles."""

    halves: tuple[int, int]
    at: XY
    is_dim: bool
    is_picked: bool


class TableFacts(NamedTuple):
    """All that somebody needs of the table to take their turn."""

    turn: str
    ends: tuple[OpenEnd, ...]
    last_turns: tuple[str, ...]
    score: str
    rack: tuple[RackTile, ...]
    uncover: Choice | None  # while the rack waits for its owner to take the screen


class Telling(NamedTuple):
    """What a screen tells, apart from its controls."""

    lines: tuple[str, ...]
    aloud: tuple[str, ...]  # what speech says in their place, which others may overhear
    in_hand: str = ""  # the tile that is picked, for speech
    table: TableFacts | None = None
