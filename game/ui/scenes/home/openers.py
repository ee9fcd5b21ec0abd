"""Opening the pages behind Home. Each is imported only then, so that launch is quicker."""

from game.ui.app import App


def open_play(app: App) -> None:
    from game.ui.scenes.setup.play import PlayScene

    app.push(PlayScene(app))


def open_club(app: App, game: str) -> None:
    from game.ui.scenes.club.club import ClubScene

    app.push(ClubScene(app, app.profile.tables.solo_player, game))


def open_learn(app: App) -> None:
    from game.ui.scenes.lessons.learn import LearnScene

    app.push(LearnScene(app))


def open_record(app: App) -> None:
    from game.ui.scenes.record.record import RecordScene

    app.push(RecordScene(app))


def open_players(app: App) -> None:
    from game.ui.scenes.people.person import ask_who_is_playing

    ask_who_is_playing(app)


def open_settings(app: App) -> None:
    from game.ui.scenes.settings.settings import SettingsScene

    app.push(SettingsScene(app))


def open_help(app: App, *, keys: bool = False) -> None:
    from game.ui.scenes.settings.help import HelpScene

    show = app.replace if isinstance(app.scene, HelpScene) else app.push
    show(HelpScene(app, keys=keys))
