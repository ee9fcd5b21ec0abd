"""The networks under each house rule that changes play: python -m tests.benchmarks.house_rules"""

from itertools import product

from game.ai.network import Network
from game.ai.policy import network_name, weights_file
from game.ai.training.trainer import lead_over_heaviest_first
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana

RULES = ("highest", "teams", "tranca_count", "score")

if __name__ == "__main__":
    tables = [
        Cuban(**dict(zip(RULES, values, strict=True)))
        for values in product(*(Cuban.choices[rule] for rule in RULES))
    ]
    tables += [Cuban(capicua="double", tranca_tie="opener")]
    tables += [Longana(seats, blocked=how) for seats in (2, 3, 4) for how in ("lowest", "void")]
    for rules in tables:
        changed = dict(rules.house_rules().items() - type(rules)().house_rules().items())
        points = lead_over_heaviest_first(
            Network.load(weights_file(name := network_name(rules))), rules
        )
        print(f"{points:+5.1f} on heaviest-first: {name} {changed}")
