"""The screens for the settings and for how to play."""
