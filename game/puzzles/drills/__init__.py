"""Drills: questions with a certain answer, on positions from the hands of the puzzles."""
