"""Each person's results, added up by name and game from the records on disk."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from game.profile.notices import Notices
from game.profile.recovery import Recovery, offer_spares
from game.profile.stored_value import StoredValue
from game.storage.backed_up_file import BackedUpFile
from game.storage.errors import FileError
from game.storage.formats.statistics import (
    GameRecord,
    GameStatistic,
    HandStatistic,
    read_record,
    write_record,
)
from game.storage.json_files import json_files
from game.text.names import clean
from game.text.translator import UNNAMED


@dataclass(slots=True)
class Totals:
    """One person's results at one game."""

    games: int = 0
    games_won: int = 0
    assisted: int = 0
    assisted_won: int = 0
    hands: int = 0
    hands_won: int = 0
    capicuas: int = 0
    pollonas_given: int = 0
    pollonas_taken: int = 0
    met: Counter[str] = field(default_factory=Counter)  # games against each kind of player
    beat: Counter[str] = field(default_factory=Counter)

    def add_hand(self, line: HandStatistic) -> None:
        self.hands += 1
        if line.won:
            self.hands_won += 1
        if line.capicua:
            self.capicuas += 1

    def add_game(self, line: GameStatistic, *, assisted: bool) -> None:
        self.games += 1
        self.met.update(line.against)
        if assisted:
            self.assisted += 1
        if line.won:
            self.games_won += 1
            self.beat.update(line.against)
            if assisted:
                self.assisted_won += 1
            if line.pollona:
                self.pollonas_given += 1
        elif line.pollona:
            self.pollonas_taken += 1


@dataclass(slots=True)
class Person:
    """Someone with results."""

    name: str  # as they last wrote it; empty for someone who played alone and gave none
    totals: defaultdict[str, Totals] = field(default_factory=lambda: defaultdict(Totals))


class Statistics:
    """The folder of records, one for each game that a person has played in."""

    def __init__(self, folder: Path, spares: Path, notices: Notices) -> None:
        self._folder, self._spares, self._notices = folder, spares, notices

    def people(self) -> list[Person]:
        """Everyone with results, the latest to play first."""
        records = []
        for path in json_files(self._folder):
            file = BackedUpFile(path, self._spares)
            try:
                records.append(file.read(read_record))
            except FileError as error:
                Recovery(file, read_record, self._notices).handle(error)
        return _add_up(records)

    def record(self, file_name: str, game: str) -> StoredValue[GameRecord]:
        file = BackedUpFile(self._folder / file_name, self._spares)
        return StoredValue(file, GameRecord(game), read_record, write_record, self._notices)

    def offer_spares(self) -> None:
        offer_spares(self._folder, self._spares, read_record, self._notices)


def _add_up(records: Iterable[GameRecord]) -> list[Person]:
    """The people in these records, in the order first met. "ana" and "Ana" are the same person."""
    found: dict[str, Person] = {}

    def totals(written: str, game: str) -> Totals:
        name = "" if written in UNNAMED else clean(written)
        return found.setdefault(name.casefold(), Person(name)).totals[game]

    for record in records:
        for hand in record.hands:
            totals(hand.name, record.game).add_hand(hand)
        for line in record.result:
            totals(line.name, record.game).add_game(line, assisted=record.assisted)
    return list(found.values())
