"""The screens that review a hand or a game, and that show a person's progress."""
