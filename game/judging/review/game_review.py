"""The review of a whole game for one seat: its costliest moves, its best one, and its course."""

from functools import partial
from typing import NamedTuple

from game.engine.view import View
from game.judging.first_tries import first_tries
from game.judging.judge import Judge
from game.judging.questions import Judged
from game.judging.review.review import Review
from game.play.replay import HandReplay, Replay

COSTLIEST = 3


class GraphedChoice(NamedTuple):
    """A judged choice, and its place on the graph of the game."""

    hand: HandReplay
    judged: Judged
    when: float  # in hands since the game began
    lead: float  # to expect at the end of that hand

    @property
    def margin(self) -> float:
        """How much more the next best move would have cost than the one played."""
        played = self.judged.weighed
        return min(each.cost for each in self.judged.advice.moves if each != played) - played.cost


class GameReview:
    """A review of each finished hand, read together."""

    def __init__(self, judge: Judge, replay: Replay, seat: int) -> None:
        self.seat, self._hands = seat, replay.hands
        self._reviews = [
            Review(judge, hand, seat, partial(replay.seating.is_still_theirs, hand.number, seat))
            for hand in replay.hands
        ]
        # Over the best rival: before each hand, and at the end.
        self.leads = [0.0, *(_lead(hand.end, seat) for hand in replay.hands)]

    def update(self) -> None:
        if self.failed:
            self.cancel()
            return
        for review in self._reviews:
            review.update()

    def cancel(self) -> None:
        for review in self._reviews:
            review.cancel()

    @property
    def choices(self) -> int:
        return sum(review.progress.choices for review in self._reviews)

    @property
    def judged(self) -> int:
        return sum(len(review.progress.judged) for review in self._reviews)

    @property
    def failed(self) -> bool:
        return any(review.progress.failed for review in self._reviews)

    @property
    def graphed(self) -> list[GraphedChoice]:
        """Every choice that has been judged so far, in order."""
        return [
            GraphedChoice(
                hand, each, done + (each.step + 1) / (hand.turns + 1), lead + each.weighed.points
            )
            for done, (hand, review, lead) in enumerate(
                zip(self._hands, self._reviews, self.leads, strict=False)
            )
            for each in review.progress.judged
        ]

    @property
    def mistakes(self) -> list[GraphedChoice]:
        """The moves that were clearly worse than the best, the costliest first."""
        found = (each for each in self.graphed if each.judged.weighed.is_worse)
        return sorted(found, key=lambda each: -each.judged.weighed.cost)

    @property
    def best(self) -> GraphedChoice | None:
        """The unaided move that most clearly beat every other.

        One that wasn't just the heaviest tile comes first, since anybody finds that.
        """
        clear = (each for each in self.graphed if _beats_every_other(each.judged))
        own = (each for each in clear if self._was_unaided(each))
        return max(own, key=lambda each: (not _is_heaviest(each.judged), each.margin), default=None)

    def _was_unaided(self, choice: GraphedChoice) -> bool:
        if not choice.hand.help:
            return True
        judged = choice.judged
        tries = first_tries(choice.hand, self.seat).unaided
        return (judged.step, judged.advice.view, judged.played) in tries


def _lead(view: View, seat: int) -> float:
    others = list(view.scores)
    return others.pop(view.rules.side_of(seat)) - max(others)


def _beats_every_other(judged: Judged) -> bool:
    best, *others = judged.advice.moves
    return judged.weighed == best and all(each.is_worse for each in others)


def _is_heaviest(judged: Judged) -> bool:
    return judged.played.tile.pips == max(each.play.tile.pips for each in judged.advice.moves)
