"""Each person's way up the ladders, and their deals of the day."""
