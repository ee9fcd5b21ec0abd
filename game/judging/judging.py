"""The judge, its memory and its background work, as the rest of the program uses them."""

from collections.abc import Callable
from concurrent.futures import Executor
from functools import partial

from game.coach.advice import can_advise
from game.engine.events import Events, HandEnded
from game.judging.backlog import Backlog
from game.judging.follower import Follower
from game.judging.judge import Judge
from game.judging.memory import DatabaseMemory
from game.judging.own_hands import OwnHands
from game.play.replay import Decision
from game.play.session import Session
from game.saves.summary import SaveFolder
from game.storage.database.database import Database
from game.storage.disk_thread import DiskThread


class Judging:
    """Has people's choices judged as they play, and their hands once they end."""

    def __init__(
        self,
        database: Database,
        saves: SaveFolder,
        disk: DiskThread,
        executor: Executor,
        *,
        unasked: bool,
    ) -> None:
        """It works `unasked` only with a worker of its own, where it can hold up nothing else."""
        memory = DatabaseMemory(database, disk)
        self.judge = Judge(executor, memory)
        self.hands = OwnHands(database, memory, saves)
        self.backlog = Backlog(self.hands, self.judge, executor, disk)
        self._disk, self._unasked = disk, unasked
        self._follower: Follower | None = None

    @property
    def is_idle(self) -> bool:
        return self.judge.is_idle and (self.backlog.is_idle or not self._unasked)

    def follow(self, session: Session, game_id: Callable[[], str]) -> None:
        """`game_id` is called on the disk's thread, since the game may move to another file."""
        self._follower = Follower(session) if can_advise(session.setup.rules) else None
        session.listen(partial(self._take_in_ended_hand, session, game_id))

    def judge_saves(self, files: list[str]) -> None:
        """Judge these earlier saves, in place of any that were still to come."""
        self.backlog.saves = list(files)
        self.backlog.wake()

    def update(self) -> None:
        """For a frame that has nothing to draw."""
        if self._unasked:
            for question in self._follower.news() if self._follower else ():
                if isinstance(question, Decision):
                    self.judge.choice(question, awaited=False)
                else:
                    self.judge.moves(question, awaited=False)
            self.backlog.update()
        self.judge.update()

    def _take_in_ended_hand(
        self, session: Session, game_id: Callable[[], str], events: Events
    ) -> None:
        if session.setup.humans and any(isinstance(event, HandEnded) for event in events):
            saved = session.saved
            self._disk.run(
                lambda: self.hands.take_in(saved, game_id()), lambda _: self.backlog.wake()
            )
