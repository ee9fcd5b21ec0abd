"""Judging people's choices as they play, and remembering what was found."""
