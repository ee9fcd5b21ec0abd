"""The regulars' measured figures, and the file that holds them. It loads no numpy."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

from game.resources import ASSETS

CALIBRATION_FILE = ASSETS / "weights" / "calibration.json"


@dataclass(frozen=True, slots=True)
class Calibration:
    """What `python -m game.ai.regulars` finds, by each regular's ID."""

    tolerances: dict[str, dict[str, float]]  # by game: the gap in points that they can't see
    points: dict[str, float]  # that a Cuban pair of them gains a hand on `botagorda`

    def save(self, path: Path) -> None:
        path.write_text(json.dumps(asdict(self), indent=2) + "\n", "utf-8")


@cache
def shipped_calibration() -> Calibration:
    return Calibration(**json.loads(CALIBRATION_FILE.read_text("utf-8")))
