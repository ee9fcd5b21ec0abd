"""Turning the hands that end into results for the statistics."""
