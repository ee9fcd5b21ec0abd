"""The screens that set up a table: who sits where, and by which house rules."""
