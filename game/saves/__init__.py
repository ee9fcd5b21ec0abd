"""The saved games: writing them as they are played, and listing, opening and exporting them."""
