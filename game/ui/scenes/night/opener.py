"""The way into a night from Home. The page is imported only then, so that launch is quicker."""

from game.saves.saved_games import SavedGameEntry
from game.ui.app import App


def open_night(app: App, unfinished: SavedGameEntry | None) -> None:
    """Go to the night's next table, which offers to go on with an `unfinished` game."""
    from game.ui.scenes.night.night import NightScene

    app.push(NightScene(app, unfinished))
