"""Walking through the computer's folders, to find a file or a place for one.

The functions are for the disk's thread.
"""

import os
import string
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple


class ShortcutKind(StrEnum):
    """What a starting place is. Each has a phrase under `files`."""

    HOME = auto()
    DESKTOP = auto()
    DOCUMENTS = auto()
    DOWNLOADS = auto()
    DISK = auto()


class Shortcut(NamedTuple):
    """A folder that is one click away."""

    kind: ShortcutKind
    path: Path


class FolderEntry(NamedTuple):
    """A folder or a file, in the folder being shown."""

    path: Path
    is_folder: bool


def usual_places() -> list[Shortcut]:
    """Return the player's own folders, and then the disks."""
    home = Path.home()
    inside = (ShortcutKind.DESKTOP, ShortcutKind.DOCUMENTS, ShortcutKind.DOWNLOADS)
    drives = [f"{letter}:/" for letter in string.ascii_uppercase]
    places = [
        Shortcut(ShortcutKind.HOME, home),
        *(Shortcut(kind, home / kind.title()) for kind in inside),
        *(
            Shortcut(ShortcutKind.DISK, Path(d))
            for d in (drives if sys.platform == "win32" else ["/"])
        ),
    ]
    return [place for place in places if _is_folder(place.path)]


@dataclass(frozen=True, slots=True)
class FolderListing:
    """One folder's subfolders and files, and the places to go to from it."""

    places: Sequence[Shortcut]
    folder: Path
    entries: Sequence[FolderEntry] = ()
    trouble: str | None = None  # the system's reason, if the folder can't be read

    @property
    def parent(self) -> Path | None:
        """The folder above this one, unless that is above all the places."""
        above = self.folder.parent
        allowed = any(above.is_relative_to(place.path) for place in self.places)
        return above if allowed and above != self.folder else None


def first_listing(start: Path | None, suffix: str) -> FolderListing:
    """List that folder if it is still there, or else the player's own."""
    places = usual_places()
    return listing_of(start if start and _is_folder(start) else places[0].path, places, suffix)


def listing_of(folder: Path, places: Sequence[Shortcut], suffix: str) -> FolderListing:
    try:
        return FolderListing(places, folder, _list(folder, suffix))
    except OSError as error:
        return FolderListing(places, folder, trouble=error.strerror or str(error))


def _list(folder: Path, suffix: str) -> list[FolderEntry]:
    """List the folders and then the files of one kind, in alphabetical order, but none hidden."""
    entries = []
    with os.scandir(folder) as found:
        for each in found:
            with suppress(OSError):  # a link that leads nowhere, or somewhere forbidden
                is_wanted = each.name.lower().endswith(suffix) and each.is_file()
                if not each.name.startswith(".") and (is_wanted or each.is_dir()):
                    entries.append(FolderEntry(Path(each.path), is_folder=not is_wanted))
    return sorted(entries, key=lambda entry: (not entry.is_folder, entry.path.name.casefold()))


def _is_folder(path: Path) -> bool:
    with suppress(OSError):
        return path.is_dir()
    return False
