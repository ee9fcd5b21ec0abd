"""Saving everything to one file, restoring it, and the question asked before anything is lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.storage import archive
from game.storage.errors import FileError
from game.ui.app import App
from game.ui.paint.text_sprites import drawable
from game.ui.scenes.common.dialogs import NoticeScene, confirm, nothing
from game.ui.scenes.common.file_dialogs import OpenFileScene, SaveAsScene
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BODY, BUTTON_HEIGHT, HEADING, LINE, TERM, WIDE_GAP

_WIDTH, _NOTE_HEIGHT = 960, 130


def add_backups(app: App, controls: Controls, rect: FRect) -> None:
    """Lay out the tab of the settings that says where everything is kept, and moves it."""
    words = app.profile.words

    def tell(path: Path) -> None:
        app.replace(NoticeScene(app, words("data.saved", file=path)))

    heights = [BUTTON_HEIGHT + _NOTE_HEIGHT, LINE + 8, FILL]
    both, heading, folder = column(centred(rect, _WIDTH, rect.height - 2 * LINE), heights)
    actions = {"save": partial(save_everything, app, tell), "restore": partial(_pick_backup, app)}
    for (key, press), half in zip(actions.items(), row(both, 2, 2 * WIDE_GAP), strict=True):
        button, note = column(half, [BUTTON_HEIGHT, FILL])
        controls.button(words(f"data.{key}"), button, press)
        controls.paragraph(words(f"data.{key}_note"), BODY, note)
    controls.label(words("data.folder"), HEADING, heading)
    controls.paragraph(drawable(str(app.profile.real_folder)), TERM, folder)


def save_everything(app: App, done: Callable[[Path], None]) -> None:
    """Ask where to write the backup. Once it is written, `done` closes the dialog."""
    profile = app.profile
    name, write = (
        f"Doble Nueve {profile.now():%Y-%m-%d}",
        partial(archive.write_archive, profile.store),
    )
    app.push(SaveAsScene(app, "data.save", archive.SUFFIX, name, write, done))


def _pick_backup(app: App) -> None:
    def ask(path: Path) -> None:
        words, restore = app.profile.words, partial(app.navigator.restore, path)
        question = words("data.restore_question", name=drawable(path.name))
        confirm(app, question, words("data.restore_deed"), restore)

    app.push(OpenFileScene(app, "data.restore_title", archive.SUFFIX, ask))


def ask_before_losing(app: App, trouble: FileError, go_on: Callable[[], None]) -> None:
    """Say that going on would lose what couldn't be written. Enter and Escape both go back."""

    def go_on_saved(_: Path) -> None:
        app.pop()
        go_on()

    words = app.profile.words
    question = words("data.unsaved", cause=words.file_error(trouble))
    if isinstance(app.scene, NoticeScene) and app.scene.notice == question:
        app.pop()  # the window's close button can be pressed again
    answers: dict[str, Callable[[], None]] = {
        "notice.cancel": nothing,
        "data.to_a_file": partial(save_everything, app, go_on_saved),
        "data.lose": go_on,
    }
    app.push(NoticeScene(app, question, *((words(k), do) for k, do in answers.items()), main=0))
