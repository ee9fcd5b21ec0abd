"""Dirty rectangles: repainting only where a picture differs from the one before."""

from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher

from pygame import Rect, Surface

# A sprite, which must never be drawn on again, and the pixel under its top left corner.
Blit = tuple[Surface, tuple[int, int]]

# Each patch costs a pass over the whole picture, so near neighbours are painted as one, unless
# that would paint this many more pixels.
_NEAR, _MOST_WASTE = 48, 60_000
_MANY = 200


class DirtyRectPainter:
    """Remembers the picture that is on a surface, to compare the next one with."""

    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shown: Sequence[Blit] = ()

    def show(self, picture: Sequence[Blit]) -> None:
        """Its blits run from back to front, and the first covers everything."""
        changed = [Rect(at, sprite.size) for sprite, at in _differences(self._shown, picture)]
        # Sorting out a great many changes takes longer than painting over them all.
        for patch in [changed[0].unionall(changed)] if len(changed) > _MANY else _patches(changed):
            self._surface.set_clip(patch)
            self._surface.fblits(picture)
        self._surface.set_clip(None)
        self._shown = picture


def _differences(old: Sequence[Blit], new: Sequence[Blit]) -> Iterator[Blit]:
    """What has come or gone, and what has changed its place in the drawing order."""
    in_one = set(old) ^ set(new)
    yield from in_one
    was, now = ([blit for blit in picture if blit not in in_one] for picture in (old, new))
    if was != now:
        for change, start, stop, first, last in SequenceMatcher(None, was, now).get_opcodes():
            if change != "equal":
                yield from (*was[start:stop], *now[first:last])


def _patches(areas: Iterable[Rect]) -> list[Rect]:
    patches: list[Rect] = []
    for area in areas:
        while (near := _worth_joining(area, patches)) is not None:
            area.union_ip(patches.pop(near))
        patches.append(area)
    return patches


def _worth_joining(area: Rect, patches: list[Rect]) -> int | None:
    for index in area.inflate(_NEAR, _NEAR).collidelistall(patches):
        other = patches[index]
        both = area.union(other)
        if both.w * both.h - area.w * area.h - other.w * other.h < _MOST_WASTE:
            return index
    return None
