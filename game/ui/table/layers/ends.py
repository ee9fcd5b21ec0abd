"""The marks at the ends: the number that each needs, Longana's coins, and ticks and crosses."""

from pygame import FRect, Vector2

from game.engine.events import ZoneClosed, ZoneOpened
from game.engine.outcome import End
from game.text.moves import zone_guide
from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import COFFEE, CORAL, CREAM, WHITE, WINE, veiled
from game.ui.table.marks import COIN_RADIUS, TICK_RADIUS, end_marks
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import ease, smooth


def draw_numbers(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the number that each arm needs, in red once it is known that nobody has it."""
    view, arriving = snapshot.view, snapshot.arriving
    if view.result and view.result.end is End.DOMINO:
        return
    dead, radius = view.result and not arriving, snapshot.regions.end_number_radius
    for arm, ((x, y), _, _) in enumerate(end_marks(snapshot)):
        if arriving and arriving.arm in (arm, None):
            continue
        owner, number = view.rules.owner_of(arm), view.position.board.ends[arm]
        rim = CORAL if dead else CREAM if owner is None else snapshot.colour(owner)
        zone_marks.draw_end_number(canvas, (x, y), radius, number, rim, WINE if dead else COFFEE)


def draw_coins(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw a coin on each open zone. Its owner puts it down at a pass, and takes it up at a play.

    It shows an order only if another zone waits on the same number.
    """
    board, words, caption = snapshot.layout.board, snapshot.words, snapshot.state.caption
    closing = None if snapshot.done(Step.CLOSE_ZONE) else snapshot.timeline.event(ZoneClosed)
    zones = sorted({*board.open_zones, closing.seat} if closing else board.open_zones)
    if snapshot.view.result or not zones:
        return
    places = {zone: place for order in board.pass_orders for place, zone in enumerate(order, 1)}
    marks = end_marks(snapshot)
    for seat in zones:
        hand = Vector2(snapshot.regions.plate(snapshot.chairs[seat]).center)
        x, y = hand.lerp(marks[seat].coin, _how_far_down(snapshot, seat))
        coin = FRect(0, 0, 2 * COIN_RADIUS, 2 * COIN_RADIUS).move_to(center=(x, y))
        if caption and caption.answered_by == seat:
            canvas.disc((x, y), COIN_RADIUS + 9, veiled(WHITE, 0.45), WHITE)
        place = words(f"zone.place_{places[seat]}") if seat in places else ""
        zone_marks.draw_coin(canvas, (x, y), COIN_RADIUS, place)
        if not snapshot.selection:
            meaning = words("zone.coin_placed" if place else "zone.coin_open")
            canvas.tooltips.append(Tooltip(coin, words("zone.coin"), meaning))


def draw_ticks_and_crosses(canvas: Canvas, snapshot: Snapshot) -> None:
    if verdicts := guide(snapshot):
        for (_, _, (x, y)), (allowed, _) in zip(end_marks(snapshot), verdicts, strict=True):
            zone_marks.draw_tick_or_cross(canvas, (x, y), TICK_RADIUS, tick=allowed)


def guide(snapshot: Snapshot) -> list[tuple[bool, str]]:
    """Return, for each zone, whether the held tile may go there and why. Empty if none is held."""
    view, held, layout = snapshot.view, snapshot.selection, snapshot.layout
    if not held or view.seat is None or not layout.tips or snapshot.preferences.guide == "off":
        return []
    zones = range(len(layout.zones))
    return [zone_guide(snapshot.words, view.position, view.seat, held.tile, zone) for zone in zones]


def _how_far_down(snapshot: Snapshot, seat: int) -> float:
    """Return where a seat's coin is, from 0 in its owner's hand to 1 on the cloth."""
    if snapshot.timeline.event(ZoneOpened) == ZoneOpened(seat):
        return ease(snapshot.progress(Step.PASS))
    if snapshot.timeline.event(ZoneClosed) == ZoneClosed(seat):
        return 1 - smooth(snapshot.progress(Step.CLOSE_ZONE))
    return 1
