"""A game in progress: who is to act, computer seats, history, and keeping it all on disk."""
