"""The screens of puzzles and drills."""
