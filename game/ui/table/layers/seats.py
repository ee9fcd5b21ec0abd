"""The players around the table: their name plates and portraits."""

import math
from collections.abc import Iterator

from pygame import FRect

from game.engine.events import Passed
from game.engine.tiles import weight
from game.layout.chairs import Chair
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import COFFEE, CREAM, FADED, PAPER, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.speech_bubbles import draw_bubble, word_of
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step

_NAME = TextStyle(17, CREAM, "Bold")


def draw_seats(canvas: Canvas, snapshot: Snapshot) -> None:
    """Every seat but one that is knocking, which moves and so has a layer of its own."""
    for seat in range(snapshot.view.rules.seats):
        if seat != _knocking_seat(snapshot):
            _draw_seat(canvas, snapshot, seat)


def draw_knocking_seat(canvas: Canvas, snapshot: Snapshot) -> None:
    if (seat := _knocking_seat(snapshot)) is not None:
        _draw_seat(canvas, snapshot, seat)


def _knocking_seat(snapshot: Snapshot) -> int | None:
    passed = snapshot.timeline.event(Passed)
    return passed.seat if passed and snapshot.step is Step.PASS else None


def _draw_seat(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    chair = snapshot.chairs[seat]
    rect = snapshot.regions.plate(chair)
    if seat == snapshot.home and snapshot.view.seat not in (None, seat):
        # Someone else's tiles are at the bottom, so their name goes over them.
        if snapshot.view.seat is not None:
            _draw_rack_label(canvas, snapshot, snapshot.view.seat, rect.inflate(130, 0))
        _draw_plate(canvas, snapshot, seat, snapshot.regions.plate_aside)
        return
    if chair in (Chair.LEFT, Chair.RIGHT) and _takes_two_lines(canvas, snapshot, seat, rect):
        rect = rect.inflate(0, 18).move(0, -9)
    elif chair is Chair.BOTTOM:  # the one plate that has room to grow for a long name
        name_width = canvas.text_width(snapshot.words.full_names[seat], _NAME)
        rect.inflate_ip(max(0, min(130, name_width - 80)), 0)
    speaker = _draw_portrait(canvas, snapshot, seat, rect) or rect
    _draw_plate(canvas, snapshot, seat, rect.copy())
    if word := word_of(snapshot, seat):
        draw_bubble(canvas, snapshot, word, speaker, chair)


def _draw_rack_label(canvas: Canvas, snapshot: Snapshot, seat: int, rect: FRect) -> None:
    canvas.box(rect, snapshot.colour(seat), 12)
    label, style = snapshot.words("table.rack_of", seat=seat), TextStyle(17, COFFEE, "Bold")
    canvas.text(label, style, (rect.centerx, rect.centery - 1), width=rect.width - 20)


def _takes_two_lines(canvas: Canvas, snapshot: Snapshot, seat: int, plate: FRect) -> bool:
    name = snapshot.words.full_names[seat]
    return " " in name and canvas.text_width(name, _NAME) > plate.width * 1.05


def _draw_portrait(canvas: Canvas, snapshot: Snapshot, seat: int, plate: FRect) -> FRect | None:
    if not snapshot.players.is_computer(seat):
        return None
    words, level = snapshot.words, snapshot.players.setup.seats[seat].player
    rect = snapshot.regions.portrait(snapshot.chairs[seat], plate)
    snapshot.players.draw_face(canvas, seat, rect.center, rect.width / 2, snapshot.colour(seat))
    who = f"{words.names[seat]}  ·  {words(f'player.{level}')}"
    canvas.tooltips.append(Tooltip(rect.union(plate), who, words(f"player.{level}_note")))
    return rect


def _draw_plate(canvas: Canvas, snapshot: Snapshot, seat: int, rect: FRect) -> None:
    chair, colour, result = snapshot.chairs[seat], snapshot.colour(seat), snapshot.counted
    if seat == _knocking_seat(snapshot):  # two knocks on the table
        rect.y += 4 * math.sin(snapshot.progress(Step.PASS) * math.tau) ** 2
    if result:
        lit = seat == result.winner
    else:
        lit = snapshot.dealt and seat in (snapshot.turn, snapshot.state.first_look_for)
    if lit:
        canvas.glow(rect.inflate(4, 4), veiled(colour, 0.85), 13)
    else:
        canvas.shadow(rect, 5)
    canvas.box(rect, colour if lit else COFFEE, 12, colour)

    name = _NAME._replace(colour=COFFEE) if lit else _NAME
    small = TextStyle(14, COFFEE if lit else FADED)
    status = "  ·  ".join(_status(snapshot, seat))
    if chair is Chair.BOTTOM:
        taken = canvas.text(status, small, (rect.right - 14, rect.centery), "midright", 150)
        at = (rect.left + 14, rect.centery - 1)
        canvas.text(
            snapshot.words.full_names[seat], name, at, "midleft", taken.left - rect.left - 22
        )
    else:
        room = rect.width - 16
        if _takes_two_lines(canvas, snapshot, seat, rect) and chair is not Chair.TOP:
            upper = FRect(rect.left + 3, rect.top + 2, rect.width - 6, 46)
            canvas.paragraph(snapshot.words.full_names[seat], name, upper, "center")
        else:
            at = (rect.centerx, rect.centery - 11)
            canvas.text(snapshot.words.full_names[seat], name, at, width=room)
        canvas.text(status, small, (rect.centerx, rect.bottom - 15), width=room)
    if seat == snapshot.view.position.opener and snapshot.view.position.turns:
        _draw_opener_tag(canvas, snapshot, rect, chair)


def _status(snapshot: Snapshot, seat: int) -> Iterator[str]:
    words, view, rules = snapshot.words, snapshot.view, snapshot.view.rules
    if seat == snapshot.turn and snapshot.chairs[seat] is Chair.BOTTOM:
        yield words("seat.turn", seat=seat)
    elif words.you not in (None, seat) and words.you in rules.team_of(seat):
        yield words("seat.partner")
    if result := snapshot.counted:
        left = result.left[seat]
        yield words("seat.pips", count=weight(left)) if left else words("seat.out")
    elif snapshot.done(Step.DEAL):
        yield words("seat.tiles", count=view.position.counts[seat])


def _draw_opener_tag(canvas: Canvas, snapshot: Snapshot, plate: FRect, chair: Chair) -> None:
    label = snapshot.words("seat.opened", seat=snapshot.view.position.opener)
    style = TextStyle(12, COFFEE, "Bold")
    tag = FRect(0, 0, canvas.text_width(label, style) + 14, 17)
    if chair is Chair.BOTTOM:
        tag.midleft = (plate.right - 6, plate.centery)
    else:
        tag.center = (plate.centerx, plate.bottom + 6)
    canvas.box(tag, PAPER, 8)
    canvas.text(label, style, (tag.centerx, tag.centery - 0.5))
