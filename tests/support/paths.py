"""Where the project and its test data are, and how to start the program."""

import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SAVES, DATA = ROOT / "saves", ROOT / "tests" / "data"
PROGRAM = [sys.executable, "-m", "game"]
