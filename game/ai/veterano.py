"""`veterano`, the level that plays the move its network scores highest, without searching."""

from math import comb

from game.ai.conventions import maxim_bonuses
from game.ai.opener_choice import choose_opener
from game.ai.policy import network_policy
from game.ai.simulator.convert import ONE_TABLE, distinct_plays, table_of
from game.ai.simulator.scoring import salida_bonus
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
    """Return the network's score for each distinct play of the seat on turn, roughly in points.

    The networks were trained without the salida's bonus, so that is added here.
    """
    rack, moves, plays = distinct_plays(table, view.rack)
    scores = zip(plays, network_policy(table, ONE_TABLE, rack, moves).tolist(), strict=True)
    return {play: score + expected_bonus(view, play) for play, score in scores}


def expected_bonus(view: View, play: Play) -> float:
    """Return the salida's bonus, times the chance that the next seat has to pass on this play."""
    if view.position.turns or not play.tile.is_double:
        return 0
    rules = view.rules
    unseen = [tile for tile in rules.tiles if tile not in view.rack]
    misfits = [tile for tile in unseen if play.tile.high not in tile]
    chance = comb(len(misfits), rules.rack_size) / comb(len(unseen), rules.rack_size)
    return salida_bonus(rules) * chance
