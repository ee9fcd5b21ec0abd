"""How the shipped weights are made: `python -m game.ai.training`."""
