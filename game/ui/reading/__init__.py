"""Every screen as words alone, for speech and for the largest text.

No scene knows of either. It is drawn as usual, and then read back from what it wrote and laid out.
"""
