"""Help and criticism for one seat, worked out from its view alone."""
