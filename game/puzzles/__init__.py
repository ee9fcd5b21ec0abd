"""Puzzles, drills and people's own mistakes, with each person's answers to them."""
