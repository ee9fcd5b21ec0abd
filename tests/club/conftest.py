"""What the tests of the club's records share."""

import pytest

from tests.support.club import quick_regulars, short_ladders
from tests.support.data_folders import open_profile


@pytest.fixture
def reopen(tmp_path):
    """Opens the data folder, after closing it if it is open. Each run has a seed of its own."""
    profiles = []

    def opened():
        for profile in profiles:
            profile.close()
        profiles.append(open_profile(tmp_path, seed=len(profiles)))
        return profiles[-1]

    with short_ladders(), quick_regulars():
        yield opened
    profiles[-1].close()
