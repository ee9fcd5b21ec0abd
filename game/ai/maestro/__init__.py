"""`maestro`, the level that searches: it imagines deals that fit the play, and plays them out."""
