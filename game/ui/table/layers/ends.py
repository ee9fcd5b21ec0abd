"""The marks at the ends: the number that each needs, Longana's coins, and ticks and crosses."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.engine.actions import Play
from game.engine.events import ZoneOpened
from game.engine.outcome import End
from game.engine.tiles import Tile
from game.text.moves import zone_guide
from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import COFFEE, CORAL, CREAM, WINE
from game.ui.table.layers.labels import Label
from game.ui.table.layers.zones import sign_rects
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import XY, ease

_NUMBER_RADIUS, _COIN_RADIUS = 0.42, 0.47  # in tile units
_BOWS = (1.5, -1.5, 3, -3)  # the curves that are tried for a link, in tile units


def draw_numbers(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the number that each arm needs, in red once it is known that nobody has it."""
    view, arriving = snapshot.view, snapshot.arriving
    if view.result and view.result.end is End.DOMINO:
        return
    dead = view.result and snapshot.done(Step.LAST_LOOK)
    radius = snapshot.camera.unit * _NUMBER_RADIUS
    for arm, number in enumerate(view.position.board.ends):
        if arriving and arriving.arm in (arm, None):
            continue
        owner = view.rules.owner_of(arm)
        rim = CORAL if dead else CREAM if owner is None else snapshot.colour(owner)
        at = _number_place(snapshot, arm)
        zone_marks.draw_end_number(canvas, at, radius, number, rim, WINE if dead else COFFEE)


def draw_links(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw a dotted line through the coins of the zones that wait on one number, in their order."""
    if snapshot.view.result or snapshot.step is Step.PASS:
        return
    pairs = [pair for order in snapshot.layout.board.pass_orders for pair in pairwise(order)]
    if not pairs:
        return
    unit, felt = snapshot.camera.unit, snapshot.regions.felt.inflate(-24, -24)
    hidden = [*snapshot.tile_rects, *sign_rects(canvas, snapshot)]

    def in_sight(dots: list[Vector2]) -> list[Vector2]:
        inside = filter(felt.collidepoint, dots)
        return [dot for dot in inside if FRect(dot, (1, 1)).collidelist(hidden) < 0]

    for first, second in pairs:
        start, stop = _coin_place(snapshot, first), _coin_place(snapshot, second)
        curves = [zone_marks.link_between(start, stop, bow * unit) for bow in _BOWS]
        clearest = min(curves, key=lambda dots: len(dots) - len(in_sight(dots)))
        zone_marks.draw_link(canvas, in_sight(clearest))


def draw_coins(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw a coin on each open zone.

    It shows an order only if another zone waits on the same number.
    """
    if snapshot.view.result:
        return
    board, words = snapshot.layout.board, snapshot.words
    opened, radius = snapshot.timeline.event(ZoneOpened), snapshot.camera.unit * _COIN_RADIUS
    places = {zone: place for order in board.pass_orders for place, zone in enumerate(order, 1)}
    for seat in sorted(board.open_zones):
        centre = Vector2(_coin_place(snapshot, seat))
        if opened and opened.seat == seat:
            hand = Vector2(snapshot.regions.plate(snapshot.chairs[seat]).center)
            centre = hand.lerp(centre, ease(snapshot.progress(Step.PASS)))
        place = words(f"zone.place_{places[seat]}") if seat in places else ""
        zone_marks.draw_coin(canvas, (centre.x, centre.y), radius, place)
        if not snapshot.selection:
            coin = FRect(0, 0, 2 * radius, 2 * radius).move_to(center=centre)
            meaning = words("zone.coin_placed" if place else "zone.coin_open")
            canvas.tooltips.append(Tooltip(coin, words("zone.coin"), meaning))


def draw_ticks_and_crosses(canvas: Canvas, snapshot: Snapshot) -> None:
    radius = snapshot.camera.unit * _COIN_RADIUS
    for at, allowed, _ in _guide(snapshot):
        zone_marks.draw_tick_or_cross(canvas, at, radius, tick=allowed)


def draw_reasons(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the reason for each tick and cross, as near to it as there is room in its zone."""
    if not (guide := _guide(snapshot)):
        return
    ends, tiles, written = snapshot.end_rects, snapshot.tile_rects, sign_rects(canvas, snapshot)
    for zone, (at, allowed, reason) in enumerate(guide):
        label = Label(reason, zone_marks.YES if allowed else zone_marks.NO, CREAM)
        room = snapshot.zone_rect(zone).inflate(-12, -12)
        written.append(label.draw_near(canvas, at, room, ends, written, tiles))


def _guide(snapshot: Snapshot) -> list[tuple[XY, bool, str]]:
    """Return each zone's mark for the tile that is held, or nothing if none is.

    A mark is its place, whether the tile may go in that zone, and why.
    """
    view, tile = snapshot.view, _guided_tile(snapshot)
    if tile is None or view.seat is None:
        return []
    return [
        (
            snapshot.camera.pixel(slot.far),
            *zone_guide(snapshot.words, view.position, view.seat, tile, zone),
        )
        for zone, slot in enumerate(snapshot.layout.slots)
    ]


def _guided_tile(snapshot: Snapshot) -> Tile | None:
    if snapshot.selection and snapshot.layout.zones and snapshot.preferences.guide == "on":
        return snapshot.selection.tile if snapshot.layout.tips else None
    return None


def _number_place(snapshot: Snapshot, arm: int) -> XY:
    """Return where an arm's number goes, which is usually the near half of its slot.

    If a selected double may go on that arm, the number goes in the middle of where the double would
    lie, since a double never turns a corner.
    """
    selected = snapshot.selection.tile if snapshot.selection else None
    if selected and selected.is_double and Play(selected, arm) in snapshot.view.legal:
        return snapshot.camera.pixel(snapshot.layout.spot_for(Play(selected, arm)).centre)
    return snapshot.camera.pixel(snapshot.layout.slots[arm].near)


def _coin_place(snapshot: Snapshot, zone: int) -> XY:
    """Return where a zone's coin goes.

    It is beyond the number or, when a tick or a cross needs that place, beside it.
    """
    layout = snapshot.layout
    return snapshot.camera.pixel(
        layout.beside_slot(zone) if _guided_tile(snapshot) else layout.slots[zone].far
    )
