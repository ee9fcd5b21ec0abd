"""Saving a whole data folder to one file, and making a data folder from such a file."""

import json
import os
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from io import BytesIO
from pathlib import Path

from game.storage import validation
from game.storage.database import copies, damage, schema
from game.storage.database.database import FILE_NAME
from game.storage.database.transaction import Transaction
from game.storage.error_log import LOG_FILE
from game.storage.errors import Fault, FileError
from game.storage.json_files import as_json, once_free, reporting_write_errors, write_bytes
from game.storage.store import SPARE_FOLDER, Store

FORMAT, VERSION = "doble-nueve-backup", 1
SUFFIX = ".zip"
PAIRINGS_FILE = "pairings.json"

_LABEL = "backup.json"
_SET_ASIDE = "before-restore"
# A restore is unpacked under the first name, and renamed as each of its steps is done.
_UNPACKING, _UNPACKED, _MOVING_IN = ".unpacking", ".unpacked", ".moving-in"
_NEVER_MOVED = (".", _SET_ASIDE, LOG_FILE)  # the starts of names
_NEVER_PACKED = (*_NEVER_MOVED, SPARE_FOLDER, PAIRINGS_FILE, FILE_NAME)
_NO_ARCHIVE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    KeyError,
    ValueError,
    RuntimeError,
    MemoryError,
)


def write_archive(store: Store, path: Path) -> None:
    """Write all that the store keeps or holds to a zip file, but for the phones' keys."""
    packed = BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_LABEL, as_json({"format": FORMAT, "version": VERSION}))
        archive.writestr(FILE_NAME, store.database_bytes())
        held = store.held_files
        left_out = {path.absolute(), *(file.parent for file in held)}  # a file in a folder's way
        for file in sorted({*_files_in(store.folder), *held} - left_out):
            name = file.relative_to(store.folder).as_posix()
            if not name.startswith(_NEVER_PACKED):
                archive.writestr(name, held.get(file) or _contents(file))
    write_bytes(path, packed.getvalue())


def restore_archive(store: Store, path: Path) -> Path:
    """Make the data folder that archive's, and return where its contents were set aside.

    Raises `FileError`, with nothing changed, if the file is no whole backup.
    """
    folder, archive = store.folder, check_archive(path)
    try:
        with store.lock, reporting_write_errors(folder / FILE_NAME):
            shutil.rmtree(folder / _UNPACKING, ignore_errors=True)
            archive.extractall(folder / _UNPACKING)
            store.retry()
            store.let_go()
            # Windows refuses this while another window has it open, and then nothing has moved.
            if (database := folder / FILE_NAME).exists():
                once_free(partial(database.rename, database))
            aside = f"{_SET_ASIDE}-{datetime.now():%Y%m%d-%H%M%S-%f}"
            (folder / _UNPACKING / _LABEL).write_text(aside)
            (folder / _UNPACKING).rename(folder / _UNPACKED)
            finish_restore(folder)
    finally:
        shutil.rmtree(folder / _UNPACKING, ignore_errors=True)
    return folder / aside


def finish_restore(folder: Path) -> None:
    """Move the old contents out and the unpacked ones in. After a kill it goes on from there."""
    unpacked, moving_in = folder / _UNPACKED, folder / _MOVING_IN
    with reporting_write_errors(unpacked):
        if unpacked.exists():
            aside = folder / (unpacked / _LABEL).read_text()
            aside.mkdir(exist_ok=True)
            _move_contents(folder, aside, _NEVER_MOVED)
            unpacked.rename(moving_in)
        if moving_in.exists():
            _move_contents(moving_in, folder, (*_NEVER_MOVED, _LABEL))
            shutil.rmtree(moving_in)


def check_archive(path: Path) -> zipfile.ZipFile:
    """Return the file as a zip file in memory. Raises `FileError` if it is no whole backup."""
    try:
        archive = zipfile.ZipFile(BytesIO(_contents(path)))
        validation.versioned(json.loads(archive.read(_LABEL)), FORMAT, VERSION)
        with closing(copies.connect(":memory:")) as trial:
            trial.deserialize(archive.read(FILE_NAME))
            damage.check(trial)
            is_whole = schema.version_of(Transaction(trial)) and archive.testzip() is None
    except (*_NO_ARCHIVE, *damage.ERRORS) as error:
        raise FileError(Fault.NOT_A_BACKUP) from error
    if not is_whole:
        raise FileError(Fault.NOT_A_BACKUP)
    return archive


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise FileError(Fault.UNREADABLE, why=error.strerror) from error


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, _, names in os.walk(folder):
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def _move_contents(folder: Path, into: Path, staying: tuple[str, ...]) -> None:
    for entry in list(folder.iterdir()):
        if not entry.name.startswith(staying):
            once_free(partial(entry.rename, into / entry.name))
