"""The screens for the roster of people, and for a night with friends."""
