"""Dale agua, the draw for the opening, the deal, and the sleeping tiles being set aside.

Face-down tiles move the same way whatever they are, so nothing can be learned by following one.
"""

import math
from collections.abc import Mapping

from pygame import FRect

from game.engine.events import DrewForOpening
from game.engine.tiles import Tile
from game.layout.plans import Chair
from game.ui.motion import STANDING, Pose, clamp, smooth, staggered
from game.ui.paint.canvas import Canvas, Piece
from game.ui.paint.colours import BLACK, COFFEE, CREAM, FADED, GOLD, veiled
from game.ui.paint.lettering import Style
from game.ui.table.bubbles import BUBBLE_WIDTH, word_of
from game.ui.table.script import Step
from game.ui.table.shot import Shot

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))


def draw_deal(canvas: Canvas, shot: Shot, own: Mapping[Tile, Pose]) -> None:
    """`own` is where the viewer's tiles are going."""
    rules, frame = shot.view.rules, shot.frame
    swirl = sum(smooth(shot.progress(step)) for step in (Step.WASH, Step.REWASH, Step.THROWN_IN))
    heap = [_in_heap(frame.felt, index, swirl) for index in range(len(rules.tiles))]
    if shot.step is Step.DRAW:
        _draw_the_draw(canvas, shot, heap)
        return

    racks = [frame.rack_poses(chair, rules.rack_size) for chair in shot.chairs]
    dealt = rules.seats * rules.rack_size
    mine = list(own.items())
    pieces = []
    for index in range(dealt):
        place, seat = divmod(index, rules.seats)
        face, pose = mine[place] if mine and seat == shot.view.seat else (None, racks[seat][place])
        share = smooth(staggered(shot.progress(Step.DEAL), index, dealt))
        up = staggered(shot.progress(Step.SLEEP) * 2, place, rules.rack_size)
        pieces.append(Piece(face, heap.pop().toward(pose, share), up if face else 0))
    for index, bed in enumerate(_asleep(shot)):
        share = smooth(staggered(shot.progress(Step.SLEEP) * 1.3 - 0.3, index, rules.asleep, 0.6))
        pieces.append(Piece(None, heap.pop().toward(bed.pose, share), layer=bed.layer))
    canvas.pieces(pieces)


def draw_tray(canvas: Canvas, shot: Shot) -> None:
    asleep, tray = shot.view.rules.asleep, shot.frame.tray
    if not asleep:
        return
    canvas.box(tray, veiled(BLACK, 0.32), 8)
    if shot.dealt:
        canvas.pieces(_asleep(shot))
    if shot.dealt and not crowded(shot):
        label = shot.words("table.asleep", count=asleep)
        canvas.text(label, Style(14, FADED), (tray.right - 45, tray.centery), width=76)


def draw_round(shot: Shot) -> tuple[int, float]:
    """Which round of the draw is on, and how far through it is."""
    draw = shot.script.event(DrewForOpening)
    number, share = divmod(shot.progress(Step.DRAW) * (len(draw.rounds) if draw else 1), 1)
    return int(number), share


def crowded(shot: Shot) -> bool:
    """Whether the top seat's portrait or speech lies where the tray's label goes."""
    if Chair.TOP not in shot.chairs:
        return False
    frame = shot.frame
    speech = BUBBLE_WIDTH + 10 if word_of(shot, shot.chairs.index(Chair.TOP)) else 0
    return frame.portrait(Chair.TOP, frame.plate(Chair.TOP)).left - speech < frame.tray.right - 8


def _asleep(shot: Shot) -> list[Piece]:
    poses = shot.frame.sleeping_poses(shot.view.rules.asleep)
    return [Piece(None, pose, layer=index // 3) for index, pose in enumerate(poses)]


def _in_heap(felt: FRect, index: int, swirl: float) -> Pose:
    """A sunflower's spacing keeps the heap even while it turns and each tile is jostled."""
    reach = math.sqrt((index + 0.5) / 55)
    turn = index * _GOLDEN_ANGLE + swirl * math.pi
    jostle, phase = 16 * abs(math.sin(swirl * math.pi)), index + swirl * 14
    x = felt.centerx + math.cos(turn) * reach * min(350, felt.width * 0.36)
    y = felt.centery - 24 + math.sin(turn) * reach * 144
    angle = 32 * math.sin(index * 1.7 + swirl * 9)
    return Pose(x + jostle * math.cos(phase), y + jostle * math.sin(phase) / 2, 27, angle)


def _draw_the_draw(canvas: Canvas, shot: Shot, heap: list[Pose]) -> None:
    draw = shot.script.event(DrewForOpening)
    assert draw is not None
    number, share = draw_round(shot)
    drawn = draw.rounds[number]
    out = smooth(min(share, 1 - share) / 0.16)
    felt, best = shot.frame.felt, max(tile.pips for _, tile in drawn)
    sources = [heap.pop() for _ in drawn]
    canvas.pieces(Piece(None, pose) for pose in heap)
    for (seat, tile), source in zip(drawn, sources, strict=True):
        heading = shot.chairs[seat].value
        x = felt.centerx + heading.x * (felt.width / 2 - 80)
        y = felt.centery + heading.y * (felt.height / 2 - 48) - 50 * (heading.y > 0)
        shown = Pose(x, y, 50, STANDING if heading.x else 0)
        if out == 1:
            top = tile.pips == best
            if top:
                canvas.glow(shown.rect.inflate(14, 14), GOLD, 16)
            beside = shown.rect.inflate(56, 56)
            at = beside.midbottom if heading.x else beside.midright
            canvas.disc(at, 19, GOLD if top else COFFEE, GOLD)
            canvas.text(str(tile.pips), Style(19, COFFEE if top else CREAM, "Bold"), at)
        canvas.pieces([Piece(tile, source.toward(shown, out), clamp(out * 1.5 - 0.5), lift=out)])
