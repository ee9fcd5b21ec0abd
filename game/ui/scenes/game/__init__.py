"""A game at the table, and the dialogs that open over it."""
