"""A night with friends: who is here, who sits where, and who has won what."""
