"""Earlier releases, taken from git to serve as baselines."""

import subprocess
from io import BytesIO
from zipfile import ZipFile

from tests.support.paths import ROOT


def tree_of(commit):
    """The folder in which `python -m game` runs that release. It is kept under build/."""
    if not (tree := ROOT / "build" / "releases" / commit).exists():
        packed = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
        ZipFile(BytesIO(packed)).extractall(tree)
    return tree
