"""The text styles and sizes that every menu and dialog shares, in design units.

The colours of pygame_gui's widgets are in assets/theme.json.
"""

from game.ui.paint.colours import CREAM, FADED, GOLD, INK, RED_INK
from game.ui.paint.text_sprites import DISPLAY_FACE, TextStyle

# On the wall, or on a dialog
TITLE = TextStyle(38, CREAM, DISPLAY_FACE)
PAGE_TITLE = TITLE._replace(size=44)
HEADING = TextStyle(20, GOLD, "Bold")
MESSAGE = TextStyle(20)
LABEL = TextStyle(18, CREAM, "Bold")
SMALL_LABEL = TextStyle(16, CREAM, "Bold")
TERM = TextStyle(18, GOLD, "Bold")
BODY = TextStyle(17)
NOTE = TextStyle(16, FADED)

# On paper
PAPER_HEADING = TextStyle(19, RED_INK, "Bold")
PAPER_LABEL = TextStyle(18, INK, "Bold")
PAPER_BODY = TextStyle(18, INK)
PAPER_NOTE = TextStyle(16, (72, 64, 54))

GAP = 10  # between neighbours
WIDE_GAP = 36  # between groups, and inside the edge of a dialog
LINE = 26  # the height of a line of text

BUTTON_WIDTH = 200
BUTTON_HEIGHT = 48
CONTROL_HEIGHT = 40  # of a tab, a text field or a drop-down
SCROLL_BAR_WIDTH = 32
SMALL_BUTTON_TEXT, LARGE_BUTTON_TEXT = 16, 24
