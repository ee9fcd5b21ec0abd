"""Ways to choose a move without thinking. None of them should solve most puzzles."""

from collections.abc import Callable

from game.coach.advice import choices
from game.coach.planning import can_plan, longest_string
from game.engine.actions import Play
from game.engine.view import View

Liking = Callable[[View, Play], float]


def _replies(view: View, play: Play) -> int:
    assert view.seat is not None, "a spectator has no moves"
    ends = set(view.position.after(view.seat, play).ends)
    return sum(not ends.isdisjoint(tile) for tile in view.rack if tile != play.tile)


def _string_left(view: View, play: Play) -> int:
    assert view.seat is not None, "a spectator has no moves"
    kept = tuple(tile for tile in view.rack if tile != play.tile)
    return len(longest_string(kept, view.position.after(view.seat, play).ends[view.seat]))


_FOR_ANY_GAME: dict[str, Liking] = {
    "heaviest": lambda view, play: play.tile.pips,
    "lightest": lambda view, play: -play.tile.pips,
    "double": lambda view, play: play.tile.is_double,
    "most_replies": _replies,
}
_FOR_ZONES: dict[str, Liking] = {
    "at_home": lambda view, play: play.arm == view.seat,
    "away": lambda view, play: play.arm != view.seat,
    "longest_string": _string_left,
}


def favoured(view: View) -> dict[str, list[Play]]:
    """Return the moves that each rule likes most."""
    plays, found = choices(view), {}
    for name, liking in (_FOR_ANY_GAME | (_FOR_ZONES if can_plan(view.rules) else {})).items():
        liked = [liking(view, play) for play in plays]
        found[name] = [play for play, much in zip(plays, liked, strict=True) if much == max(liked)]
    return found


def chances_of_solving(view: View, best: Play) -> dict[str, float]:
    """Return each rule's chance of the best move, if it picks at random among those it likes.

    `heaviest` is given the benefit of every tie, and of the choice of end.
    """
    liked = favoured(view)
    chances = {name: (best in plays) / len(plays) for name, plays in liked.items()}
    return chances | {"heaviest": float(best in liked["heaviest"])}
