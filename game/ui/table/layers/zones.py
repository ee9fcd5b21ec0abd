"""The signs in Longana's zones, and the coins that mark a pass."""

from pygame import FRect, Vector2

from game.engine.events import Passed
from game.layout.chairs import Chair
from game.layout.geometry import Point
from game.text.moves import zone_guide
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import BLACK, COFFEE, CREAM, GOLD, WHITE, mixed, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import ease


def draw_signs(canvas: Canvas, snapshot: Snapshot) -> None:
    """Whose each zone is, and whether it is open or will take the selected tile."""
    for seat in range(len(snapshot.layout.zones)):
        _draw_link_to_plate(canvas, snapshot, seat)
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


def _draw_link_to_plate(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    chair = snapshot.chairs[seat]
    plate = snapshot.regions.plate(chair)
    if chair is not Chair.BOTTOM:  # that plate lies on the zone's edge already
        link = FRect(0, 0, 36, 36) if chair.value.x else FRect(0, 0, 44, 36)
        x = plate.centerx - chair.value.x * (plate.width / 2 - 5)
        y = plate.centery - chair.value.y * (plate.height / 2 - 4)
        canvas.box(link.move_to(center=(x, y)), snapshot.colour(seat), 3)


def _draw_sign(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    view, words, selection = snapshot.view, snapshot.words, snapshot.selection
    sign, board = snapshot.layout.zones[seat].sign, view.position.board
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
    if selection and view.seat is not None and board.salida and snapshot.preferences.guide == "on":
        inviting, state = zone_guide(words, view.position, view.seat, selection.tile, seat)
    name = TextStyle(17, mixed(snapshot.colour(seat), WHITE, 0.6), "Bold")
    upper = FRect(rect.x, rect.y, rect.width, rect.height * 0.48)
    canvas.paragraph(words("zone.name", seat=seat), name, upper, "midbottom")
    style = TextStyle(15, WHITE, "Bold") if inviting else TextStyle(14, CREAM)
    canvas.paragraph(
        state, style, FRect(upper.bottomleft, (rect.width, rect.height * 0.6)), "midtop"
    )
