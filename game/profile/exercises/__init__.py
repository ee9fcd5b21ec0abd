"""Puzzles and drills for each person, and their answers."""
