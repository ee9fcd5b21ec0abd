"""The games on offer, by the name they have in a save."""

from game.engine.rules import Rules
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana

GAMES: dict[str, type[Rules]] = {Cuban.game: Cuban, Longana.game: Longana}
