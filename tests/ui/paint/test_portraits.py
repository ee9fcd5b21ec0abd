"""Which face each player gets."""

import pytest

from game.ui.paint.faces import FEATURES, OTHER_FACES, SPARE_FACES, with_next
from game.ui.paint.portraits import cast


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
