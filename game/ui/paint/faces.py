"""What a stored face's number means, and which faces are offered or given to people."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from math import prod

from game.ui.paint.colours import Colour

_BLACK, _BROWN, _WHITE = (56, 38, 44), (110, 64, 40), (232, 228, 226)
_COPPER, _BLOND, _GREY = (182, 98, 46), (226, 184, 98), (152, 148, 150)

# Stored faces are indices into these four, so neither their lengths nor their order may change.
_HAIR_STYLES = ("short", "long", "bald", "curly", "bun", "cap", "bob", "bearded")
_HAIR_COLOURS = (_BLACK, _BROWN, _WHITE, _COPPER, _BLACK, _BLOND, _GREY)
_SKINS = ((244, 200, 164), (226, 170, 124), (200, 138, 94), (164, 106, 68), (128, 82, 56))
_GLASSES = (False, False, True)
# No two of these lengths share a factor, so the next number changes every feature, and none recurs.
FEATURES: dict[str, Sequence[object]] = {
    "hair": _HAIR_STYLES,
    "hair_colour": _HAIR_COLOURS,
    "skin": _SKINS,
    "glasses": _GLASSES,
}
_WHISKERED_STYLES = ("bald", "bearded")  # the bald head has a moustache

SPARE_DRAWINGS = ("ana", "tono", "caridad", "ramon")
_WHISKERED_SPARES = ("tono", "ramon")
SPARE_FACES = len(SPARE_DRAWINGS)
OTHER_FACES = prod(map(len, FEATURES.values()))
_OTHERS = range(SPARE_FACES, SPARE_FACES + OTHER_FACES)


@dataclass(frozen=True)
class Traits:
    """The looks of a face that is not a spare name's."""

    hair: str
    hair_colour: Colour
    skin: Colour
    glasses: bool

    @property
    def elderly(self) -> bool:
        return self.hair_colour in (_WHITE, _GREY)


def traits_of(face: int) -> Traits:
    return Traits(
        _HAIR_STYLES[face % len(_HAIR_STYLES)],
        _HAIR_COLOURS[face % len(_HAIR_COLOURS)],
        _SKINS[face % len(_SKINS)],
        _GLASSES[face % len(_GLASSES)],
    )


def has_whiskers(face: int) -> bool:
    """Whether the face has a beard or a moustache."""
    if face < SPARE_FACES:
        return SPARE_DRAWINGS[face] in _WHISKERED_SPARES
    return traits_of(face).hair in _WHISKERED_STYLES


def with_next(face: int, feature: str) -> int:
    """The face that differs only in having the next of that feature."""
    choices = FEATURES[feature]
    wanted = face + 1
    while choices[wanted % len(choices)] == choices[face % len(choices)]:
        wanted += 1
    alike = range(face, face + OTHER_FACES, OTHER_FACES // len(choices))
    found = next(other for other in alike if other % len(choices) == wanted % len(choices))
    return SPARE_FACES + (found - SPARE_FACES) % OTHER_FACES


def _face(hair: str, hair_colour: Colour, skin: int, *, glasses: bool = False) -> int:
    features = (
        _HAIR_STYLES.index(hair),
        _HAIR_COLOURS.index(hair_colour),
        skin,
        _GLASSES.index(glasses),
    )
    lengths = [len(choices) for choices in FEATURES.values()]
    # The Chinese remainder theorem gives the one number with all four remainders.
    face = sum(
        index * (OTHER_FACES // length) * pow(OTHER_FACES // length, -1, length)
        for index, length in zip(features, lengths, strict=True)
    )
    return SPARE_FACES + (face - SPARE_FACES) % OTHER_FACES


# The sheet to choose from, in three rows of six.
FINISHED_FACES = (
    _face("curly", _BLACK, 3),
    _face("short", _BROWN, 1),
    _face("long", _BLACK, 2),
    _face("cap", _BLACK, 4),
    _face("bob", _COPPER, 0),
    _face("bearded", _BLACK, 2),
    _face("short", _BLACK, 4, glasses=True),
    _face("bun", _BROWN, 1),
    _face("bearded", _COPPER, 0, glasses=True),
    _face("long", _BLOND, 0),
    _face("curly", _BROWN, 1, glasses=True),
    _face("bun", _BLACK, 4),
    _face("bob", _GREY, 3, glasses=True),
    _face("bald", _WHITE, 3),
    _face("bun", _WHITE, 0, glasses=True),
    _face("cap", _GREY, 1),
    _face("curly", _WHITE, 4),
    _face("short", _WHITE, 2),
)


def new_face(taken: Collection[int]) -> int:
    """A face for a new person: one without whiskers, finished if it can be, that nobody has."""
    free = (face for face in chain(FINISHED_FACES, _OTHERS) if face not in taken)
    return next((face for face in free if not has_whiskers(face)), FINISHED_FACES[0])
