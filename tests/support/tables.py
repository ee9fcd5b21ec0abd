"""A table on its own, with no scene or program around it."""

from game.storage.formats.preferences import Preferences
from game.ui.players import Players
from game.ui.table.regions import Regions
from game.ui.table.state import TableState
from tests.support.games import setup_of


def state_of(view, size=(1280, 720), scale=1, **extras):
    players = Players("en", setup_of(view.rules))
    regions = Regions(size, scale, view.rules)
    return TableState(view, players, 0, regions, Preferences(), **extras)
