"""The layout of each game, by the name that the game has in a save."""

from game.layout.table_plan import Layout
from game.layout.variants.cuban import bending_line
from game.layout.variants.longana import zones_around_the_double

LAYOUTS: dict[str, Layout] = {"cuban": bending_line, "longana": zones_around_the_double}
