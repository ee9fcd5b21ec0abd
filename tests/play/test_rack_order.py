"""Sorting a rack."""

from game.play import rack_order


def test_sorting_alternates_between_by_number_and_by_suit():
    by_number = rack_order.next_sort(((1, 4), (9, 2), (4, 4), (7, 4), (2, 0)))
    assert by_number == ((9, 2), (7, 4), (4, 4), (4, 1), (2, 0))
    assert rack_order.next_sort(by_number) == ((4, 7), (4, 4), (4, 1), (2, 9), (2, 0))
