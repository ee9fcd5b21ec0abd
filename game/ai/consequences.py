"""What goes on to happen in a hand after each of two moves, over the same imagined deals."""

from random import Random

import numpy as np

from game.ai.difference import Difference
from game.ai.maestro.beliefs import DealSampler
from game.ai.maestro.play_styles import styled_player
from game.ai.maestro.search import Effort
from game.ai.policy import WIN_BONUS
from game.ai.simulator.convert import moves_as_arrays, table_of
from game.ai.simulator.playouts import MoveScorer, Playouts
from game.ai.simulator.scoring import NOBODY
from game.ai.simulator.tile_sets import BIT, DOUBLES, INDEX, Floats, TileSets, size, weight
from game.engine.actions import Play
from game.engine.position import Position
from game.engine.view import View

DEALS = 1500  # for each unit of effort


def differences(view: View, best: Play, other: Play, seed: int, effort: int) -> list[Difference]:
    """Measure how two plays differ in every kind of consequence that this game has."""
    count, plays = DEALS * effort, Effort().plays * effort
    rng = np.random.default_rng(Random(f"consequences {seed} {count}").getrandbits(64))
    deals = DealSampler(view, table_of(view.position), plays, rng).draw(count)
    player = styled_player(np.tile(deals.styles, 2), rng)
    worth, happened = play_on(view.position, (best, other), deals.racks, player)
    found = []
    for kind, values in happened.items():
        after_best, after_other = np.split(values.astype(float), 2)
        change = after_best - after_other
        # The slope of the hand's worth on this one thing says what a change in it is worth.
        slope = np.cov(values, worth)[0, 1] / max(values.var(), 1e-9)
        means = (float(after_best.mean()), float(after_other.mean()))
        points = float(slope * change.mean())
        found.append(Difference(kind, *means, deals.standard_error(change), points))
    return found


def play_on(
    position: Position, plays: tuple[Play, ...], racks: TileSets, player: MoveScorer
) -> tuple[Floats, dict[str, Floats]]:
    """Play every deal out after each play, and return its worth to the mover and what happened."""
    rules, seat, deals = position.rules, position.turn, racks.shape[1]
    assert seat is not None, "nobody is on turn"
    tables = table_of(position).copies(np.zeros(deals * len(plays), np.intp))
    hands = Playouts(tables, np.tile(racks, len(plays)))
    _, tile, arm = (each.repeat(deals) for each in moves_as_arrays(plays))
    hands.lay(np.arange(len(tile)), tile, arm)
    passed = np.zeros(hands.racks.shape, np.bool_)
    while hands.live.any():
        turn, live = tables.turn, hands.live.copy()
        before = hands.racks[turn].copy()
        hands.take_turn(player)
        passed[turn] |= live & (hands.racks[turn] == before)

    outcomes, left = hands.outcomes(), hands.racks[seat]
    went_out = (hands.racks == 0).any(axis=0)
    won = outcomes.side == rules.side_of(seat)
    lost = ~won & (outcomes.side != NOBODY)
    _, *others = rules.seats_from(seat)
    happened = {
        "we_go_out": went_out & won,
        "they_go_out": went_out & lost,
        "tranca_won": ~went_out & won,
        "tranca_lost": ~went_out & lost,
        "i_pass": passed[seat],
        "next_passes": passed[others[0]],
        "double_dies": left & DOUBLES != 0,
        "pips_left": weight(left),
    }
    if plays[0].tile.is_double and size(racks[seat, :1] & DOUBLES)[0] > 1:
        happened["that_double_dies"] = left & BIT[INDEX[plays[0].tile]] != 0
    if rules.has_partners:
        happened["partner_passes"] = passed[others[1]]
    if len(others) > 1:
        happened["previous_passes"] = passed[others[-1]]
    worth = outcomes.net(rules, rules.side_of(seat), WIN_BONUS)
    return worth, {kind: values.astype(float) for kind, values in happened.items()}
