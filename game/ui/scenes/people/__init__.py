"""The screens for the roster, for one person, and for their statistics."""
