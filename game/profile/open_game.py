"""A game that is open at this screen, and kept on disk."""

from concurrent.futures import Executor
from typing import TYPE_CHECKING

from game.engine.events import Events
from game.phones.phones import Phones
from game.play.hot_seat import HotSeat
from game.play.replay import Replay
from game.play.session import Session
from game.saves.autosave import Autosave

if TYPE_CHECKING:
    from game.judging.judging import Judging


class OpenGame:
    """A session with its autosave and its hot seat. A new game is dealt at once.

    Like any move, that deal can be seen only once it has been written.
    """

    def __init__(
        self, session: Session, autosave: Autosave, executor: Executor, *, continued: bool = False
    ) -> None:
        """It is `continued` if it goes on in the file that it came from."""
        self._continued = continued
        self._session, self.autosave = session, autosave
        self.hot_seat = HotSeat(session, executor)
        self.first_events: Events = () if session.started else session.deal()

    @property
    def is_on_disk(self) -> bool:
        """Whether it could be left now without losing anything."""
        return self.autosave.working or self.autosave.copied

    def connect(self, phones: Phones, *, rematch: bool = False, asked: bool = False) -> None:
        """Let phones play it. Those that it had rejoin if it is continued, or that is `asked`."""
        if not phones.is_open(self._session):
            phones.open_game(self._session, rematch=rematch, rejoin=self._continued or asked)
            phones.listen(lambda _: self.hot_seat.set_phones(phones.seats))
            self.hot_seat.set_phones(phones.seats)

    def be_judged_by(self, judging: "Judging") -> None:
        judging.follow(self._session, self.autosave.game_id)

    def replay(self) -> Replay:
        return Replay(self._session.saved)
