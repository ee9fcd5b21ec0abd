"""The shuffle, the draw for the opening, the deal, and the sleeping tiles being set aside.

Face-down tiles move the same way whatever they are, so nothing can be learned by following one.
"""

import math
from functools import lru_cache

from pygame import FRect

from game.engine.events import DrewForOpening
from game.layout.chairs import Chair
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, CREAM, GOLD
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import STANDING, Pose, clamp, smooth, staggered

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def draw_deal(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.dealt:
        return
    rules, regions = snapshot.view.rules, snapshot.regions
    swirl = sum(
        smooth(snapshot.progress(step)) for step in (Step.WASH, Step.REWASH, Step.THROWN_IN)
    )
    heap = list(_heap(regions, len(rules.tiles), swirl))
    if snapshot.step is Step.DRAW:
        _draw_turned_up_tiles(canvas, snapshot, heap)
        return

    racks = [regions.rack_poses(chair, rules.rack_size) for chair in snapshot.chairs]
    dealt = rules.seats * rules.rack_size
    mine = list(snapshot.rack_homes.items())
    dealing, sleeping = snapshot.progress(Step.DEAL), snapshot.progress(Step.SLEEP)
    tiles = []
    for index in range(dealt):
        place, seat = divmod(index, rules.seats)
        face, pose = (
            mine[place] if mine and seat == snapshot.view.seat else (None, racks[seat][place])
        )
        share = smooth(staggered(dealing, index, dealt))
        up = staggered(sleeping * 2, place, rules.rack_size)
        tiles.append(PlacedTile(face, heap.pop().toward(pose, share), up if face else 0))
    for index, bed in enumerate(sleeping_tiles(regions, rules.asleep)):
        share = smooth(staggered(sleeping * 1.3 - 0.3, index, rules.asleep, 0.6))
        tiles.append(PlacedTile(None, heap.pop().toward(bed.pose, share), layer=bed.layer))
    canvas.tiles(tiles)


def round_of_the_draw(snapshot: Snapshot) -> tuple[int, float]:
    """Return which round of the draw is on, and how far through it is."""
    draw = snapshot.timeline.event(DrewForOpening)
    number, share = divmod(snapshot.progress(Step.DRAW) * (len(draw.rounds) if draw else 1), 1)
    return int(number), share


@lru_cache(maxsize=2)
def sleeping_tiles(regions: Regions, count: int) -> list[PlacedTile]:
    poses = regions.sleeping_poses(count)
    return [PlacedTile(None, pose, layer=index // 2) for index, pose in enumerate(poses)]


@lru_cache(maxsize=1)
def _heap(regions: Regions, count: int, swirl: float) -> tuple[Pose, ...]:
    return tuple(_in_heap(regions.felt, index, swirl) for index in range(count))


def _in_heap(felt: FRect, index: int, swirl: float) -> Pose:
    """Return the pose of one tile in the heap that is being shuffled.

    Spacing by the golden angle keeps the heap even while it turns and each tile is jostled.
    """
    reach = math.sqrt((index + 0.5) / 55)
    turn = index * _GOLDEN_ANGLE + swirl * math.pi
    jostle, phase = 16 * abs(math.sin(swirl * math.pi)), index + swirl * 14
    x = felt.centerx + math.cos(turn) * reach * min(350, felt.width * 0.36)
    y = felt.centery - 24 + math.sin(turn) * reach * 144
    angle = 32 * math.sin(index * 1.7 + swirl * 9)
    return Pose(x + jostle * math.cos(phase), y + jostle * math.sin(phase) / 2, 27, angle)


def _draw_turned_up_tiles(canvas: Canvas, snapshot: Snapshot, heap: list[Pose]) -> None:
    draw = snapshot.timeline.event(DrewForOpening)
    assert draw is not None
    number, share = round_of_the_draw(snapshot)
    drawn = draw.rounds[number]
    out = smooth(min(share, 1 - share) / 0.16)
    felt, best = snapshot.regions.felt, max(tile.pips for _, tile in drawn)
    sources = [heap.pop() for _ in drawn]
    canvas.tiles(PlacedTile(None, pose) for pose in heap)
    for (seat, tile), source in zip(drawn, sources, strict=True):
        heading = snapshot.chairs[seat].value
        x = felt.centerx + heading.x * (felt.width / 2 - 80)
        y = felt.centery + heading.y * (felt.height / 2 - 48)
        if snapshot.chairs[seat] is Chair.BOTTOM:
            y -= 50  # above the caption
        shown = Pose(x, y, 50, STANDING if heading.x else 0)
        highest = out == 1 and tile.pips == best
        if highest:
            canvas.glow(shown.rect.inflate(14, 14), GOLD, 16)
        canvas.tiles(
            [PlacedTile(tile, source.toward(shown, out), clamp(out * 1.5 - 0.5), lift=out)]
        )
        if out == 1:
            beside = shown.rect.inflate(56, 60)
            at = beside.midbottom if heading.x else beside.midright
            canvas.disc(at, 19, GOLD if highest else COFFEE, GOLD)
            canvas.text(str(tile.pips), TextStyle(19, COFFEE if highest else CREAM, "Bold"), at)
