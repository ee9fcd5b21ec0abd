"""What every test of the window shares."""

import pytest

from tests.support.widgets import only_folder


@pytest.fixture(autouse=True)
def home(tmp_path):
    """The only folder that a file dialog can reach, so that no test writes anywhere else."""
    with only_folder(tmp_path / "home") as folder:
        yield folder
