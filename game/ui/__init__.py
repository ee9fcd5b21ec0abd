"""The window. The only package that imports pygame, and it never sees more than a `View`.

Positions are in design units: the window is at least 1280 by 720 of them, whatever its pixels.
"""
