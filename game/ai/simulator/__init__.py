"""A fast simulator, which plays thousands of hands at once as arrays with a column per table.

This repeats the engine's rules for speed. The tests hold the two together, move for move.
"""

import numpy as np

# Once glibc has freed a block this big it keeps smaller ones, rather than hand each back to the
# system and fault it in again. That saves about a quarter of a playout's time.
np.empty(30 << 20, np.uint8)
