"""Earlier releases, taken from git to serve as baselines."""

import subprocess
import tarfile
from io import BytesIO

from tests.support.paths import ROOT


def tree_of(commit):
    """The folder in which `python -m game` runs that release. It is kept under build/."""
    if not (tree := ROOT / "build" / "releases" / commit).exists():
        packed = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(packed)) as archive:
            archive.extractall(tree, filter="data")
    return tree
