"""Remembering the window's size and place between runs."""

from contextlib import suppress
from pathlib import Path

from game.storage.errors import FileError
from game.storage.formats.window_place import WindowPlace, read_place, write_place
from game.storage.json_files import as_json, read_json, write_bytes
from game.storage.later_releases import is_from_later_release


class WindowMemory:
    """The window's last place. Losing it costs the player nothing, so no failure is reported."""

    def __init__(self, folder: Path) -> None:
        self._file, self._writable = folder / "window.json", True
        self.place: WindowPlace | None = None
        try:
            self.place = read_place(read_json(self._file))
        except FileError as error:
            self._writable = not is_from_later_release(error)

    def remember(self, place: WindowPlace) -> None:
        if self._writable and place != self.place:
            with suppress(FileError):
                write_bytes(self._file, as_json(write_place(place)), durably=False)
