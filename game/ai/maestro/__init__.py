"""The level that looks ahead: it imagines deals that fit what it has seen, and plays them out."""
