"""Lessons, hints, and the replay and review of finished hands. None of it draws."""
