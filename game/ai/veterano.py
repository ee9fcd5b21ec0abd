"""`veterano`, the level that plays the move its network scores highest, without searching."""

from game.ai.conventions import maxim_bonuses
from game.ai.opener_choice import choose_opener
from game.ai.policy import network_policy
from game.ai.simulator.convert import ONE_TABLE, distinct_plays, table_of
from game.ai.simulator.table_batch import TableBatch
from game.engine.actions import Action, Play
from game.engine.view import View


def veterano(view: View) -> Action:
    if view.position.choosers:
        return choose_opener(view, doubles_wanted=2)  # measured: with fewer, a partner does better
    if len(legal := view.legal) == 1:
        return legal[0]
    table = table_of(view.position)
    scores, bonuses = network_scores(view, table), maxim_bonuses(view, table)
    return max(scores, key=lambda play: scores[play] + bonuses.get(play, 0))


def network_scores(view: View, table: TableBatch) -> dict[Play, float]:
    """The network's score for each distinct play of the seat on turn, roughly in points."""
    rack, moves, plays = distinct_plays(table, view.rack)
    return dict(zip(plays, network_policy(table, ONE_TABLE, rack, moves).tolist(), strict=True))
