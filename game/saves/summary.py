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
from game.storage.formats.series import DAILY_HANDS, ClubGame
from game.storage.json_files import stamp_of


class SaveKind(StrEnum):
    """The list of saved games that a save belongs in."""

    UNFINISHED = auto()
    COPY = auto()  # kept as it was saved: playing on from it makes another game
    FINISHED = auto()
    EXAMPLE = "examples"  # comes with the program, and is never changed


@dataclass(frozen=True)
class ClubProgress:
    """How far a game of the ladder or a deal of the day has got."""

    game: ClubGame
    game_id: str  # as the save has it, which is the name of its file unless that has been copied
    margins: tuple[int, ...]  # of the first hands
    won: bool | None  # by the person; None until somebody has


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
    club: ClubProgress | None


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
    kind = SaveKind.FINISHED if saved.is_over else SaveKind.UNFINISHED
    return SaveSummary(
        SaveKind.COPY if saved.copy else kind,
        saved.title,
        saved.date,
        saved.setup,
        hand=len(match.hands) or 1,
        over=saved.is_over,
        scores=match.scores,
        has_results=bool(match.results),
        origin=origin_of(saved),
        club=_club_progress_of(saved),
    )


def _club_progress_of(saved: SavedGame) -> ClubProgress | None:
    if saved.club is None or saved.copy:
        return None
    won = result.side == 0 if (result := saved.match.result) else None
    return ClubProgress(saved.club, saved.game_id, saved.margins[:DAILY_HANDS], won)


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
