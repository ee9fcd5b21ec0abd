"""The trainer, and the weights it made."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given

from game.ai.network import Network
from game.ai.policy import WEIGHTS, network_name, weights_file
from game.ai.training.plans import PLANS, train_by_batches
from game.ai.training.trainer import VALUE, lead_over_heaviest_first, main
from game.engine.variants.longana import Longana
from tests.support.games import house_rules

BY_NAME = {plan.name: plan for plan in PLANS}


@given(house_rules())
def test_every_table_has_a_training_plan(rules):
    assert network_name(rules) in BY_NAME


@pytest.mark.parametrize("name", BY_NAME)
def test_a_plan_makes_a_network_of_the_shipped_shape_from_its_own_tables(name):
    plan = BY_NAME[name]
    assert {network_name(rules) for rules in plan.tables} == {name}
    made, shipped = next(train_by_batches(plan, seed=0)), Network.load(weights_file(name))
    assert [layer.shape for layer in made.layers] == [layer.shape for layer in shipped.layers]


def test_the_weights_are_small():
    assert {file.stem for file in WEIGHTS.glob("*.npz")} == {*BY_NAME, VALUE}
    assert sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 2_000_000


def test_pickled_weights_are_refused(tmp_path):
    np.savez(tmp_path / "weights.npz", np.array([{}]))
    with pytest.raises(ValueError, match="pickle"):
        Network.load(tmp_path / "weights.npz")


def test_the_gradient_is_the_slope_of_the_scores():
    rng = np.random.default_rng(0)
    network = Network(tuple(rng.normal(size=shape) for shape in ((4, 5), (3, 4), (1, 3))))
    features, wanted = rng.normal(size=(5, 7)), rng.normal(size=7)
    slopes = network.gradient(network.activations(features), wanted)
    before = network.scores(features) @ wanted
    for layer, slope in zip(network.layers, slopes, strict=True):
        for place in np.ndindex(layer.shape):
            layer[place] += 1e-6
            rise = network.scores(features) @ wanted - before
            layer[place] -= 1e-6
            assert rise / 1e-6 == pytest.approx(slope[place], abs=1e-4)


def test_a_little_self_play_improves_the_network():
    rules = Longana(seats=2)
    networks = train_by_batches(replace(BY_NAME["longana-2"], batches=30), seed=0)
    untaught = lead_over_heaviest_first(next(networks), rules)
    *_, taught = networks
    assert lead_over_heaviest_first(taught, rules) > max(untaught, 0) + 3


def test_the_trainer_shows_progress_and_its_seed_decides_the_weights(tmp_path, capfd):
    main(["--only", "longana-2", "--batches", "2", "--seed", "5", "--out", str(tmp_path)])
    assert "2/2" in capfd.readouterr().err
    written = Network.load(weights_file("longana-2", tmp_path))
    for seed in (5, 6):
        *_, again = train_by_batches(replace(BY_NAME["longana-2"], batches=2), seed)
        assert np.array_equal(written.layers[0], again.layers[0]) == (seed == 5)


def test_the_trainer_makes_the_value_network_in_the_shipped_shape(tmp_path):
    main(["--only", VALUE, "--batches", "1", "--out", str(tmp_path)])
    made, shipped = Network.load(weights_file(VALUE, tmp_path)), Network.load(weights_file(VALUE))
    assert [layer.shape for layer in made.layers] == [layer.shape for layer in shipped.layers]
    assert all(np.isfinite(layer).all() for layer in made.layers)
