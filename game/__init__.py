"""Doble Nueve: Cuban double-nine dominoes and Longana."""

__version__ = "1.0.0"
