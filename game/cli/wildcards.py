"""Expanding `*` and `?` in a file's name, for shells that don't, such as those of Windows."""

import glob
import os


def expand(name: str) -> list[str]:
    """Return the files that match the name, in order.

    A name that is a file's own, or has no wildcard, is returned as it is.
    """
    if os.path.lexists(name) or not {"*", "?"}.intersection(name):
        return [name]
    # Brackets are no wildcard on Windows, and may be part of a folder's name.
    return sorted(glob.glob(name.replace("[", "[[]")))  # noqa: PTH207 - it may be absolute
