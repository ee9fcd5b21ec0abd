"""Remembering the last game's phones between runs."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.phones.addresses import parse_address
from game.phones.pairings_file import PairedPhones, read_phones, write_phones
from game.storage.errors import FileError
from game.storage.json_files import as_json, read_json, write_bytes
from game.storage.later_releases import is_from_later_release


class PhoneMemory:
    """The phones of the last game that had any. Losing it only means inviting them again."""

    def __init__(self, folder: Path, in_background: Callable[[Callable[[], None]], object]) -> None:
        """`in_background` is given each write to carry out."""
        self._in_background = in_background
        self._file, self._writable = folder / "pairings.json", True
        self._phones: PairedPhones | None = None
        try:
            phones = read_phones(read_json(self._file))
            parse_address(phones.address)
            self._phones = phones
        except FileError as error:
            self._writable = not is_from_later_release(error)
        except ValueError:
            pass

    def phones_of(self, game: str) -> PairedPhones | None:
        phones = self._phones
        return phones if phones and phones.game == game and phones.digests else None

    def remember(self, phones: PairedPhones) -> None:
        """A game that has no phones doesn't displace another game's."""
        if phones == self._phones or not (phones.digests or self.phones_of(phones.game)):
            return
        self._phones = phones
        if self._writable:
            self._in_background(partial(self._write, phones))

    def forget(self, game: str) -> None:
        if phones := self.phones_of(game):
            self.remember(phones._replace(digests={}))

    def _write(self, phones: PairedPhones) -> None:
        with suppress(FileError):
            write_bytes(self._file, as_json(write_phones(phones)))
