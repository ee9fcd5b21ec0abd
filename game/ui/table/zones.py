"""Longana's zones: their signs and the pass coins, on their ground."""

from pygame import FRect, Vector2

from game.engine.events import Passed
from game.layout.chairs import Chair
from game.layout.geometry import Point
from game.text.moves import zone_guide
from game.ui.motion import ease
from game.ui.paint.canvas import Canvas, Tip
from game.ui.paint.colours import BLACK, COFFEE, CREAM, GOLD, WHITE, mixed, veiled
from game.ui.paint.lettering import Style
from game.ui.table.ground import draw_ground
from game.ui.table.script import Step
from game.ui.table.shot import Hold, Shot


def draw_zones(canvas: Canvas, shot: Shot, hold: Hold | None) -> None:
    """Too slow to follow a zoom frame by frame, so they need the camera as it will end up."""
    if shot.layout.zones:
        draw_ground(canvas, shot)
        canvas.part(_draw_signs, shot._replace(hold=hold and Hold(hold.tile)))


def _draw_signs(canvas: Canvas, shot: Shot) -> None:
    for seat in range(len(shot.layout.zones)):
        _draw_neck(canvas, shot, seat)
        _draw_sign(canvas, shot, seat)


def draw_coins(canvas: Canvas, shot: Shot) -> None:
    """A coin shows its zone's place among those who passed on the same number, if it has one."""
    board = shot.view.position.board
    passed = shot.script.event(Passed)
    for seat in sorted(board.open_zones):
        centre = Vector2(shot.camera.pixel(shot.layout.slots[seat].far))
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
    sign, words, board = shot.layout.zones[seat].sign, shot.words, shot.view.position.board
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
    if shot.hold and shot.view.seat is not None and board.salida and shot.preferences.guide == "on":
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
