"""The list of the regulars, with their names and strengths. It loads no numpy."""

from typing import NamedTuple

from game.ai.regulars.calibration import shipped_calibration
from game.ai.variants import has_model
from game.engine.setup import Regular, Seat


class Listing(NamedTuple):
    """What is said of a regular wherever they are listed."""

    player: Regular
    name: str
    points: float  # that a Cuban pair of them gains a hand on `botagorda`


_ACCENTED = {Regular.PEPIN: "Pepín", Regular.LAZARO: "Lázaro"}


def name_of(regular: Regular) -> str:
    """Return the regular's name, which is the same in every language."""
    return _ACCENTED.get(regular, regular.title())


def regular_in(seat: Seat) -> Regular | None:
    """Return the regular who sits there as themselves, or None.

    One who has taken the place of a person who has left doesn't count.
    """
    if not isinstance(seat.player, Regular):
        return None
    return seat.player if not seat.name or regular_named(seat.name) is seat.player else None


def regular_named(name: str) -> Regular | None:
    """Return the regular with this name, or None.

    A final " 2" is ignored, since a regular is numbered at a table where a person has their name.
    """
    return next((each for each in Regular if name_of(each) == name.removesuffix(" 2")), None)


def listings() -> dict[Regular, Listing]:
    """Return the listing of every regular, weakest first."""
    points = shipped_calibration().points
    return {regular: Listing(regular, name_of(regular), points[regular]) for regular in Regular}


def regulars_for(game: str) -> tuple[Regular, ...]:
    """Return the regulars who can play this game, weakest first. They all need its model."""
    return tuple(Regular) if has_model(game) else ()
