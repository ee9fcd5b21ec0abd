"""Lessons, and the review of a finished hand."""
