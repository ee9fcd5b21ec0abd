"""Levels pitted against each other, with the engine as referee."""
