"""The read that the drill "Who probably doesn't?" asks for in a puzzle's position."""

from game.coach import counting
from game.coach.advice import estimates
from game.coach.reads import reads
from game.engine.setup import Level
from game.engine.view import View
from game.puzzles.shipped import Guess

_UNLIKELY, _LIKELY, _OTHER_NUMBERS = 0.15, 0.6, 2
_MOST_TURNS_AGO = 9  # so that there isn't long to watch


def guess_in(view: View) -> Guess | None:
    """Return a strong, recent read that a seat lacks a number, with others that it likely holds."""
    if view.rules.zone_of(0) is not None:
        return None
    position, chances = view.position, estimates(view)
    for read in reads(view, (Level.VETERANO,) * view.rules.seats):
        theirs, is_recent = chances[read.seat], len(position.turns) - read.step <= _MOST_TURNS_AGO
        likely = sorted(view.rules.numbers, key=lambda number: -theirs[number])[:_OTHER_NUMBERS]
        is_open = any(read.number in tile for tile in counting.might_hold(view, read.seat))
        if read.chance <= _UNLIKELY and theirs[likely[-1]] >= _LIKELY and is_recent and is_open:
            return Guess(read._replace(chance=round(read.chance, 2)), tuple(likely))
    return None
