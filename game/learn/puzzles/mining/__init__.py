"""Finding the shipped puzzles: `python -m game.learn.puzzles.mining`."""
