import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def open_rig(tmp_path):
    """Opens the program with no screen. Opening it again is quitting and starting it anew."""
    from tests.support.rig import Rig

    rigs = []

    def opener(**options):
        if rigs:
            rigs.pop().close()
        rigs.append(Rig(tmp_path / "data", **options))
        return rigs[0]

    yield opener
    for rig in rigs:
        rig.close()
