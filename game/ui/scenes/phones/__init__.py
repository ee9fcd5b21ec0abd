"""The parts of the window that invite phones and say who is on one."""
