"""Doble Nueve: Cuban double-nine dominoes and Longana."""

__version__ = "0.1.0"
