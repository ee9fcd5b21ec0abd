"""The screens of a night with friends."""
