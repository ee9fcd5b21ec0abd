"""Everything the game says, in the player's language. The wording is in assets/text."""
