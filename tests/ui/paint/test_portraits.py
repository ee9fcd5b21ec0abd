"""Which face each player gets, and the computer's badge."""

import pygame
import pytest

from game.ui.paint.colours import GOLD
from game.ui.paint.faces import FEATURES, OTHER_FACES, SPARE_FACES, with_next
from game.ui.paint.portraits import cast, portrait


def test_a_face_goes_with_its_name_and_a_guest_never_gets_a_regulars():
    you, ramon, cuca, ana = cast(["You", "Ramón", "Cuca", "Ana"])
    assert (ana, ramon) == (0, 3)
    assert SPARE_FACES <= min(you, cuca) < max(you, cuca)
    assert cast(["Cuca", "Toño"]) == (cuca, 1)


def test_no_two_names_share_a_face():
    assert len(set(cast([f"Guest {number}" for number in range(200)]))) == 200


@pytest.mark.parametrize("feature", FEATURES)
def test_one_feature_of_a_face_changes_at_a_time(feature):
    faces = range(SPARE_FACES, SPARE_FACES + OTHER_FACES)
    for face in faces:
        other = with_next(face, feature)
        changed = [
            name for name, of in FEATURES.items() if of[face % len(of)] != of[other % len(of)]
        ]
        assert (changed, other in faces) == ([feature], True)


def test_the_computer_has_a_badge_on_the_same_face(launch_app):
    launch_app()
    person, computer = (portrait(9, 80, GOLD, GOLD, computer=each) for each in (False, True))
    upper, corner = (0, 0, 80, 40), (0, 50, 30, 30)

    def pixels(picture, area):
        return pygame.image.tobytes(picture.subsurface(area), "RGBA")

    assert pixels(person, upper) == pixels(computer, upper)
    assert pixels(person, corner) != pixels(computer, corner)
