"""Training `veterano`'s networks by self-play: `python -m game.ai.training`."""
