"""The command line. `main` is the project's only public Python name."""

from game.cli.commands import main

__all__ = ["main"]
