"""Practice: a finished hand played again from some turn, alone. Nothing of it is kept."""

from concurrent.futures import Executor
from dataclasses import replace

from game.ai.levels import default_level
from game.coach.advice import Advice, RatedMove
from game.engine.actions import Play
from game.engine.setup import HUMAN, Setup
from game.play.hot_seat import HotSeat
from game.play.replay import HandReplay
from game.play.session import Session


class Practice:
    """A practice hand. With `advice` for its first turn, it can tell how a second try compares."""

    def __init__(
        self,
        hand: HandReplay,
        step: int,
        setup: Setup,
        executor: Executor,
        advice: Advice | None = None,
    ) -> None:
        self.hot_seat = HotSeat(Session(hand.from_step(step, setup)), executor)
        self.advice = advice

    def second_try(self) -> RatedMove | None:
        """Return the worth of the tile just laid, if that was in the position reviewed."""
        turns = self.hot_seat.view.position.turns
        # Undo can go back past that position, and then lead to others.
        if self.advice is None or not turns or turns[:-1] != self.advice.view.position.turns:
            return None
        return self.advice.of(move) if isinstance(move := turns[-1].move, Play) else None


def alone_in_seat(setup: Setup, seat: int) -> Setup:
    """Return the same table with one person, in that seat, and the computer for any others."""
    level = default_level(setup.rules.game)
    seats = tuple(replace(each, player=level) if each.is_human else each for each in setup.seats)
    return Setup(setup.rules, seats).with_seat(seat, replace(setup.seats[seat], player=HUMAN))


def with_person_moved_to(setup: Setup, seat: int) -> Setup:
    """Have someone who played alone change places with that seat."""
    if setup.you is None:
        return setup
    return setup.with_seat(seat, setup.seats[setup.you]).with_seat(setup.you, setup.seats[seat])
