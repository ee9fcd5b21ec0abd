"""The palette of a Cuban social club at dusk, which the pictures in assets/art share."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
CREAM = (251, 241, 213)
FADED = (226, 215, 192)
GOLD = (246, 198, 75)
AMBER = (190, 128, 36)  # gold in shadow
BRASS = (190, 150, 78)
COFFEE = (33, 21, 16)
CORAL = (255, 140, 118)
WINE = (122, 28, 26)
PAPER = (249, 240, 215)
INK = (30, 44, 96)
RED_INK = (168, 36, 32)
GREEN_INK = (22, 104, 58)
RULED = (186, 194, 208)
FELT = (22, 90, 85)
NIGHT = (11, 34, 39)
WALL = (22, 67, 74)
PANEL = (20, 61, 68)  # the ground of a dialog
WELL = (12, 39, 45)  # the ground of a row in a list, and of a plain button
RIM = (84, 142, 144)  # the edge of a control
MIST = (178, 206, 203)  # lesser words on teal

# By side, wherever it sits.
SIDES = (GOLD, (128, 200, 250), (255, 158, 178), (196, 178, 255))

# By number. The blank has no pips to colour.
PIPS = (
    (30, 28, 32),
    (0, 122, 150),
    (30, 128, 44),
    (196, 30, 46),
    (118, 70, 24),
    (30, 70, 190),
    (200, 112, 0),
    (126, 48, 166),
    (0, 120, 98),
    (30, 28, 32),
)


def veiled(colour: Colour, opacity: float) -> Colour:
    return colour[0], colour[1], colour[2], round(255 * opacity)


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))
    return red, green, blue
