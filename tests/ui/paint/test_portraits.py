"""Which face each computer player gets."""

from game.ui.paint.portraits import cast


def test_a_face_goes_with_its_name_and_no_two_share_one():
    assert cast(["You", "Ramón", "Cuca", "Ana"]) == (2, 3, 1, 0)
    assert cast(["Cuca", "Ana", "You", "Ramón"]) == (1, 0, 2, 3)
