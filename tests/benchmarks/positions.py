"""A fixed set of real choices to measure on."""

from itertools import count
from random import Random

from game.ai.levels import decide
from game.engine.dealer import deal_next
from game.engine.match import Match


def choices(rules, opponents, seed=0):
    """Endless matches in which `veterano`, on side 0, has more than one tile to lay.

    Each comes from a deal of its own, and every such choice is as likely as any other.
    """
    for deal in count():
        rng = Random(f"positions {seed} {deal}")
        match, _ = deal_next(Match.new(rules), rng)
        found = []
        while (seat := match.turn) is not None:
            view, ours = match.view(seat), rules.side_of(seat) == 0
            if ours and len(view.rack) > 1 and len(view.plays) > 1:
                found.append(match)
            level = "veterano" if ours else opponents
            match, _ = match.act(seat, decide(level, view, rng.getrandbits(64)))
        most = (rules.rack_size - 1) * len(rules.team_of(0))
        if (pick := rng.randrange(most)) < len(found):
            yield found[pick]
