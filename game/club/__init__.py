"""The club: a ladder for each game, and the deal of the day."""
