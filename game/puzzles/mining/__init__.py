"""Finding the shipped puzzles: `python -m game.puzzles.mining`."""
