"""Measurements too slow for the tests. docs/measurements.md has their commands and figures."""

import game.ai  # noqa: F401 - before numpy, which it keeps to one thread
