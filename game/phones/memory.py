"""Remembering the last game's phones between runs."""

from functools import partial

from game.phones.addresses import parse_address
from game.phones.pairings_file import PairedPhones, read_phones, write_phones
from game.storage.archive import PAIRINGS_FILE
from game.storage.errors import FileError
from game.storage.json_files import as_json, read_json
from game.storage.later_releases import is_from_later_release
from game.storage.store import Store


class PhoneMemory:
    """The phones of the last game that had any. Losing it only means scanning the code again."""

    def __init__(self, store: Store) -> None:
        self._store, self._file = store, store.folder / PAIRINGS_FILE
        self._phones: PairedPhones | None = None
        self._writable = True

    def load(self) -> None:
        self._phones, self._writable = None, True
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
        """Keep a game's phones. A game that has none doesn't displace another game's."""
        if phones == self._phones or not (phones.digests or self.phones_of(phones.game)):
            return
        self._phones = phones
        if self._writable:
            data = as_json(write_phones(phones))
            self._store.disk.run(partial(self._store.write_file, self._file, data))

    def forget(self, game: str) -> None:
        if phones := self.phones_of(game):
            self.remember(phones._replace(digests={}))
