"""Walking through the computer's folders, to find a save or a place for one."""

import os
import string
import sys
from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple

from game.profile.export import SUFFIX


class PlaceKind(StrEnum):
    """What a starting place is. Each has a phrase under `files`."""

    HOME = auto()
    DESKTOP = auto()
    DOCUMENTS = auto()
    DOWNLOADS = auto()
    DISK = auto()


class Place(NamedTuple):
    """A folder that is one click away."""

    kind: PlaceKind
    path: Path


class FolderEntry(NamedTuple):
    """A folder or a save, in the folder being shown."""

    path: Path
    is_folder: bool


def usual_places() -> list[Place]:
    """The player's own folders, and then the disks."""
    home = Path.home()
    inside = (PlaceKind.DESKTOP, PlaceKind.DOCUMENTS, PlaceKind.DOWNLOADS)
    drives = [f"{letter}:/" for letter in string.ascii_uppercase]
    places = [
        Place(PlaceKind.HOME, home),
        *(Place(kind, home / kind.title()) for kind in inside),
        *(Place(PlaceKind.DISK, Path(d)) for d in (drives if sys.platform == "win32" else ["/"])),
    ]
    return [place for place in places if _is_folder(place.path)]


class FileBrowser:
    """One folder at a time, with its subfolders and saves. It never goes above all the places."""

    def __init__(self, start: Path | None = None) -> None:
        self.places = usual_places()
        self.go_to(start if start and _is_folder(start) else self.places[0].path)

    @property
    def parent(self) -> Path | None:
        above = self.folder.parent
        allowed = any(above.is_relative_to(place.path) for place in self.places)
        return above if allowed and above != self.folder else None

    def go_to(self, folder: Path) -> None:
        """A folder that can't be read has no `entries`, and the system's reason in `trouble`."""
        self.folder = folder
        self.entries: list[FolderEntry] = []
        self.trouble: str | None = None
        try:
            self.entries = _list(folder)
        except OSError as error:
            self.trouble = error.strerror or str(error)

    def has(self, name: str) -> bool:
        """Whether writing a file of this name here would replace something."""
        return os.path.lexists(self.folder / name)


def _list(folder: Path) -> list[FolderEntry]:
    """Folders first, each kind in alphabetical order, and nothing hidden."""
    entries = []
    with os.scandir(folder) as found:
        for each in found:
            with suppress(OSError):  # a link that leads nowhere, or somewhere forbidden
                is_save = each.name.lower().endswith(SUFFIX) and each.is_file()
                if not each.name.startswith(".") and (is_save or each.is_dir()):
                    entries.append(FolderEntry(Path(each.path), is_folder=not is_save))
    return sorted(entries, key=lambda entry: (not entry.is_folder, entry.path.name.casefold()))


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
