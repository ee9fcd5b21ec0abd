"""Each person's accuracy over a game's finished hands, worked out in the background."""

from game.coach.accuracy import Accuracy, accuracy
from game.coach.advice import can_advise
from game.judging.first_tries import first_tries
from game.judging.judge import Inquiry, Judge
from game.judging.questions import Judged
from game.play.replay import Decision, Replay


class GameAccuracy:
    """Scores the choices that were a person's own: their first tries, without a hint.

    Most have been judged during play, so it is usually done after an `update` or two.
    """

    def __init__(self, judge: Judge, replay: Replay) -> None:
        self._judge, self._game = judge, replay.setup.rules.game
        self._decisions: list[Decision] = [
            decision
            for seat in (replay.setup.humans if can_advise(replay.setup.rules) else ())
            for hand in replay.hands
            for decision in first_tries(hand, seat).unaided
            if replay.seating.is_still_theirs(hand.number, seat, decision.step)
        ]
        self._judged: dict[int, Judged] = {}  # by the place among the decisions
        self._inquiries: dict[int, Inquiry[Judged]] = {}
        self._hands = [each.view.hand_number for each in self._decisions]
        self.failed = False

    @property
    def is_done(self) -> bool:
        return len(self._judged) == len(self._decisions)

    @property
    def progress(self) -> float:
        return len(self._judged) / len(self._decisions) if self._decisions else 1

    def update(self) -> bool:
        """Keep the judge at work, and return whether there is news to show. It never waits."""
        if self.is_done or self.failed:
            return False
        if not self._inquiries:
            self._inquiries = dict(enumerate(map(self._judge.choice, self._decisions)))
        self._judge.update()
        before = len(self._judged)
        self._judged |= {n: each.answer for n, each in self._inquiries.items() if each.answer}
        self.failed = any(each.failed for each in self._inquiries.values())
        return self.failed or len(self._judged) > before

    def cancel(self) -> None:
        """Stop asking. A later `update` asks again, even after a failure."""
        for inquiry in self._inquiries.values():
            inquiry.withdraw()
        self._inquiries, self.failed = {}, False

    def of(self, seat: int) -> Accuracy | None:
        """Return a seat's accuracy, or None until it is known or if they had no choice."""
        return accuracy(self._game, self.costs(seat)) if self.is_done else None

    def costs(self, seat: int, hand: int | None = None) -> list[float]:
        """Return what each of a seat's choices cost, in every hand or in one."""
        return [
            judged.weighed.cost
            for place, judged in sorted(self._judged.items())
            if judged.advice.view.seat == seat and hand in (None, self._hands[place])
        ]
