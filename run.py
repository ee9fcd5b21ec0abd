#!/usr/bin/env python3
"""Set Doble Nueve up in .venv, with pinned versions, and run it. Needs only Python.

python3 run.py [ARGS]        play; ARGS go to doble-nueve
python3 run.py test [ARGS]   run the tests; ARGS go to pytest
python3 run.py lint          run ruff, mypy and import-linter
python3 run.py train [ARGS]  train veterano's networks again; see --help
python3 run.py app           build the standalone program in dist/
python3 run.py ship          build it, and play a hand in it under Xvfb
python3 run.py wine          test, build and play the Windows version under Wine
"""

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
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
    "wine": [["python", "-m", "tests.wine"]],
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
    # Without a ready-made build of these, pip would try to compile them and fail obscurely.
    pip += ["--only-binary", "numpy,pygame-ce", "-c", "constraints.txt"]
    project = f".[{extra}]" if extra else "."
    done = subprocess.run([*pip, "-e", project], cwd=ROOT, capture_output=True)
    if done.returncode:
        said = (done.stdout + done.stderr).decode(errors="replace")
        sys.exit(f"{said}\nCouldn't install the packages. {cause_of_failure(said)}")
    installed.touch()


def cause_of_failure(pip_said: str) -> str:
    # First, since pip goes on to say that it found no build.
    if "connection broken" in pip_said or "Could not fetch URL" in pip_said:
        return "The first run needs an internet connection."
    if "No matching distribution" in pip_said or "ResolutionImpossible" in pip_said:
        version = sys.version.split()[0]
        return (
            f"One of them, named above, has no build for Python {version} on this system. "
            "Try Python 3.11 to 3.15, in its 64-bit version."
        )
    return "pip's reason is above."


def run(command: "list[str | Path]", cwd: "Path | None" = None) -> int:
    """Ctrl-C reaches the program too, and it is left to finish what it has to say."""
    with subprocess.Popen(command, cwd=cwd) as program:
        while True:
            with suppress(KeyboardInterrupt):
                return program.wait()


def main(args: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python will meet
        sys.exit(f"Doble Nueve needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if not args or args[0] not in TASKS:
        if args[:1] in (["-h"], ["--help"]):
            print(__doc__.split("\n\n")[1], flush=True)
        set_up("")
        if args[:1] == ["train"]:
            return run([BIN / "python", "-m", "game.ai.training", *args[1:]])
        return run([BIN / "doble-nueve", *args])
    set_up(args[0])
    for tool, *options in TASKS[args[0]]:
        if status := run([BIN / tool, *options, *args[1:]], cwd=ROOT):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
