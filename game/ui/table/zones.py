"""Longana's zones: their ground, their signs and the pass coins."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import FRect, Surface, Vector2

from game.engine.events import Passed
from game.layout.geometry import Point
from game.layout.plans import Chair
from game.text.advice import zone_guide
from game.ui.motion import XY, ease
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas, Tip
from game.ui.paint.colours import BLACK, COFFEE, CREAM, FELT, GOLD, WHITE, Colour, mixed, veiled
from game.ui.paint.lettering import Style
from game.ui.table.script import Step
from game.ui.table.shot import Hold, Shot

_GAP, _CORNER = 4, 14

# A zone's outline in pixels, its colour, and whether it is open.
_Patch = tuple[tuple[XY, ...], Colour, bool]


def draw_zones(canvas: Canvas, shot: Shot, hold: Hold | None) -> None:
    """Too slow to follow a zoom frame by frame, so they need the camera as it will end up."""
    if shot.spread.zones:
        canvas.part(_draw_ground, shot)
        canvas.part(_draw_signs, shot._replace(hold=hold and Hold(hold.tile)))


def _draw_ground(canvas: Canvas, shot: Shot) -> None:
    area = canvas.pixels(shot.frame.felt.inflate(-4, -4))
    camera, open_zones = shot.camera, shot.view.position.board.open_zones

    def on_felt(point: Point) -> XY:
        x, y = canvas.pixel(camera.pixel(point))
        return min(max(x - area.x, 0), area.width), min(max(y - area.y, 0), area.height)

    patches = tuple(
        (tuple(map(on_felt, zone.outline)), shot.colour(seat), seat in open_zones)
        for seat, zone in enumerate(shot.spread.zones)
    )
    canvas.stamp(_ground(area.size, patches, canvas.scale), area.topleft)


def _draw_signs(canvas: Canvas, shot: Shot) -> None:
    for seat in range(len(shot.spread.zones)):
        _draw_neck(canvas, shot, seat)
        _draw_sign(canvas, shot, seat)


def draw_coins(canvas: Canvas, shot: Shot) -> None:
    """A coin shows its zone's place among those who passed on the same number, if it has one."""
    board = shot.view.position.board
    passed = shot.script.event(Passed)
    for seat in sorted(board.open_zones):
        centre = Vector2(shot.camera.pixel(shot.spread.slots[seat].far))
        radius = shot.camera.unit * 0.47
        if passed and passed.seat == seat:
            hand = Vector2(shot.frame.plate(shot.chairs[seat]).center)
            centre = hand.lerp(centre, ease(shot.progress(Step.PASS)))
        canvas.disc((centre.x, centre.y + 2), radius, veiled(BLACK, 0.45))
        canvas.disc((centre.x, centre.y), radius, GOLD, (176, 124, 32))
        coin = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
        if not shot.hold:
            meaning = shot.words("zone.coin_placed" if seat in board.queue else "zone.coin_blank")
            canvas.tips.append(Tip(coin, shot.words("zone.coin"), meaning))
        if seat in board.queue:
            place = shot.words(f"zone.place_{len(board.ahead_of(seat)) + 1}")
            style = Style(round(radius * 0.86), COFFEE, "Bold")
            canvas.text(place, style, (centre.x, centre.y - 0.5), width=radius * 1.7)
        else:
            canvas.disc((centre.x, centre.y), radius * 0.55, GOLD, (200, 150, 50))


def _draw_neck(canvas: Canvas, shot: Shot, seat: int) -> None:
    """Join the name plate to its zone."""
    chair = shot.chairs[seat]
    plate = shot.frame.plate(chair)
    if chair is not Chair.BOTTOM:  # that plate lies on the zone's edge already
        neck = FRect(0, 0, 36, 36) if chair.value.x else FRect(0, 0, 44, 36)
        x = plate.centerx - chair.value.x * (plate.width / 2 - 5)
        y = plate.centery - chair.value.y * (plate.height / 2 - 4)
        canvas.box(neck.move_to(center=(x, y)), shot.colour(seat), 3)


def _draw_sign(canvas: Canvas, shot: Shot, seat: int) -> None:
    sign, words, board = shot.spread.zones[seat].sign, shot.words, shot.view.position.board
    corner = shot.camera.pixel(Point(sign.left, sign.top))
    rect = FRect(corner, (sign.width * shot.camera.unit, sign.height * shot.camera.unit))
    rect.inflate_ip(-6, 0)
    if seat not in board.open_zones:
        state = words("zone.closed", seat=seat)
    elif ahead := board.ahead_of(seat):
        state = words("zone.behind", seat=ahead[0])
    elif seat in board.queue:
        state = words("zone.first", seat=seat, number=board.ends[seat])
    else:
        state = words("zone.open")
    inviting = seat in board.open_zones
    if shot.hold and shot.view.seat is not None and board.salida and shot.liked.guide == "on":
        inviting, state = zone_guide(
            words, shot.view.position, shot.view.seat, shot.hold.tile, seat
        )
    name = Style(17, mixed(shot.colour(seat), WHITE, 0.6), "Bold")
    upper = FRect(rect.x, rect.y, rect.width, rect.height * 0.48)
    canvas.paragraph(words("zone.name", seat=seat), name, upper, "midbottom")
    style = Style(15, WHITE, "Bold") if inviting else Style(14, CREAM)
    canvas.paragraph(
        state, style, FRect(upper.bottomleft, (rect.width, rect.height * 0.6)), "midtop"
    )


@lru_cache(maxsize=1)
def _ground(size: shapes.Size, patches: tuple[_Patch, ...], scale: float) -> Surface:
    """An open zone is lit and has a bold edge; a closed one is shaded, with a fine edge."""
    ground = shapes.clear(size, FELT)
    for outline, colour, is_open in patches:
        fill = veiled(colour, 0.2) if is_open else veiled(mixed(colour, BLACK, 0.72), 0.4)
        edge = colour if is_open else mixed(colour, FELT, 0.25)
        weight = max(1, round((4 if is_open else 1.6) * scale))
        corners = list(_corners(outline, scale))
        rim = [at for a, b, c in corners for at in (a, (a + 2 * b + c) / 4, c)]
        pygame.draw.polygon(ground, fill, rim)
        for place, (start, bend, stop) in enumerate(corners):
            shapes.curve(ground, corners[place - 1][2], start, start, weight, edge)
            shapes.curve(ground, start, bend, stop, weight, edge)
    return ground


def _corners(outline: tuple[XY, ...], scale: float) -> Iterator[tuple[Vector2, Vector2, Vector2]]:
    """Each corner of a clockwise outline, moved inward: where its curve starts, bends and stops."""
    points = [Vector2(at) for place, at in enumerate(outline) if at != outline[place - 1]]
    for place, point in enumerate(points):
        arriving, leaving = point - points[place - 1], points[(place + 1) % len(points)] - point
        reach = min(_CORNER * scale, arriving.length() / 3, leaving.length() / 3)
        arriving, leaving = arriving.normalize(), leaving.normalize()
        inward = (arriving + leaving).rotate(90) / max(0.2, 1 + arriving.dot(leaving))
        bend = round(point + inward * round(_GAP * scale))
        yield round(bend - arriving * reach), bend, round(bend + leaving * reach)
