#!/usr/bin/env python3
"""Set Doble Nueve up in .venv, with pinned versions, and run it. Needs only Python.

python3 run.py [ARGS]        play; ARGS go to doble-nueve
python3 run.py test [ARGS]   run the tests; ARGS go to pytest
python3 run.py lint          run ruff, mypy and import-linter
python3 run.py train [ARGS]  train veterano's networks again; see --help
python3 run.py app           build the standalone program in dist/
python3 run.py ship          build it, and play a hand in it under Xvfb
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")

# Each task is also the name of the extra, in pyproject.toml, that holds its tools.
TASKS = {
    "test": [["pytest", "-n", "auto", "--dist", "worksteal"]],
    "lint": [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]],
    "app": [["pyinstaller", "--noconfirm", "build.spec"]],
    "ship": [["pyinstaller", "--noconfirm", "build.spec"], ["python", "-m", "tests.ship", "app"]],
}


def set_up(extra: str) -> None:
    """Install what `extra` needs, unless that was done here for these very requirements."""
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    digest = hashlib.sha256(wanted + os.fsencode(ROOT) + sys.version.encode()).hexdigest()[:16]
    made, installed = VENV / f"made-{digest}", VENV / f"{extra or 'game'}-{digest}"
    if made.exists() and installed.exists():
        return
    print("Setting up Doble Nueve in .venv. This is only done once.", file=sys.stderr)
    if not made.exists():
        # Start afresh only in an environment that this script made and isn't running in.
        ours = any(VENV.glob("made-*")) and Path(sys.prefix).resolve() != VENV
        create = [sys.executable, "-m", "venv", VENV]
        if ours:
            create.append("--clear")
        if subprocess.call(create, stdout=sys.stderr):
            sys.exit(f"Couldn't create {VENV}. On Debian and Ubuntu, install python3-venv.")
        made.touch()
    pip = [BIN / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    project = f".[{extra}]" if extra else "."
    if subprocess.call([*pip, "-c", "constraints.txt", "-e", project], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Couldn't install the packages. The first run needs an internet connection.")
    installed.touch()


def main(args: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python will meet
        sys.exit(f"Doble Nueve needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not args or args[0] not in TASKS:
        if args[:1] in (["-h"], ["--help"]):
            print(__doc__.split("\n\n")[1], flush=True)
        set_up("")
        if args[:1] == ["train"]:
            return subprocess.call([BIN / "python", "-m", "game.ai.training", *args[1:]])
        return subprocess.call([BIN / "doble-nueve", *args])
    set_up(args[0])
    for tool, *options in TASKS[args[0]]:
        if status := subprocess.call([BIN / tool, *options, *args[1:]], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
