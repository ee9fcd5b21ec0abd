"""A whole game: its hands and its score."""

from dataclasses import dataclass

from game.engine.actions import Action
from game.engine.events import Dealt, Events, GameWon, Opens
from game.engine.hand import Hand, checked_opening
from game.engine.opening import Opening
from game.engine.outcome import GameResult, HandResult
from game.engine.refusals import Reason, illegal
from game.engine.rules import Rules
from game.engine.tiles import Deal
from game.engine.view import View


@dataclass(frozen=True, slots=True)
class Match:
    """The whole state of a game: every hand so far, and each side's score.

    Every change returns a new match and its events, or raises `IllegalActionError`.
    """

    rules: Rules
    hands: tuple[Hand, ...]
    scores: tuple[int, ...]

    @classmethod
    def new(cls, rules: Rules) -> "Match":
        return cls(rules, (), (0,) * len(rules.sides))

    @property
    def result(self) -> GameResult | None:
        last = self.last_result
        return self.rules.game_result(self.scores, last) if last else None

    @property
    def results(self) -> tuple[HandResult, ...]:
        return tuple(hand.result for hand in self.hands if hand.result)

    @property
    def last_result(self) -> HandResult | None:
        """How the latest hand ended: None before the first, and while one is being played."""
        return self.hands[-1].result if self.hands else None

    @property
    def turn(self) -> int | None:
        return self.hands[-1].position.turn if self.hands else None

    def opening_with(self, deal: Deal) -> Opening:
        """Return who could open the next hand, were this its deal."""
        self._check_deal_is_due()
        return checked_opening(self.rules, deal, self.last_result)

    def deal(self, deal: Deal, opener: int | None = None) -> tuple["Match", Events]:
        self._check_deal_is_due()
        hand = Hand.dealt(self.rules, deal, self.last_result, opener)
        events: Events = (Dealt(len(self.hands) + 1),)
        if hand.position.opener is not None:
            events += (Opens(hand.position.opener, hand.position.opening),)
        return Match(self.rules, (*self.hands, hand), self.scores), events

    def act(self, seat: int, action: Action) -> tuple["Match", Events]:
        hand, events = self._hand().act(seat, action)
        scores = self.scores
        if hand.result:
            gains = zip(scores, self.rules.points_by_side(hand.result), strict=True)
            scores = tuple(score + gain for score, gain in gains)
            if result := self.rules.game_result(scores, hand.result):
                events += (GameWon(result),)
        return Match(self.rules, (*self.hands[:-1], hand), scores), events

    def view(self, seat: int | None) -> View:
        """Return what a seat, or with None a spectator, may see.

        This is the one place that decides it. All racks turn up when a hand ends.
        """
        hand = self._hand()
        racks = tuple(
            rack if hand.result or owner == seat else None for owner, rack in enumerate(hand.racks)
        )
        finished = tuple(each.position for each in self.hands if each.result)
        return View(seat, hand.position, racks, self.results, self.scores, self.result, finished)

    def _check_deal_is_due(self) -> None:
        if self.result:
            raise illegal(Reason.GAME_OVER)
        if self.hands and self.last_result is None:
            raise illegal(Reason.HAND_UNFINISHED)

    def _hand(self) -> Hand:
        if not self.hands:
            raise illegal(Reason.NO_HAND)
        return self.hands[-1]
