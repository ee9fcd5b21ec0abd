"""Longana's zones: their signs and the pass coins, on their ground."""

from pygame import FRect, Vector2

from game.engine.events import Passed
from game.layout.chairs import Chair
from game.layout.geometry import Point
from game.text.moves import zone_guide
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import BLACK, COFFEE, CREAM, GOLD, WHITE, mixed, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.zone_ground import draw_ground
from game.ui.table.snapshot import Selection, Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import ease


def draw_zones(canvas: Canvas, snapshot: Snapshot, selection: Selection | None) -> None:
    """Too slow to follow a zoom frame by frame, so they need the camera as it will end up."""
    if snapshot.layout.zones:
        draw_ground(canvas, snapshot)
        canvas.part(
            _draw_signs, snapshot._replace(selection=selection and Selection(selection.tile))
        )


def _draw_signs(canvas: Canvas, snapshot: Snapshot) -> None:
    for seat in range(len(snapshot.layout.zones)):
        _draw_neck(canvas, snapshot, seat)
        _draw_sign(canvas, snapshot, seat)


def draw_coins(canvas: Canvas, snapshot: Snapshot) -> None:
    """A coin shows its zone's place among those who passed on the same number, if it has one."""
    board = snapshot.view.position.board
    passed = snapshot.timeline.event(Passed)
    for seat in sorted(board.open_zones):
        centre = Vector2(snapshot.camera.pixel(snapshot.layout.slots[seat].far))
        radius = snapshot.camera.unit * 0.47
        if passed and passed.seat == seat:
            hand = Vector2(snapshot.regions.plate(snapshot.chairs[seat]).center)
            centre = hand.lerp(centre, ease(snapshot.progress(Step.PASS)))
        canvas.disc((centre.x, centre.y + 2), radius, veiled(BLACK, 0.45))
        canvas.disc((centre.x, centre.y), radius, GOLD, (176, 124, 32))
        coin = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
        if not snapshot.selection:
            meaning = snapshot.words(
                "zone.coin_placed" if seat in board.queue else "zone.coin_blank"
            )
            canvas.tooltips.append(Tooltip(coin, snapshot.words("zone.coin"), meaning))
        if seat in board.queue:
            place = snapshot.words(f"zone.place_{len(board.ahead_of(seat)) + 1}")
            style = TextStyle(round(radius * 0.86), COFFEE, "Bold")
            canvas.text(place, style, (centre.x, centre.y - 0.5), width=radius * 1.7)
        else:
            canvas.disc((centre.x, centre.y), radius * 0.55, GOLD, (200, 150, 50))


def _draw_neck(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    """Join the name plate to its zone."""
    chair = snapshot.chairs[seat]
    plate = snapshot.regions.plate(chair)
    if chair is not Chair.BOTTOM:  # that plate lies on the zone's edge already
        neck = FRect(0, 0, 36, 36) if chair.value.x else FRect(0, 0, 44, 36)
        x = plate.centerx - chair.value.x * (plate.width / 2 - 5)
        y = plate.centery - chair.value.y * (plate.height / 2 - 4)
        canvas.box(neck.move_to(center=(x, y)), snapshot.colour(seat), 3)


def _draw_sign(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    sign, words, board = (
        snapshot.layout.zones[seat].sign,
        snapshot.words,
        snapshot.view.position.board,
    )
    corner = snapshot.camera.pixel(Point(sign.left, sign.top))
    rect = FRect(corner, (sign.width * snapshot.camera.unit, sign.height * snapshot.camera.unit))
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
    if (
        snapshot.selection
        and snapshot.view.seat is not None
        and board.salida
        and snapshot.preferences.guide == "on"
    ):
        inviting, state = zone_guide(
            words, snapshot.view.position, snapshot.view.seat, snapshot.selection.tile, seat
        )
    name = TextStyle(17, mixed(snapshot.colour(seat), WHITE, 0.6), "Bold")
    upper = FRect(rect.x, rect.y, rect.width, rect.height * 0.48)
    canvas.paragraph(words("zone.name", seat=seat), name, upper, "midbottom")
    style = TextStyle(15, WHITE, "Bold") if inviting else TextStyle(14, CREAM)
    canvas.paragraph(
        state, style, FRect(upper.bottomleft, (rect.width, rect.height * 0.6)), "midtop"
    )
