"""Telling whether a turn makes a puzzle. The cheapest tests come first."""

from collections.abc import Iterator, Sequence
from itertools import count

from game.ai.maestro.report import report
from game.ai.maestro.search import Effort
from game.ai.simulator.convert import table_of
from game.ai.veterano import network_scores
from game.coach.advice import RatedMove, choices
from game.coach.causes import follow_both, main_cause
from game.engine.actions import Play
from game.engine.view import View
from game.lessons.themes import theme_of_kind
from game.puzzles.mining.hands import seen_from_the_mover, turns_of_hand
from game.puzzles.mining.mix import Mix, closing_moves, traits_of
from game.puzzles.shipped import SOLVER, HandSoFar, ShippedPuzzle

# Under each of two seeds, every other move must trail by this many points and standard errors.
CLEAR_POINTS, CLEAR_ERRORS = 5, 3.5
SHORT_SEARCH, FULL_SEARCH = Effort(plays=3000, rounds=1), Effort(plays=16_000, rounds=6)
# A turn is searched if the network sees this lead, or so few tiles are held that it is often wrong.
_PROMISING_LEAD, _FEW_HELD = 4.5, 16


def mine(game: str, seed: int, found: Sequence[ShippedPuzzle] = ()) -> Iterator[ShippedPuzzle]:
    """Yield without end the puzzles that follow those already `found`, at most one from a hand."""
    mix = Mix(game)
    for puzzle in found:
        _add_to(mix, puzzle)
    for number in count(found[-1].hand_number + 1 if found else 0):
        for hand, view in turns_of_hand(game, seed, number):
            if not mix.has_room_for_turn(view):
                continue
            if mined := _puzzle_in(seen_from_the_mover(hand), number, mix):
                _add_to(mix, mined)
                yield mined
                break


def search_moves(view: View, seed: int, effort: Effort = FULL_SEARCH) -> tuple[RatedMove, ...]:
    """Search the view and rate every different move, the best first."""
    plays = choices(view)
    return tuple(
        RatedMove(each.action, each.points, each.hand_chance, each.cost, each.cost_error)
        for each in report(view, seed, effort, thorough=True).options
        if isinstance(each.action, Play) and each.action in plays
    )


def is_clear(moves: Sequence[RatedMove], best: Play) -> bool:
    first, *others = moves
    return first.play == best and all(
        other.cost >= max(CLEAR_POINTS, CLEAR_ERRORS * other.error) for other in others
    )


def _puzzle_in(hand: HandSoFar, number: int, mix: Mix) -> ShippedPuzzle | None:
    view = hand.replayed().view(SOLVER)
    scores = network_scores(view, table_of(view.position))
    wanted = mix.answers_wanted(view, scores)
    first, second, *_ = sorted(scores, key=scores.__getitem__, reverse=True)
    if scores[first] - scores[second] >= _PROMISING_LEAD:
        is_promising = first in wanted
    else:
        is_promising = bool(wanted) and sum(view.position.counts) <= _FEW_HELD
    if not is_promising:
        return None

    seeds = range(3 * number, 3 * number + 3)
    leader, *others = search_moves(view, seeds[0], SHORT_SEARCH)
    best = leader.play
    if best not in wanted or others[0].cost < CLEAR_POINTS + others[0].error / 2:
        return None
    # The theme is why it beats the move that would close the hand, or else the second best.
    closing = closing_moves(view)
    rival = next((other.play for other in others if other.play in closing), others[0].play)
    cause = main_cause(follow_both(view, best, rival, seeds[0]).differences)
    theme = theme_of_kind(cause.kind) if cause else None
    if cause is None or theme is None or not mix.has_room_for_theme(theme):
        return None

    moves = search_moves(view, seeds[1])
    if not is_clear(moves, best) or not is_clear(search_moves(view, seeds[2]), best):
        return None
    return ShippedPuzzle(hand, number, theme, moves, rival, cause)


def _add_to(mix: Mix, puzzle: ShippedPuzzle) -> None:
    view = puzzle.hand.replayed().view(SOLVER)
    traits = traits_of(view, puzzle.best, network_scores(view, table_of(view.position)))
    mix.add(traits, puzzle.theme)
