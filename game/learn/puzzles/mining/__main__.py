"""The entry point of `python -m game.learn.puzzles.mining`."""

from game.learn.puzzles.mining.command import main

if __name__ == "__main__":
    main()
