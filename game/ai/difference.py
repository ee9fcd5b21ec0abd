"""One finding of `consequences`. It loads no numpy, so that the window can hold one."""

from typing import NamedTuple


class Difference(NamedTuple):
    """One kind of thing that may happen: its chance, or its average, after each move."""

    kind: str
    best: float
    other: float
    error: float  # the standard error of the difference
    points: float  # what the difference is worth to the mover's side
