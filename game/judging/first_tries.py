"""Which of a seat's choices in a finished hand show how that person plays unaided."""

from typing import NamedTuple

from game.play.replay import Decision, HandReplay
from game.storage.formats.help import HelpKind


class FirstTries(NamedTuple):
    """A seat's first try at each of its choices, even one that was then taken back."""

    unaided: tuple[Decision, ...] = ()
    hinted: tuple[Decision, ...] = ()


def first_tries(hand: HandReplay, seat: int) -> FirstTries:
    """Return the seat's first try at each choice in the hand, split by whether it had a hint.

    A hand whose help can't be tied to its moves has none.
    """
    if any(each.kind is HelpKind.OTHER for each in hand.help):
        return FirstTries()
    tries: list[tuple[Decision, bool]] = []
    hinted_steps: set[int] = set()
    reached = 0  # before this step, a move is a second try

    def add(decisions: list[Decision]) -> None:
        new = (each for each in decisions if each.step >= reached)
        tries.extend((each, each.step in hinted_steps) for each in new)

    for given in hand.help:
        if given.opener is None:  # it was about who should open
            continue
        if given.kind is HelpKind.HINT:
            hinted_steps.add(len(given.moves))
        else:
            add(hand.decisions_had_it_gone(given.opener, given.moves, seat))
            reached = max(reached, len(given.moves))
    add(list(hand.decisions((seat,))))
    unaided = tuple(decision for decision, hinted in tries if not hinted)
    return FirstTries(unaided, tuple(decision for decision, hinted in tries if hinted))
