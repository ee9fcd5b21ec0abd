"""The games on offer, by the name they have in a save."""

from game.engine.cuban import Cuban
from game.engine.longana import Longana
from game.engine.rules import Rules

GAMES: dict[str, type[Rules]] = {Cuban.game: Cuban, Longana.game: Longana}
