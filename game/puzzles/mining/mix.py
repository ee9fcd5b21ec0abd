"""The mix of a game's puzzles, which is kept balanced at every size as they are found."""

from collections import defaultdict
from collections.abc import Mapping

from game.coach import counting
from game.coach.advice import choices
from game.engine.actions import Play
from game.engine.view import View
from game.judging.hand_figures import YARDSTICKS
from game.lessons.themes import LESSONS
from game.puzzles.mining.difficulty import misses
from game.puzzles.rules_of_thumb import chances_of_solving

# The greatest share of the puzzles that may have each trait. A rule of thumb's trait is that it
# solves the puzzle.
_MOST = {"heaviest": 0.2, "two_moves": 0.3, "obvious": 0.4, "easy": 0.45}
_MOST_BY_ANOTHER_RULE, _MOST_OF_A_THEME, _MOST_OF_A_LESSON = 0.46, 0.28, 0.36
# By game: the least share of the rare themes. While one falls short, nothing else is looked for.
_LEAST = {"cuban": {"tranca_lost": 0.07, "tranca_won": 0.08}}
_SLACK = 2  # puzzles, without which the first could have no trait at all
_OBVIOUS_LEAD = 10  # points, by the network's scores
_FEW_MISS = 3  # of the regulars, in an easy puzzle
_FEW_FIT = 2

Traits = Mapping[str, float]


def traits_of(view: View, best: Play, scores: Mapping[Play, float]) -> Traits:
    """Return the traits that count against the shares if `best` is the answer.

    `scores` are the network's.
    """
    lead = scores[best] - max(score for play, score in scores.items() if play != best)
    return chances_of_solving(view, best) | {
        "two_moves": len(scores) == 2,
        "obvious": lead >= _OBVIOUS_LEAD,
        "easy": misses(view, best, YARDSTICKS) <= _FEW_MISS,
    }


def closing_moves(view: View) -> list[Play]:
    """Return the moves that may well end the hand in a tranca, since hardly any tile would fit."""
    assert view.seat is not None, "a spectator has no moves"
    unplayed, found = (*view.rack, *counting.unseen(view)), []
    for play in choices(view):
        ends = set(view.position.after(view.seat, play).ends)
        if sum(not ends.isdisjoint(tile) for tile in unplayed if tile != play.tile) <= _FEW_FIT:
            found.append(play)
    return found


class Mix:
    """How many of the puzzles found so far have each trait and theme."""

    def __init__(self, game: str) -> None:
        self._lessons, self._least = LESSONS[game], _LEAST.get(game, {})
        self._size = 0
        self._totals: defaultdict[str, float] = defaultdict(float)

    def add(self, traits: Traits, theme: str) -> None:
        self._size += 1
        of_the_theme = {theme: 1, self._lessons[theme]: 1}
        for name, amount in {**traits, **of_the_theme}.items():
            self._totals[name] += amount

    def has_room_for_turn(self, view: View) -> bool:
        return not self._lacking or 0 < len(closing_moves(view)) < len(choices(view))

    def answers_wanted(self, view: View, scores: Mapping[Play, float]) -> list[Play]:
        """Return the moves that there is room for as the answer."""
        if self._lacking:
            closing, is_to_close = closing_moves(view), self._lacking == "tranca_won"
            return [play for play in scores if (play in closing) == is_to_close]
        return [play for play in scores if self._has_room_for(traits_of(view, play, scores))]

    def has_room_for_theme(self, theme: str) -> bool:
        if self._lacking:
            return theme == self._lacking
        return self._has_room(theme, 1, _MOST_OF_A_THEME) and self._has_room(
            self._lessons[theme], 1, _MOST_OF_A_LESSON
        )

    @property
    def _lacking(self) -> str | None:
        for theme, share in self._least.items():
            if self._totals[theme] + 1 < share * self._size:
                return theme
        return None

    def _has_room_for(self, traits: Traits) -> bool:
        return all(
            self._has_room(name, amount, _MOST.get(name, _MOST_BY_ANOTHER_RULE))
            for name, amount in traits.items()
        )

    def _has_room(self, name: str, amount: float, share: float) -> bool:
        return not amount or self._totals[name] + amount <= share * (self._size + 1) + _SLACK
