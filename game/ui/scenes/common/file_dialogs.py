"""The file dialogs: one opens a file from anywhere on the computer, and one writes a file there.

They are put together from the list and the text field. pygame_gui's ready-made dialog has a fixed
size in pixels and a button that deletes any file, and it changes the whole program's locale.
"""

import os
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.saves import export
from game.saves.file_browser import FolderEntry, FolderListing, first_listing, listing_of
from game.ui.app import App
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GOLD
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.symbols import draw_folder
from game.ui.paint.text_sprites import drawable
from game.ui.scenes.common.dialogs import NoticeScene, confirm
from game.ui.scenes.common.page import add_empty_message
from game.ui.tween import Pose
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.list_models import ListPosition, ListRows
from game.ui.widgets.theme import (
    BUTTON_HEIGHT,
    BUTTON_WIDTH,
    CONTROL_HEIGHT,
    LABEL,
    SMALL_BUTTON_TEXT,
    TERM,
)

_ICON_WIDTH, _LABEL_WIDTH = 40, 250
_LONGEST_PATH, _LONGEST_FILE_NAME = 80, 40  # letters


class FileDialog(Dialog):
    """The usual places on the left, and on the right the files in one folder that have a suffix."""

    size = (1000, 650)
    rows_shown: int

    def __init__(self, app: App, title_key: str, suffix: str) -> None:
        super().__init__(app)
        self._title_key, self._suffix = title_key, suffix
        self._listing: FolderListing | None = None
        self._position = ListPosition(self.rows_shown)
        app.profile.disk.ask(partial(first_listing, app.profile.last_folder, suffix), self._show)

    def update(self) -> None:
        self.app.navigator.show_notice()

    @abstractmethod
    def _pick(self, file: Path) -> None:
        """Respond to a click on a file in the list."""

    def _add_browser(self, controls: Controls, rect: FRect) -> None:
        if (listing := self._listing) is None:
            return
        words, (places, right) = self.words, row(rect, [BUTTON_WIDTH, FILL], gap=20)
        self._add_places(controls, places, listing)
        top, contents = column(right, [CONTROL_HEIGHT, FILL])
        path, up = row(top, [FILL, 220])
        controls.label(_end_of(self.app.canvas, listing.folder, path.width), TERM, path)
        go_up = partial(self._go_to, listing.parent) if listing.parent else None
        controls.button(words("files.up"), up, go_up, size=SMALL_BUTTON_TEXT)
        if listing.entries:
            rows = ListRows(listing.entries, self._draw_entry, self._open, open_on_click=True)
            controls.scroll_list(contents, self._position, rows)
        elif listing.trouble:
            add_empty_message(controls, contents, words("files.unreadable", why=listing.trouble))
        else:
            add_empty_message(controls, contents, words("files.empty"))

    def _add_places(self, controls: Controls, rect: FRect, listing: FolderListing) -> None:
        places = listing.places
        for place, line in zip(places, column(rect, [CONTROL_HEIGHT] * len(places)), strict=True):
            label = self.words(f"files.{place.kind}", drive=place.path.drive).strip()
            look = ButtonStyle.CHOSEN if place.path == listing.folder else ButtonStyle.PLAIN
            controls.button(label, line, partial(self._go_to, place.path), look, SMALL_BUTTON_TEXT)

    def _draw_entry(self, canvas: Canvas, rect: FRect, entry: FolderEntry) -> None:
        icon, name = row(rect, [_ICON_WIDTH, FILL])
        if entry.is_folder:
            draw_folder(canvas, icon.center, GOLD)
        else:
            canvas.tiles([PlacedTile((5, 3), Pose(*icon.center, _ICON_WIDTH / 2))])
        shown = drawable(entry.path.name).strip() or self.words("stats.nameless")
        canvas.label(shown, LABEL, name)

    def _open(self, entry: FolderEntry) -> None:
        if entry.is_folder:
            self._go_to(entry.path)
        else:
            self._pick(entry.path)

    def _go_to(self, folder: Path) -> None:
        assert self._listing is not None, "there is nothing to choose a folder from"
        self.app.profile.last_folder = folder
        read = partial(listing_of, folder, self._listing.places, self._suffix)
        self.app.profile.disk.ask(read, self._show)

    def _show(self, listing: FolderListing) -> None:
        self._listing, self._position = listing, ListPosition(self.rows_shown)


class OpenFileScene(FileDialog):
    """Gives the file that is clicked to `take`."""

    rows_shown = 8

    def __init__(self, app: App, title_key: str, suffix: str, take: Callable[[Path], None]) -> None:
        super().__init__(app, title_key, suffix)
        self._take = take

    def build(self, controls: Controls, canvas: Canvas) -> None:
        body, footer = self.add_frame(controls, canvas, self.words(self._title_key))
        self._add_browser(controls, body)
        self.add_answers(controls, footer, (self.words("notice.cancel"), self.back), main=None)

    def _pick(self, file: Path) -> None:
        self._take(file)


class SaveAsScene(FileDialog):
    """Asks for a folder and a name. If writing there fails it stays open, for another folder."""

    rows_shown = 7

    def __init__(
        self,
        app: App,
        title_key: str,
        suffix: str,
        name: str,
        write: Callable[[Path], None],
        done: Callable[[Path], None],
    ) -> None:
        """Take `write` for the disk's thread, and `done` to close the dialog if that succeeds."""
        self._name, self._write, self._done = drawable(name)[:_LONGEST_FILE_NAME], write, done
        self._wants_cursor = False
        super().__init__(app, title_key, suffix)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words(self._title_key))
        folders, naming = column(body, [FILL, BUTTON_HEIGHT], gap=16)
        self._add_browser(controls, folders)
        label, field = row(naming, [_LABEL_WIDTH, FILL], gap=20)
        controls.label(words("files.name"), LABEL, label, "midright")
        hint = words("saves.name_hint")
        controls.field(
            self._name, hint, field, self._typed, longest=_LONGEST_FILE_NAME, selected=True
        )
        if self._wants_cursor:
            self._wants_cursor = False
            controls.start_typing()
        cancel, save = (words("notice.cancel"), self.back), (words("saves.save"), self._save)
        self.add_answers(controls, footer, cancel, save)

    def left_field(self, how: Command) -> None:
        if how is Command.CONFIRM:
            self._save()
        else:
            self.back()

    def _pick(self, file: Path) -> None:
        self._name = drawable(file.stem)[:_LONGEST_FILE_NAME]

    def _show(self, listing: FolderListing) -> None:
        """Show a folder. A click leaves the cursor in the name; the keyboard keeps its place."""
        super()._show(listing)
        self._wants_cursor = not self.app.controls.focus_shows

    def _typed(self, name: str) -> None:
        self._name = name

    def _save(self) -> None:
        app, words, name = self.app, self.words, export.file_name(self._name, self._suffix)
        if name is None:
            self._wants_cursor = True
            forbidden = " ".join(export.FORBIDDEN)
            app.push(NoticeScene(app, words("files.bad_name", forbidden=forbidden)))
        elif self._listing:
            path = self._listing.folder / name
            app.profile.disk.ask(partial(os.path.lexists, path), partial(self._confirm, path))

    def _confirm(self, path: Path, exists: bool) -> None:
        app, words, write = self.app, self.words, partial(self._write_to, path)
        if exists:
            question = words("files.exists", name=path.name)
            confirm(app, question, words("files.replace"), write)
        else:
            write()

    def _write_to(self, path: Path) -> None:
        self.app.profile.disk.ask(partial(self._write, path), lambda _: self._done(path))


def _end_of(canvas: Canvas, folder: Path, width: float) -> str:
    """Return as much of a path as fits. The end of a long one says more than its start."""
    path = str(folder)
    if canvas.text_width(path, TERM) < width:
        return path
    end = path[-_LONGEST_PATH:]
    while end and (excess := canvas.text_width(f"…{end}", TERM) - width) >= 0:
        end = end[1 + int(excess / canvas.text_size(TERM)) :]
    return f"…{end}"
