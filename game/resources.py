"""Where the files that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# Inside the package once installed or frozen; beside it in a checkout.
_HOME = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS, EXAMPLES = _HOME / "assets", _HOME / "saves"
