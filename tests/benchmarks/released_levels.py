"""The levels as they were first released, taken from the repository's history.

That commit's package is loaded beside today's under another name, with its own weights.
"""

import re
import subprocess
import sys
from dataclasses import fields, is_dataclass
from enum import Enum
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from game.ai import levels

COMMIT, PACKAGE, PREFIX = "da2c4cb", "released_game", "released-"
_ROOT = Path(__file__).parents[2]
_PARTS = ("game/__init__.py", "game/resources.py", "game/ai", "game/engine", "assets/weights")
_ENGINE = ("actions", "board", "games", "opening", "outcome", "position", "tiles", "view")
_RENAMED = {"OpeningReason": "Why"}


def decide(level, view, seed):
    """As `levels.decide`, with "released-veterano" and the like as further levels."""
    if not level.startswith(PREFIX):
        return levels.decide(level, view, seed)
    action = module("ai.levels").decide(level.removeprefix(PREFIX), as_released(view), seed)
    return next(legal for legal in view.legal if as_released(legal) == action)


def module(name):
    """A module of the released package, such as "ai.levels"."""
    unpack()
    return import_module(f"{PACKAGE}.{name}")


def as_released(value):
    """A value of today's engine in the released engine's classes, less the fields added since."""
    if isinstance(value, Enum):
        return _released_class(type(value))(value.value)
    if is_dataclass(value):
        kind = _released_class(type(value))
        return kind(**{each.name: as_released(getattr(value, each.name)) for each in fields(kind)})
    if hasattr(value, "_fields"):
        return _released_class(type(value))(*map(as_released, value))
    return tuple(map(as_released, value)) if isinstance(value, tuple) else value


@cache
def _released_class(kind):
    name = _RENAMED.get(kind.__name__, kind.__name__)
    modules = (module(f"engine.{each}") for each in _ENGINE)
    return next(getattr(each, name) for each in modules if hasattr(each, name))


@cache
def unpack():
    """Put the released package under build/, unless it is there already, and on the path."""
    folder = _ROOT / "build" / COMMIT
    if not (folder / PACKAGE).exists():
        command = ["git", "archive", "--format=zip", COMMIT, *_PARTS]
        archive = subprocess.run(command, cwd=_ROOT, capture_output=True, check=False)
        if archive.returncode:
            sys.exit(f"This needs a clone that has commit {COMMIT}: {archive.stderr.decode()}")
        ZipFile(BytesIO(archive.stdout)).extractall(folder)
        for source in (folder / "game").rglob("*.py"):
            renamed = re.sub(r"(from|import) game\b", rf"\1 {PACKAGE}", source.read_text("utf-8"))
            source.write_text(renamed, "utf-8")
        (folder / "game").rename(folder / PACKAGE)
    sys.path.append(str(folder))
