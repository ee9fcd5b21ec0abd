"""The Windows version, tried under Wine: python3 run.py wine [test] [app]

`test` runs the tests on a Windows Python. `app` builds the Windows app and plays a hand in it.
It needs wine, micromamba, Xvfb and xdotool, works on a copy of the last commit, and keeps all
that it makes in build/wine.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager

from tests.support.paths import ROOT
from tests.support.real_window import Player, new_screen, play_from_the_menu

HOME = ROOT / "build" / "wine"
PYTHON, WHEELS, PREFIX, PROJECT = (HOME / name for name in ("python", "wheels", "prefix", "game"))
PYTHON_VERSION = "3.11"
# numpy needs conda's own ucrtbase, and with winedbg a crash would hang.
DLL_OVERRIDES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"
# conda keeps these where PyInstaller doesn't look.
CONDA_DLLS = ("liblzma*", "libbz2*", "libexpat*", "ffi*", "sqlite3*", "zlib*")


def download():
    """A Windows Python, and every pinned package for it. Wine itself never uses the network."""
    if not PYTHON.exists():
        create = ["micromamba", "create", "-qy", "--platform", "win-64", "-c", "conda-forge"]
        subprocess.run([*create, "-p", PYTHON, f"python={PYTHON_VERSION}", "pip"], check=True)
    pip = [sys.executable, "-m", "pip", "download", "-q", "-d", WHEELS, "--only-binary", ":all:"]
    windows = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION]
    wanted = ["-r", ROOT / "constraints.txt", "hatchling==1.33.0", "editables", "setuptools"]
    subprocess.run([*pip, *windows, *wanted], check=True)


def copy_project():
    if PROJECT.exists():
        subprocess.run(["git", "pull", "-q"], cwd=PROJECT, check=True)
    else:
        subprocess.run(["git", "clone", "-q", ROOT, PROJECT], check=True)


@contextmanager
def windows():
    """The environment of a Wine prefix with a screen of its own."""
    with new_screen(HOME) as screen:
        env = {name: value for name, value in screen.items() if not name.startswith(("SDL", "PIP"))}
        env |= {
            "WINEPREFIX": str(PREFIX),
            "WINEDLLOVERRIDES": DLL_OVERRIDES,
            "WINEDEBUG": "-all",
            "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library' / 'bin'}",
            "PIP_NO_INDEX": "1",
            "PIP_CONFIG_FILE": "nul",
            "PIP_FIND_LINKS": f"Z:{WHEELS}".replace("/", "\\"),
        }
        try:
            if not PREFIX.exists():
                wine(env, "wineboot", "-i")
                wine(env, "winecfg", "-v", "win10")
            yield env
        finally:
            subprocess.run(["wineserver", "-k"], env=env, check=False)


def wine(env, *command):
    """Python under Wine can't use a terminal or a file as its output, so it gets a pipe."""
    piped = ["bash", "-o", "pipefail", "-c", 'wine "$@" </dev/null 2>&1 | cat', "wine"]
    subprocess.run([*piped, *command], cwd=PROJECT, env=env, check=True)


def test(env):
    wine(env, PYTHON / "python.exe", "run.py", "test", "-q")


def app(env):
    wine(env, PYTHON / "python.exe", "run.py", "app", "--log-level", "WARN")
    folder = PROJECT / "dist" / "doble-nueve"
    for pattern in CONDA_DLLS:
        for dll in (PYTHON / "Library" / "bin").glob(f"{pattern}.dll"):
            shutil.copy(dll, folder / "_internal")
    shutil.copy(PYTHON / "ucrtbase.dll", folder)

    [local] = PREFIX.glob("drive_c/users/*/AppData/Local")
    shutil.rmtree(data := local / "doble-nueve", ignore_errors=True)
    command = ["wine", folder / "doble-nueve.exe", "play", "--size", "1280x720", "--seed", "3"]
    bare = env | {"WINEPATH": "", "SDL_AUDIODRIVER": "dummy"}  # no Python in reach
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, env=bare, **pipes) as program:
        try:
            match = play_from_the_menu(Player(program, bare, data, "Doble Nueve"), "cuban")
        finally:
            program.kill()
    assert not (data / "doble-nueve.log").exists(), (data / "doble-nueve.log").read_text()
    print(f"The Windows app played a hand of {len(match.hands[0].position.turns)} turns.")


if __name__ == "__main__":
    steps = {"test": test, "app": app}
    if unknown := set(sys.argv[1:]) - set(steps):
        sys.exit(f"Expected test or app, not {', '.join(unknown)}.")
    tools = ("wine", "micromamba", "Xvfb", "xdotool")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        sys.exit(f"Install these first: {', '.join(missing)}.")
    os.environ.pop("PYTHONPATH", None)
    download()
    copy_project()
    with windows() as environment:
        for step in sys.argv[1:] or steps:
            steps[step](environment)
