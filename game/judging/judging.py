"""The judge, its memory and its background work, as the rest of the program uses them."""

from game.coach.advice import can_advise
from game.engine.events import Events, HandEnded
from game.judging.backlog import Backlog
from game.judging.follower import Follower
from game.judging.judge import Judge
from game.judging.memory import DatabaseMemory
from game.judging.own_hands import OwnHands
from game.people.people import People
from game.play.replay import Decision
from game.play.session import Session
from game.play.work_queue import WorkQueue
from game.saves.save_folder import SaveFolder


class Judging:
    """Has people's choices judged as they play, and their hands once they end.

    Unless it works `unasked`, it judges only what somebody is waiting for.
    """

    def __init__(
        self, saves: SaveFolder, people: People, work: WorkQueue, *, unasked: bool
    ) -> None:
        memory = DatabaseMemory(saves.store)
        self.judge = Judge(work, memory)
        self.hands = OwnHands(saves, people, memory)
        self.backlog = Backlog(self.hands, self.judge, work, saves.store.disk)
        self._work, self._unasked = work, unasked
        self._follower: Follower | None = None

    @property
    def is_idle(self) -> bool:
        return self.judge.is_idle and (self.backlog.is_idle or not self._unasked)

    def follow(self, session: Session) -> None:
        self._follower = Follower(session) if can_advise(session.setup.rules) else None
        session.listen(self._wake_when_a_hand_ends)

    def judge_saves(self, files: list[str]) -> None:
        """Judge these earlier saves, in place of any that were still to come."""
        self.backlog.saves = list(files)
        self.backlog.wake()

    def update(self) -> None:
        """Take one short step, in a frame that has nothing to draw."""
        if self._unasked:
            for question in self._follower.news() if self._follower else ():
                if isinstance(question, Decision):
                    self.judge.choice(question, awaited=False)
                else:
                    self.judge.moves(question, awaited=False)
            self.backlog.update()
            self._work.rest()
        self.judge.update()

    def _wake_when_a_hand_ends(self, events: Events) -> None:
        if any(isinstance(event, HandEnded) for event in events):
            self.backlog.wake()
