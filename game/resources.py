"""Where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

if (_PACKAGE / "assets").is_dir():  # installed or frozen
    ASSETS, EXAMPLES = _PACKAGE / "assets", _PACKAGE / "examples"
else:  # in a checkout
    ASSETS, EXAMPLES = _PACKAGE.parent / "assets", _PACKAGE.parent / "saves"
