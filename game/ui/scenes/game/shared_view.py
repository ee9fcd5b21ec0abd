"""The size of text and the style of tiles on a screen that several people share."""

from collections.abc import Sequence
from dataclasses import replace

from game.storage.formats.preferences import CHOICES, Preferences


def shared_preferences(usual: Preferences, theirs: Sequence[Preferences]) -> Preferences:
    """Return the view that serves whoever needs the most, so that it never changes between turns.

    The text is the largest that anyone has chosen, and the tiles have numerals if anyone's do.
    Any other style of tile is used only if everyone has chosen it.
    """
    if not theirs:
        return usual
    text = max((each.text for each in theirs), key=CHOICES["text"].index)
    styles = {each.tiles for each in theirs}
    tiles = (
        "numerals" if "numerals" in styles else styles.pop() if len(styles) == 1 else usual.tiles
    )
    return (
        usual
        if (text, tiles) == (usual.text, usual.tiles)
        else replace(usual, text=text, tiles=tiles)
    )
