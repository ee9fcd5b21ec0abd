"""A folder of saves. A file is named by its game's id, never by anything that a player typed."""

import hashlib
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path

from game.engine.setup import Setup
from game.storage import validation
from game.storage.backed_up_file import BackedUpFile
from game.storage.formats.save import FORMAT, VERSION, SavedGame, write_save
from game.storage.json_files import stamp_of


class SaveKind(StrEnum):
    """The list of saved games that a save belongs in."""

    UNFINISHED = auto()
    COPY = auto()  # kept as it was saved: playing on from it makes another game
    FINISHED = auto()
    EXAMPLE = "examples"  # comes with the program, and is never changed


@dataclass(frozen=True)
class SaveSummary:
    """What the index keeps of a save, so that no list has to replay it. It holds no tiles."""

    kind: SaveKind
    title: str
    date: datetime | None
    setup: Setup
    hand: int
    over: bool
    scores: tuple[int, ...]
    has_results: bool
    origin: str


class SaveFolder:
    """The folder of saved games, which names the files of new ones."""

    def __init__(self, path: Path, spares: Path) -> None:
        self.path, self._spares = path, spares

    def new_file(self) -> BackedUpFile:
        return self.file(f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}.json")

    def file(self, name: str) -> BackedUpFile:
        return BackedUpFile(self.path / name, self._spares)


def summary_of(saved: SavedGame) -> SaveSummary:
    match = saved.match
    kind = SaveKind.FINISHED if match.result else SaveKind.UNFINISHED
    return SaveSummary(
        SaveKind.COPY if saved.copy else kind,
        saved.title,
        saved.date,
        saved.setup,
        hand=len(match.hands) or 1,
        over=match.result is not None,
        scores=match.scores,
        has_results=bool(match.results),
        origin=origin_of(saved),
    )


def origin_of(saved: SavedGame) -> str:
    """A digest of the first deal, which a game shares with its copies. Empty before the deal."""
    if not (hands := saved.match.hands):
        return ""
    racks = [sorted(map(str, rack)) for rack in hands[0].deal]
    return hashlib.sha256(repr((saved.setup.rules.game, racks)).encode()).hexdigest()[:20]


def store(file: BackedUpFile, saved: SavedGame) -> SavedGame:
    """Write the game with the file's id and the present time, and return it as written."""
    saved = replace(saved, game_id=file.path.stem, date=datetime.now().replace(microsecond=0))
    file.write(write_save(saved))
    return saved


def rename(file: BackedUpFile, title: str) -> None:
    """Change a save's title. The rest of the file, and its place in the order, stay the same."""
    document = file.read(lambda stored: validation.versioned(stored, FORMAT, VERSION))
    played = stamp_of(file.path)
    file.write(document | {"title": title})
    if played:
        with suppress(OSError):
            os.utime(file.path, ns=(played.modified, played.modified))
