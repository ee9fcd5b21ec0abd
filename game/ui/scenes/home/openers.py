"""Opening the pages behind the main menu. Each is imported only then, so that launch is quicker."""

from game.saves.saved_games import SavedGameEntry
from game.ui.app import App


def open_setup(app: App, game: str) -> None:
    from game.ui.scenes.setup.setup import SetupScene

    app.push(SetupScene(app, game))


def open_night(app: App, unfinished: SavedGameEntry | None) -> None:
    """Go to the night's next table, by way of who is here if it hasn't begun."""
    from game.ui.scenes.night.night import NightScene
    from game.ui.scenes.people.people import WhoIsHereScene

    if app.profile.tonight.has_begun:
        app.push(NightScene(app, unfinished))
    else:
        app.push(WhoIsHereScene(app, done=lambda: app.push(NightScene(app))))


def open_people(app: App) -> None:
    from game.ui.scenes.people.people import PeopleScene

    app.push(PeopleScene(app))


def open_saves(app: App) -> None:
    from game.ui.scenes.saves.saved_games import SavedGamesScene

    app.push(SavedGamesScene(app))


def open_statistics(app: App) -> None:
    from game.ui.scenes.people.statistics import StatisticsScene

    app.push(StatisticsScene(app))


def open_settings(app: App) -> None:
    from game.ui.scenes.settings.settings import SettingsScene

    app.push(SettingsScene(app))


def open_help(app: App, *, keys: bool = False) -> None:
    from game.ui.scenes.settings.help import HelpScene

    show = app.replace if isinstance(app.scene, HelpScene) else app.push
    show(HelpScene(app, keys=keys))
