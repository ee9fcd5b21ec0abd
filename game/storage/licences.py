"""The licences of the libraries and fonts that ship with the game."""

import textwrap

from game.resources import ASSETS

_FOLDER = ASSETS / "licences"


def licence_names() -> list[str]:
    return sorted((file.stem for file in _FOLDER.glob("*.txt")), key=str.casefold)


def licence_lines(name: str, width: int) -> list[str]:
    """Return the lines of a licence, with any of more than `width` letters wrapped."""
    lines = (_FOLDER / f"{name}.txt").read_text("utf-8").splitlines()
    return [part for line in lines for part in textwrap.wrap(line, width) or [""]]
