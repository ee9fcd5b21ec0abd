"""Judging people's choices: hints, the tutor, reviews and each person's progress."""
