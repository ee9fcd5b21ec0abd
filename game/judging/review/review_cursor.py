"""Moving through a game's finished hands in a review: which hand, whose choices and which turn."""

from game.engine.events import Events
from game.engine.setup import Setup
from game.engine.view import View
from game.judging.judge import Judge
from game.judging.review.review import Judged, Review
from game.play.replay import HandReplay, Replay
from game.storage.formats.series import DailyGame


class ReviewCursor:
    """A place in a replay, with the review of one seat. It starts on the last hand.

    A hand opens on its costliest choice. Until that is known, the cursor waits at the hand's end.
    """

    def __init__(self, replay: Replay, judge: Judge) -> None:
        self._replay, self._judge = replay, judge
        self._reviews: dict[tuple[int, int], Review] = {}  # by hand number and seat
        self.seating = replay.seating
        self.hand = replay.hands[-1]
        self.seat = min(replay.setup.humans, default=0)
        self.is_daily = isinstance(replay.club, DailyGame)
        self._step: int | None = None  # until somebody moves it
        self.revealed = False  # whether every rack is face up

    @property
    def step(self) -> int:
        """The turns taken so far."""
        if self._step is not None:
            return self._step
        progress = self.review.progress
        if not (progress.done and progress.judged):
            return self.hand.turns
        return max(
            progress.judged, key=lambda each: (each.weighed.is_worse, each.weighed.cost)
        ).step

    @step.setter
    def step(self, step: int | None) -> None:
        self._step = step

    @property
    def setup(self) -> Setup:
        """The table as it was for the turn that is about to be taken, or else for the last."""
        return self.seating.at(self.hand.number, min(self.step, self.hand.turns - 1))

    @property
    def view(self) -> View:
        return self.hand.view(self.step, self.seat, revealed=self.revealed)

    @property
    def review(self) -> Review:
        key = (self.hand.number, self.seat)
        if key not in self._reviews:
            self._reviews[key] = Review(self._judge, self.hand, self.seat)
        return self._reviews[key]

    @property
    def judged(self) -> Judged | None:
        """The choice that is about to be made, once it has been judged."""
        return self.review.progress.at(self.step)

    def other_hand(self, way: int) -> HandReplay | None:
        """The hand after this one, or with -1 the hand before."""
        number = self.hand.number + way
        return next((hand for hand in self._replay.hands if hand.number == number), None)

    def open_hand(self, hand: HandReplay) -> None:
        self.review.cancel()
        self.hand, self.step = hand, None

    def follow_next_seat(self, way: int) -> None:
        self.review.cancel()
        self.step = self.step  # the table stays as it is
        self.seat = (self.seat + way) % self.setup.rules.seats

    def toggle_reveal(self) -> None:
        self.revealed = not self.revealed

    def can_step(self, way: int) -> bool:
        return 0 <= self.step + way <= self.hand.turns

    def take_step(self, way: int) -> Events:
        """One turn forward or back. Returns the move to animate, which a step back hasn't."""
        if not self.can_step(way):
            return ()
        self.step += way
        return self.hand.events(self.step)[:1] if way > 0 else ()

    def go_to(self, step: int) -> None:
        self.step = step

    def go_to_next_choice(self, way: int) -> None:
        """Forward or back. The end of the hand is a stop too, and past the last comes the first."""
        stops = self._stops if way > 0 else self._stops[::-1]
        self.step = next((step for step in stops if (step - self.step) * way > 0), stops[0])

    def go_to_choice_near(self, step: int) -> None:
        self.step = min(self._stops, key=lambda stop: abs(stop - step))

    @property
    def _stops(self) -> list[int]:
        return [*(decision.step for decision in self.review.decisions), self.hand.turns]
