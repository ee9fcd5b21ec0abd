"""The regulars' strengths and traits: python -m tests.benchmarks.regulars"""

from collections import Counter
from dataclasses import replace

import numpy as np

from game.ai.policy import network_policy
from game.ai.regulars.characters import CHARACTERS
from game.ai.regulars.habits import Options
from game.ai.regulars.measuring import leads_over_botagorda, novato_scorer
from game.ai.regulars.scorer import scorer_for
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana

SEED = 1225


def with_margin(samples):
    return f"{np.mean(samples):+5.1f} ± {1.96 * np.std(samples) / len(samples) ** 0.5:.1f}"


def traits(regular, rules, deals):
    """Shares of the choices in the regular's own hands.

    Where their habit tells the moves apart, how often they follow it and how often the network
    would; and of all choices, how many their lapses change.
    """
    scorer, tally = scorer_for(regular, rules.game), Counter()
    attentive = replace(scorer, character=replace(scorer.character, lapses=()))

    def counting(*choice):
        moves, options = choice[-1], Options(*choice)
        habitual = options.most_liked(scorer.character.habit(options))
        applies = moves.total(habitual.astype(float)) < moves.count
        taken = moves.best(scores := scorer(*choice))
        tally.update(
            choices=len(taken),
            applies=applies.sum(),
            followed=habitual[taken][applies].sum(),
            network=habitual[moves.best(network_policy(*choice))][applies].sum(),
            changed=(taken != moves.best(attentive(*choice))).sum(),
        )
        return scores

    leads_over_botagorda(counting, rules, deals, SEED)
    applies = max(tally["applies"], 1)
    shares = {name: tally[name] / applies for name in ("followed", "network")}
    return shares | {name: tally[name] / tally["choices"] for name in ("applies", "changed")}


def print_table(rules, hands):
    def strength(scorer):
        return with_margin(leads_over_botagorda(scorer, rules, hands // len(rules.sides), SEED))

    print(f"{rules.game}, in points a hand on botagorda, without any search")
    print(f"{'novato':<10}{strength(novato_scorer(np.random.default_rng(SEED)))}")
    print(f"{'network':<10}{strength(network_policy)}")
    for regular in CHARACTERS:
        found = traits(regular, rules, 1000)
        print(
            f"{regular:<10}{strength(scorer_for(regular, rules.game))}"
            f"  habit applies {found['applies']:4.0%}, followed {found['followed']:4.0%}"
            f" (network {found['network']:4.0%}); lapses change {found['changed']:4.0%}",
            flush=True,
        )


if __name__ == "__main__":
    print_table(Cuban(), 40_000)
    print_table(Longana(), 24_000)
