"""The Progress page and its pictures."""
