"""Expanding `*` and `?` in a file's name, for shells that don't, such as those of Windows."""

import glob
import os


def expand(name: str) -> list[str]:
    """The files that match, in order; or the name, if it is a file's own or has no wildcard."""
    if os.path.lexists(name) or not {"*", "?"}.intersection(name):
        return [name]
    # Brackets are no wildcard on Windows, and may be part of a folder's name.
    return sorted(glob.glob(name.replace("[", "[[]")))  # noqa: PTH207 - it may be absolute
