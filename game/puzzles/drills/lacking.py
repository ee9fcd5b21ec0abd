"""The drill "Who can't hold what?", on passes and counting."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from random import Random
from typing import ClassVar, Self

from game.coach import counting
from game.engine.actions import Pass
from game.engine.view import View
from game.puzzles.drills.drill import Drill, watched_turns
from game.puzzles.shipped import ShippedPuzzle
from game.text.translator import Translator


@dataclass(frozen=True)
class LackingDrill(Drill):
    """Which numbers can't one seat hold? The learner watches it pass, among other turns."""

    name: ClassVar[str] = "lacking"
    seat: int

    @classmethod
    def draw(cls, puzzles: Sequence[ShippedPuzzle], rng: Random) -> Self:
        for turns in watched_turns(puzzles, rng):
            view, found = turns[-1].view, []
            for passed, (seat, move) in enumerate(view.position.turns):
                start, stop = max(1, passed - rng.randint(1, 3)), passed + rng.randint(3, 7)
                is_first = (seat, move) not in view.position.turns[:passed]  # so none is unseen
                if isinstance(move, Pass) and seat != view.seat and is_first:
                    found.append(cls(turns[start : stop + 1], seat))
            if found and _counting_settles_it((drill := rng.choice(found)).view):
                return drill
        raise LookupError("nobody passes in these hands")

    @property
    def options(self) -> Sequence[int]:
        return self.view.rules.numbers

    @cached_property
    def answer(self) -> frozenset[int]:
        possible = counting.might_hold(self.view, self.seat)
        return frozenset(n for n in self.options if not any(n in tile for tile in possible))

    @property
    def ring(self) -> str:
        return f"seat {self.seat}"

    def question(self, words: Translator) -> str:
        return words("drill.lacking.question", seat=self.seat)

    def label(self, words: Translator, option: int) -> str:
        return str(option)

    def solution(self, words: Translator) -> str:
        return words("drill.lacking.solution", seat=self.seat, numbers=sorted(self.answer))

    def explain(self, words: Translator, option: int) -> str:
        view, seat = self.view, self.seat
        blanks = {"seat": seat, "number": option}
        if option not in self.answer:
            tile = max(tile for tile in counting.might_hold(view, seat) if option in tile)
            return words("drill.lacking.may_hold", tile=tile, **blanks)
        for before, turn, _ in view.position.steps():
            if turn == (seat, Pass()) and option in before.board.numbers:
                return words("drill.lacking.passed", tile=before.laid[-1], **blanks)
        if unseen := [tile for tile in counting.unseen(view) if option in tile]:
            return words("drill.lacking.only_with", tiles=unseen, count=len(unseen), **blanks)
        played, yours, _ = counting.counts(view)[option]
        key = "drill.lacking.all_seen" if yours else "drill.lacking.all_laid"
        return words(key, played=played, count=yours, **blanks)


def _others(view: View) -> list[int]:
    return [seat for seat in range(view.rules.seats) if seat != view.seat]


def _counting_settles_it(view: View) -> bool:
    """Return whether passes and counting alone settle what each seat might hold.

    They don't if some seats must hold all that they might, which rules out more for the rest.
    """
    others = _others(view)
    groups = (group for size in range(1, len(others)) for group in combinations(others, size))
    return all(
        len({tile for seat in group for tile in counting.might_hold(view, seat)})
        > sum(view.position.counts[seat] for seat in group)
        for group in groups
    )
