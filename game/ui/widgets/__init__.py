"""The controls that screens are built from, and the helpers that place them."""
