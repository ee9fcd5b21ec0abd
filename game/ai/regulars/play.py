"""The move that a regular makes at a real table."""

from dataclasses import replace

from game.ai.maestro.search import Effort, Search
from game.ai.regulars.characters import CHARACTERS
from game.ai.regulars.habits import Options
from game.ai.regulars.scorer import LAST_TILES, scorer_for
from game.ai.simulator.convert import ONE_TABLE, distinct_plays, table_of
from game.ai.veterano import veterano
from game.engine.actions import Action, Play
from game.engine.setup import Regular
from game.engine.view import View

EFFORTS = {Regular.EUSEBIO: Effort(plays=2000, rounds=1, tiles=20_000), Regular.OFELIA: Effort()}


def regular_action(regular: Regular, view: View, seed: int, seconds: float | None) -> Action:
    """Return the action that the regular takes in this view.

    Only the regulars who search use the seed, or the cap on their time.
    """
    if len(legal := view.legal) == 1:
        return legal[0]
    if regular not in EFFORTS:
        return action_without_search(regular, view)
    if regular in CHARACTERS and view.plays and len(view.rack) > LAST_TILES:
        play, by_habit = _scored_play(regular, view)
        if by_habit:
            return play
    return Search(view, seed, replace(EFFORTS[regular], seconds=seconds)).best()


def action_without_search(regular: Regular, view: View) -> Action:
    if not view.plays:
        return veterano(view)  # a pass, or the choice of who opens
    play, _ = _scored_play(regular, view)
    return play


def _scored_play(regular: Regular, view: View) -> tuple[Play, bool]:
    """Return the regular's play by their scorer, and whether their habit prefers it to another."""
    table, scorer = table_of(view.position), scorer_for(regular, view.rules.game)
    rack, moves, plays = distinct_plays(table, view.rack)
    (best,) = moves.best(scorer(table, ONE_TABLE, rack, moves))
    options = Options(table, ONE_TABLE, rack, moves)
    habitual = options.most_liked(scorer.character.habit(options))
    return plays[best], bool(habitual[best] and not habitual.all())
