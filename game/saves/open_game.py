"""A game that is open at this screen, and kept on disk."""

from collections.abc import Callable
from concurrent.futures import Executor

from game.engine.events import Events
from game.play.hot_seat import HotSeat
from game.play.replay import Replay
from game.play.session import Session
from game.saves.autosave import Autosave


class OpenGame:
    """A session with its autosave and its hot seat. A new game is dealt at once.

    Like any move, that deal can be seen only once it has been written.
    """

    def __init__(
        self, session: Session, autosave: Autosave, executor: Executor, *, continued: bool
    ) -> None:
        self.continued = continued  # whether it goes on in the file that it came from
        self.club = session.saved.club
        self._session, self.autosave = session, autosave
        self.hot_seat = HotSeat(session, executor)
        self.first_events: Events = () if session.started else session.deal()

    def lend_session(self, follower: Callable[[Session], None]) -> None:
        """Hand the session, with every rack in it, to a service that shows the screen none."""
        follower(self._session)

    def replay(self) -> Replay:
        return Replay(self._session.saved)
