"""The roster as the window has it: a copy in memory, which the disk's thread keeps up to date."""

from collections.abc import Callable
from functools import partial

from game.people import queries as roster
from game.people.roster import Member, Roster
from game.storage.database.database import Care, Database
from game.storage.database.transaction import Transaction
from game.storage.disk_thread import DiskThread
from game.storage.errors import FileError
from game.storage.notices import Notices


class People:
    """Reads and changes the roster. A change that can't be written is a notice, and isn't made."""

    def __init__(
        self,
        database: Database,
        disk: DiskThread,
        notices: Notices,
        *,
        back_up: Callable[[], None],
        on_rename: Callable[[str, str], None],
    ) -> None:
        """`back_up` is called on the disk's thread after every change."""
        self.roster = Roster()
        self._database, self._disk, self._notices = database, disk, notices
        self._back_up, self._on_rename = back_up, on_rename

    def refresh(self) -> None:
        """Take in those who have got their first results, or were added in another window."""
        self._disk.run(self._read, self._adopt)

    def put(self, member: Member) -> None:
        self._change(partial(roster.put, member=member))

    def remove(self, member: Member) -> None:
        """Their results stay, and are theirs again if the name comes back."""
        self._change(partial(roster.put, member=member, removed=True))

    def rename(self, old: str, member: Member) -> None:
        """`member` takes the results of `old`. If it is on the roster already, that is a merge."""
        work = partial(roster.rename, old=old, member=member)
        self._change(work, partial(self._on_rename, old, member.name))

    def _change(
        self, work: Callable[[Transaction], None], then: Callable[[], None] = lambda: None
    ) -> None:
        def write() -> Roster | None:
            with self._notices.reporting("notice.not_done"):
                self._database.write(work, Care.DURABLE | Care.PATIENT)
                self._back_up()
                return self._read()
            return None

        def follow(changed: Roster | None) -> None:
            if changed:
                self._adopt(changed)
                then()

        self._disk.ask(write, follow)

    def _read(self) -> Roster:
        try:
            return self._database.read(roster.read)
        except FileError as error:
            self._notices.note_left(self._database.path, error)
            return self.roster

    def _adopt(self, read: Roster) -> None:
        """An unchanged roster stays the same object, since what is drawn of it is kept by that."""
        if (read.members, read.renamed) != (self.roster.members, self.roster.renamed):
            self.roster = read
