"""The training command: it trains the networks, one to a core, and shows their progress."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from tqdm import tqdm

from game.ai.features import features
from game.ai.forecast.value_network import NAME as VALUE
from game.ai.forecast.value_network import PLAYED_BY
from game.ai.network import Network
from game.ai.policy import WEIGHTS, shipped_network, weights_file
from game.ai.process_pool import ProcessPool
from game.ai.simulator.dealing import practice_hands
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import PIPS, Floats, Ints, TileSets
from game.ai.training import value
from game.ai.training.plans import PLANS, TrainingPlan, train_by_batches
from game.engine.rules import Rules

EVALUATE_EVERY, EVALUATION_DEALS = 250, 2000


def main(argv: Sequence[str] | None = None) -> None:
    names = [*(plan.name for plan in PLANS), VALUE]
    parser = argparse.ArgumentParser(
        prog="run.py train", description="Train the strong levels' networks."
    )
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="these networks")
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="instead of the shipped weights")
    parser.add_argument("--seed", type=int, default=0, help="0 made the shipped weights")
    parser.add_argument("--batches", type=int, help="instead of each plan's own length")
    args = parser.parse_args(argv)
    if args.seed < 0 or (args.batches is not None and args.batches < 1):
        parser.error("--seed must be 0 or more, and --batches 1 or more")
    try:
        args.out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        parser.error(f"can't make {args.out}: {error.strerror}")

    plans = [
        replace(plan, batches=args.batches or plan.batches)
        for plan in PLANS
        if plan.name in args.only
    ]
    with ProcessPool() as pool:
        list(pool.map(partial(train, args.seed, args.out), range(len(plans)), plans))
        if VALUE in args.only:  # last, as it learns from the Cuban network's play
            pool.submit(train_value, args.seed, args.out, args.batches or value.BATCHES).result()


def train(seed: int, folder: Path, line: int, plan: TrainingPlan) -> None:
    bar = tqdm(train_by_batches(plan, seed), plan.name, plan.batches, unit="batch", position=line)
    for batch, network in enumerate(bar, 1):
        if batch % EVALUATE_EVERY == 0 or batch == plan.batches:
            lead = lead_over_heaviest_first(network, plan.tables[0])
            bar.set_postfix_str(f"{lead:+.1f} on heaviest-first")
    network.save(weights_file(plan.name, folder))


def train_value(seed: int, folder: Path, batches: int) -> None:
    """Train the value network on the Cuban network in `folder`, or else on the shipped one."""
    trained = weights_file(PLAYED_BY, folder)
    player = Network.load(trained) if trained.exists() else shipped_network(PLAYED_BY)
    networks = value.train_value_network(partial(_scores, player), batches, seed)
    *_, last = tqdm(networks, VALUE, batches, unit="batch")
    last.save(weights_file(VALUE, folder))


def _scores(
    network: Network, tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch
) -> Floats:
    return network.scores(features(tables, at, rack, moves))


def lead_over_heaviest_first(network: Network, rules: Rules) -> float:
    """Return the network's lead in points a hand over heaviest-first players.

    It is averaged over each side of the same deals.
    """

    def points(side: int) -> float:
        def player(tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
            if rules.side_of(tables.turn) == side:
                return _scores(network, tables, at, rack, moves)
            return np.asarray(PIPS[moves.tile] + rng.random(len(moves.tile)))

        rng = np.random.default_rng(0)
        return float(
            practice_hands(rules, rng, EVALUATION_DEALS).play_out(player).net(rules, side).mean()
        )

    return float(np.mean([points(side) for side in range(len(rules.sides))]))
