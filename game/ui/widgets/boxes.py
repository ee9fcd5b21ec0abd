"""Layout helpers, which cut a rectangle into smaller ones."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.ui.widgets.theme import GAP

FILL = None  # as a size: an equal share of what the fixed sizes leave

Sizes = int | Sequence[float | None]  # a count of equal parts, or the size of each


def inset(rect: FRect, across: float, down: float | None = None) -> FRect:
    """`rect` without a margin on each side. With one number, the margin is the same all round."""
    return rect.inflate(-2 * across, -2 * (across if down is None else down))


def centred(rect: FRect, width: float | None = None, height: float | None = None) -> FRect:
    """A rectangle in the middle of `rect`. A side that isn't given stays as long as it was."""
    return FRect(0, 0, width or rect.width, height or rect.height).move_to(center=rect.center)


def row(rect: FRect, widths: Sizes, gap: float = GAP) -> list[FRect]:
    """Parts side by side, from the left. Fixed widths shrink together if they don't fit."""
    spans = _spans(rect.left, rect.width, widths, gap)
    return [FRect(left, rect.top, width, rect.height) for left, width in spans]


def column(rect: FRect, heights: Sizes, gap: float = GAP) -> list[FRect]:
    """Parts one under another, from the top. Fixed heights shrink together if they don't fit."""
    spans = _spans(rect.top, rect.height, heights, gap)
    return [FRect(rect.left, top, rect.width, height) for top, height in spans]


def grid(
    rect: FRect,
    widths: Sizes,
    heights: Sizes,
    gap: tuple[float, float] = (GAP, GAP),
    *,
    by_column: bool = False,
) -> list[FRect]:
    """Cells in reading order, or else down each column in turn. The `gap` is across, then down."""
    across, down = gap
    if by_column:
        return [cell for part in row(rect, widths, across) for cell in column(part, heights, down)]
    return [cell for part in column(rect, heights, down) for cell in row(part, widths, across)]


def _spans(start: float, length: float, sizes: Sizes, gap: float) -> Iterator[tuple[float, float]]:
    """The start and the length of each part."""
    wanted = [FILL] * sizes if isinstance(sizes, int) else list(sizes)
    room = length - gap * (len(wanted) - 1)
    fixed = sum(size for size in wanted if size is not FILL)
    shrink = min(1, room / fixed) if fixed else 1
    for size in wanted:
        part = max(0, room - fixed) / wanted.count(FILL) if size is FILL else size * shrink
        yield start, part
        start += part + gap
