"""The list of the regulars, with their names and strengths. It loads no numpy."""

from typing import NamedTuple

from game.ai.variants import has_model
from game.engine.setup import Regular


class Listing(NamedTuple):
    """What is said of a regular wherever they are listed."""

    player: Regular
    name: str
    points: float  # that a Cuban pair of them gains a hand on `botagorda`


_ACCENTED = {Regular.PEPIN: "Pepín", Regular.LAZARO: "Lázaro"}
_POINTS = (-4.0, -2.0, 0.0, 2.0, 4.0, 6.0, 8.0, 10.0, 11.5, 13.0, 14.5, 16.4)


def name_of(regular: Regular) -> str:
    """The regular's name, which is the same in every language."""
    return _ACCENTED.get(regular, regular.title())


def listings() -> dict[Regular, Listing]:
    """Every regular, weakest first."""
    pairs = zip(Regular, _POINTS, strict=True)
    return {regular: Listing(regular, name_of(regular), points) for regular, points in pairs}


def regulars_for(game: str) -> tuple[Regular, ...]:
    """The regulars who can play this game, weakest first. They all need its model."""
    return tuple(Regular) if has_model(game) else ()
