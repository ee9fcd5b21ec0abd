"""The layout helpers."""

from pygame import FRect

from game.ui.widgets.boxes import FILL, centred, column, grid, inset, row

AREA = FRect(10, 20, 320, 100)


def test_a_row_shares_what_its_fixed_widths_leave():
    parts = row(AREA, [100, FILL, FILL], gap=10)
    assert parts == [(10, 20, 100, 100), (120, 20, 100, 100), (230, 20, 100, 100)]
    assert row(AREA, 3, gap=10) == parts


def test_a_column_starts_at_the_top_and_shrinks_rather_than_overflow():
    assert column(AREA, [30, 20], gap=10) == [(10, 20, 320, 30), (10, 60, 320, 20)]
    assert column(AREA, [120, 60], gap=10) == [(10, 20, 320, 60), (10, 90, 320, 30)]
    assert column(AREA, []) == column(AREA, 0) == []


def test_a_grid_runs_across_or_down():
    first, second, third, fourth = grid(AREA, 2, 2, (20, 0))
    assert (second, third) == ((180, 20, 150, 50), (10, 70, 150, 50))
    assert grid(AREA, 2, 2, (20, 0), by_column=True) == [first, third, second, fourth]


def test_inset_and_centred_keep_the_middle():
    assert inset(AREA, 10) == (20, 30, 300, 80)
    assert inset(AREA, 10, 0) == centred(AREA, width=300) == (20, 20, 300, 100)
