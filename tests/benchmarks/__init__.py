"""Measurements too slow for the tests. docs/ai.md has their commands and their figures."""

import game.ai  # noqa: F401 - before numpy, which it keeps to one thread
