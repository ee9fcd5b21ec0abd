"""The computer players. Each level is a function from a seat's view and a seed to an action."""

import os

# The matrices are small: a second thread only slows them, and takes the window's core.
for _library in ("OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_library, "1")
