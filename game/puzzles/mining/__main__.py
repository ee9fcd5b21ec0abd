"""The entry point of `python -m game.puzzles.mining`."""

from game.puzzles.mining.command import main

if __name__ == "__main__":
    main()
