"""Shuffling, dealing and the draw for the opening. It is the engine's only source of chance."""

from random import Random

from game.engine.events import DrewForOpening, Events, ThrownIn
from game.engine.match import Match
from game.engine.opening import OpeningReason
from game.engine.rules import Rules
from game.engine.tiles import Deal


def deal_next(match: Match, rng: Random) -> tuple[Match, Events]:
    """Shuffle and deal the next hand, again and again if the rules throw it in."""
    rules, last = match.rules, match.last_result
    events: Events = ()
    while why := rules.thrown_in(deal := shuffled(rules, rng), last):
        events += (ThrownIn(why.reason),)
    opener = None
    if rules.opening(deal, last).why is OpeningReason.DRAW:
        draw = draw_for_opening(rules, rng)
        events, opener = (draw, *events), draw.seat
    match, dealt = match.deal(deal, opener)
    return match, events + dealt


def shuffled(rules: Rules, rng: Random) -> Deal:
    size = rules.rack_size
    tiles = rng.sample(rules.tiles, rules.seats * size)
    return tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(rules.seats))


def draw_for_opening(rules: Rules, rng: Random) -> DrewForOpening:
    """Draw tiles for who opens: the highest total does, and those tied draw again (C2)."""
    drawing = sorted(rng.choice(group) for group in rules.draw_groups)
    rounds = []
    while len(drawing) > 1:
        drawn = tuple(zip(drawing, rng.sample(rules.tiles, len(drawing)), strict=True))
        rounds.append(drawn)
        best = max(tile.pips for _, tile in drawn)
        drawing = [seat for seat, tile in drawn if tile.pips == best]
    return DrewForOpening(tuple(rounds), drawing[0])
