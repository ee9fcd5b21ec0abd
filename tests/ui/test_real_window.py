"""The real program in a real window, played with a real pointer."""

import os
import shutil
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.real_window import GAME, new_screen, play_a_hand


@pytest.mark.parametrize("game", GAME)
def test_a_full_hand_played_by_dragging(tmp_path, game):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs Xvfb and xdotool")
    with new_screen(tmp_path) as screen:
        match = play_a_hand([sys.executable, "-m", "game"], game, screen, ROOT)
    assert match.last_result
