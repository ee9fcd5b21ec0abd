"""Reading a person's progress from the database."""

from typing import NamedTuple

from game.judging.own_hands import OwnHands
from game.judging.progress.report import MOST_HANDS, Report, report


class Progress(NamedTuple):
    """What has been judged, and what hasn't."""

    name: str
    game: str
    report: Report
    waiting: int  # hands
    earlier_saves: list[str]


def read_progress(hands: OwnHands, name: str, game: str) -> Progress:
    """For the disk's thread."""
    found = report(game, hands.judged(name, game, MOST_HANDS), hands.mistakes(name, game))
    waiting, earlier = hands.count_waiting(name, game), hands.earlier_saves(name, game)
    return Progress(name, game, found, waiting, earlier)
