"""Puzzles: turns from played hands on which one move is clearly the best."""
