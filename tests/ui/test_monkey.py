"""The monkey, briefly."""

from tests.soak.monkey import soak


def test_random_input_breaks_nothing_and_gets_somewhere(tmp_path):
    found = soak(tmp_path, events=10_000, seed=0)
    assert found.pop("events") >= 10_000
    assert found.pop("hands") >= 3
    assert len(found) >= 15
