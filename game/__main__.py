"""The entry point of `python -m game`, which is the same as `doble-nueve`."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
