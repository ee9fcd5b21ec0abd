"""The side panel that shows the whole set, and where each tile of it is known to be."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.coach import counting
from game.coach.advice import Chances
from game.engine.tiles import Tile
from game.engine.view import View
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import COFFEE, CORAL, CREAM, FELT, GOLD, INK, NIGHT, WINE, mixed
from game.ui.paint.text_sprites import TextStyle
from game.ui.paint.tile_faces import print_half
from game.ui.table.marks import PIN_RADIUS
from game.ui.table.panels.paragraphs import UNLIMITED
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import FILL, column, grid, inset, row
from game.ui.widgets.paper import draw_paper

_TITLE, _FOOT, _HEADING_WIDTH = 30, 42, 24
_SMALL, _NUMBER = TextStyle(14, INK), TextStyle(18, CREAM, "Bold")
_CLOTH = mixed(FELT, NIGHT, 0.35)
_LIKELY = 0.75


class Place(StrEnum):
    """Where a tile is, as far as the viewer can tell."""

    UNSEEN = auto()
    MINE = auto()
    RULED_OUT = auto()  # passes show that none of the seats in question holds it
    LAID = auto()


_HIDDEN = (Place.UNSEEN, Place.RULED_OUT)


def places(view: View, seats: list[int]) -> dict[Tile, Place]:
    """Return the place of every tile in the set, asking only whether these seats may hold it."""
    passed = counting.passed_on(view.position)
    found = {
        tile: Place.RULED_OUT if all(passed[s].intersection(tile) for s in seats) else Place.UNSEEN
        for tile in counting.unseen(view)
    }
    return (
        found | dict.fromkeys(view.rack, Place.MINE) | dict.fromkeys(view.position.laid, Place.LAID)
    )


@dataclass(frozen=True, slots=True)
class CountingBoard:
    """A panel with a row for each number, which has the other half of each of its ten tiles.

    Pointing at a player rules out the tiles that they, in particular, can't hold.
    """

    chances: Chances | None = None  # the estimates, if they are wanted and ready

    def in_words(self, snapshot: Snapshot) -> list[str]:
        """Give the board's counts, for someone who can't see its picture."""
        words, numbers = snapshot.words, enumerate(counting.counts(snapshot.view))
        counts = [words("spoken.count", number=n, **count._asdict()) for n, count in numbers]
        return [words("counting.title"), *filter(None, snapshot.state.reads), *reversed(counts)]

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        view, words, paper = snapshot.view, snapshot.words, snapshot.regions.panel
        draw_paper(canvas, paper)
        others = [seat for seat in view.rules.seats_from(snapshot.home) if seat != view.seat]
        asked = [seat for seat in others if seat == snapshot.pointed_at]
        heights = [
            _TITLE,
            min(paper.width - 26, paper.height * 0.52),
            2 * canvas.line_height(_SMALL) + 6,
            FILL,
            _FOOT,
        ]
        title, cloth, legend, people, _ = column(inset(paper, 6, 2), heights, gap=0)
        heading = words("counting.title_of", seat=asked[0]) if asked else words("counting.title")
        canvas.label(heading, TextStyle(17, INK, "Bold"), title, "center")
        if snapshot.dealt:
            _draw_set(canvas, snapshot, cloth, places(view, asked or others))
            _draw_legend(canvas, snapshot, inset(legend, 4, 2).move(0, 2))
            self._draw_people(canvas, snapshot, people, others)

    def _draw_people(
        self, canvas: Canvas, snapshot: Snapshot, room: FRect, seats: list[int]
    ) -> None:
        """Write what is known of each other seat. Reads give way, one by one, to make room."""
        below = FRect(room.left + 2 * PIN_RADIUS + 8, room.top + 4, 0, UNLIMITED)
        below.width = room.right - below.left
        for reads_kept in reversed(range(len(seats) + 1)):
            about = {s: self._about(snapshot, s, with_read=s in seats[:reads_kept]) for s in seats}
            heights = {
                seat: max(2 * PIN_RADIUS, canvas.paragraph_height(said, _SMALL, below))
                for seat, said in about.items()
                if said
            }
            if sum(height + 2 for height in heights.values()) <= room.height:
                break
        for seat, height in heights.items():
            if below.top + height > room.bottom + 4:
                return
            at = (room.left + PIN_RADIUS + 2, below.top + height / 2)
            snapshot.players.draw_face(canvas, seat, at, PIN_RADIUS, snapshot.colour(seat))
            canvas.paragraph(about[seat], _SMALL, below.move_to(height=height + 1), "midleft")
            below.top += height + 2

    def _about(self, snapshot: Snapshot, seat: int, *, with_read: bool) -> str:
        words, reads = snapshot.words, snapshot.state.reads
        passed = sorted(counting.passed_on(snapshot.view.position)[seat])
        chances = self.chances[seat] if self.chances else ()
        likely = [
            n for n in snapshot.view.position.board.numbers if chances and chances[n] >= _LIKELY
        ]
        read = reads[seat] if reads else ""
        said = (
            words("counting.lacks", numbers=passed) if passed else "",
            words("counting.likely", numbers=likely) if likely else "",
            words("counting.unsure") if chances and not (likely or passed or read) else "",
            read if with_read else "",
        )
        return " ".join(filter(None, said))


def _draw_set(canvas: Canvas, snapshot: Snapshot, cloth: FRect, found: dict[Tile, Place]) -> None:
    view, words, numbers = snapshot.view, snapshot.words, snapshot.view.rules.numbers
    canvas.box(cloth, _CLOTH, 8)
    for number, line in zip(numbers, column(inset(cloth, 3), len(numbers), gap=0), strict=True):
        heading, *cells = row(line, [_HEADING_WIDTH, *[FILL] * len(numbers)], gap=0)
        at_an_end = number in view.position.board.ends
        if at_an_end:
            canvas.box(inset(line, -2, 0), COFFEE, 6, CREAM, 1.2)
        canvas.text(
            str(number), _NUMBER._replace(colour=GOLD) if at_an_end else _NUMBER, heading.center
        )
        for other, cell in zip(numbers, cells, strict=True):
            _draw_half(canvas, cell, other, found[Tile.of(number, other)])
        unseen = [other for other in numbers if found[Tile.of(number, other)] in _HIDDEN]
        listed, count = (
            ", ".join(f"{number}-{other}" for other in unseen) or "–",
            counting.counts(view)[number],
        )
        meaning = words("counting.row", laid=count.played, yours=count.yours, tiles=listed)
        canvas.tooltips.append(Tooltip(line, words("counting.number", number=number), meaning))


def _draw_legend(canvas: Canvas, snapshot: Snapshot, room: FRect) -> None:
    for place, cell in zip(Place, grid(room, 2, 2, (4, 0)), strict=True):
        sample, name = row(cell, [cell.height, FILL], gap=5)
        canvas.box(sample.inflate(0, -1), _CLOTH, 4)
        _draw_half(canvas, sample.inflate(-1, -1), None, place)
        canvas.label(snapshot.words(f"counting.{place}"), _SMALL, name)


def _draw_half(canvas: Canvas, cell: FRect, number: int | None, place: Place) -> None:
    side = round((min(cell.size) - 2.5) * canvas.scale)
    canvas.picture(_half(number, place, side), cell.center)


@lru_cache(maxsize=48)
def _half(number: int | None, place: Place, side: int) -> Surface:
    """Return half a tile, with a numeral, since pips this small can't be counted.

    Each place differs in shape as well as colour: the viewer's are round.
    """
    if place is Place.LAID:
        return shapes.disc(max(3, side // 4), mixed(_CLOTH, CREAM, 0.25), None)
    if place is Place.RULED_OUT:
        half = shapes.box((side, side), side // 6, WINE, None, 0).copy()
        for start, stop in (((0.25, 0.25), (0.75, 0.75)), ((0.75, 0.25), (0.25, 0.75))):
            ends = [(x * side, y * side) for x, y in (start, stop)]
            pygame.draw.aaline(half, CORAL, ends[0], ends[1], max(2, side // 9))
        return half
    if place is Place.MINE:
        half = shapes.disc(side, GOLD, None).copy()
    else:
        half = shapes.box((side, side), side // 6, CREAM, None, 0).copy()
    if number is not None:  # in the legend, it would read as a count
        print_half(half, number, True, "numerals", second=False)
    return half
