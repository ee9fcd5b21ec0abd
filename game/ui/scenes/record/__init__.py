"""A person's record: how they play, whom they have played, and their games."""
