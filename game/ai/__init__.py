"""Computer players. Each is a function from a seat's view, and chance, to an action."""
