"""A game that is open at this screen, with the listeners that keep it on disk."""

from concurrent.futures import Executor
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from game.engine.events import Events
from game.learn.replay import Replay
from game.play.hot_seat import HotSeat
from game.play.session import Session
from game.profile.autosave import Autosave
from game.profile.results.recorder import ResultRecorder
from game.profile.statistics import Statistics
from game.storage.formats.save import write_save
from game.storage.json_files import as_json, write_bytes


class OpenGame:
    """A session wired to its statistics, autosave and hot seat. A new game is dealt at once."""

    def __init__(
        self, session: Session, autosave: Autosave, statistics: Statistics, executor: Executor
    ) -> None:
        self._session, self.autosave, self._statistics = session, autosave, statistics
        # The order matters if the program is killed. A hand that is counted and not saved just
        # ends again, and a move is on disk before the screen hears of it.
        session.listen(ResultRecorder(session, autosave, statistics))
        session.listen(autosave)
        self.hot_seat = HotSeat(session, executor)
        self.first_events: Events = () if session.started else session.deal()

    @property
    def is_on_disk(self) -> bool:
        """Whether it could be left now without losing anything."""
        return self.autosave.working or self.autosave.copied

    def retry_saving(self) -> None:
        """There may be room on the disk by now."""
        self._statistics.catch_up()
        if not self.is_on_disk:
            self.autosave(())

    def write_to(self, path: Path) -> None:
        """Write it as a save outside the data folder. Raises `FileError`."""
        write_bytes(path, as_json(write_save(replace(self._session.saved, date=datetime.now()))))

    def replay(self) -> Replay:
        return Replay(self._session.saved)
