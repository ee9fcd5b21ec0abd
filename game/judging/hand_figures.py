"""What a judged hand adds to a person's progress."""

from collections.abc import Sequence

from game.ai.levels import decide
from game.engine.actions import Play
from game.engine.setup import Regular
from game.engine.view import View
from game.judging.questions import Judged

# Those who don't search, and so answer at once and always alike. The weakest is first.
YARDSTICKS = tuple(each for each in Regular if each not in (Regular.EUSEBIO, Regular.OFELIA))


def yardstick_plays(views: Sequence[View]) -> list[list[Play]]:
    """Return, for each view, the move that each of the `YARDSTICKS` would make.

    It is meant to run in the worker process.
    """
    actions = ([decide(regular, view, 0) for regular in YARDSTICKS] for view in views)
    return [[each for each in row if isinstance(each, Play)] for row in actions]


def losses(judged: Judged, plays: Sequence[Play]) -> list[float]:
    """Return what the move cost, followed by what each of those `plays` would have."""
    return [round(judged.advice.of(play).cost, 2) for play in (judged.played, *plays)]
