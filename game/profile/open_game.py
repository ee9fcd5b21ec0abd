"""A game that is open at this screen, with the listeners that keep it on disk."""

from concurrent.futures import Executor

from game.engine.events import Events
from game.learn.replay import Replay
from game.play.hot_seat import HotSeat
from game.play.session import Session
from game.profile.autosave import Autosave
from game.profile.statistics import Statistics
from game.profile.statistics_recorder import StatisticsRecorder


class OpenGame:
    """A session wired to its statistics, autosave and hot seat. A new game is dealt at once."""

    def __init__(
        self, session: Session, autosave: Autosave, statistics: Statistics, executor: Executor
    ) -> None:
        self._session, self.autosave = session, autosave
        # The order matters if the program is killed. A hand that is counted and not saved just
        # ends again, and a move is on disk before the screen hears of it.
        session.listen(StatisticsRecorder(session, autosave, statistics))
        session.listen(autosave)
        self.hot_seat = HotSeat(session, executor)
        self.first_events: Events = () if session.started else session.deal()

    @property
    def is_on_disk(self) -> bool:
        """Whether it could be left now without losing anything."""
        return self.autosave.working or self.autosave.copied

    def replay(self) -> Replay:
        return Replay(self._session.saved)
