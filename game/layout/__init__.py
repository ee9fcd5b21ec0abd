"""Where each tile lies. Pure geometry, in units of a tile's short side, with y growing downward.

The salida is centred on the origin. A tile's place depends only on the tiles laid before it,
never on the window, so a laid tile never moves.
"""
