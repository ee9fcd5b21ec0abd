"""The entry point of `python -m game.ai.training`."""

from game.ai.training.trainer import main

if __name__ == "__main__":
    main()
