"""The screens that list the saved games."""
