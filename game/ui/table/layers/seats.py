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
from game.ui.table.layers.speech_bubbles import draw_bubble, speech_of
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import XY
from game.ui.widgets.boxes import FILL, column, inset

_NAME, _LONG_NAME = TextStyle(17, CREAM, "Bold"), TextStyle(14, CREAM, "Bold")
_STATUS, _TAG = TextStyle(14, FADED), TextStyle(13, COFFEE, "Bold")
_LARGE_TURN = TextStyle(26, COFFEE, "Bold")


def draw_seats(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw every seat but one that is knocking, which moves and so has a layer of its own."""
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
    if chair in (Chair.LEFT, Chair.RIGHT):  # a long name takes more lines, and the plate grows up
        name, style = _name_at_the_side(canvas, snapshot, seat, rect)
        room = rect.inflate(-8, 60)
        more = canvas.paragraph_height(name, style, room) - canvas.line_height(style)
        rect = rect.inflate(0, round(more)).move(0, -round(more) / 2)
    speaker = _draw_portrait(canvas, snapshot, seat, rect)
    _draw_plate(canvas, snapshot, seat, rect.copy())
    if speech := speech_of(snapshot, seat):
        draw_bubble(canvas, snapshot, speech, speaker, chair)


def _name_at_the_side(
    canvas: Canvas, snapshot: Snapshot, seat: int, plate: FRect
) -> tuple[str, TextStyle]:
    """Return the name and the style for the plate of a seat at the side.

    The name is on one line if it fits, and otherwise on two, in smaller letters.
    """
    name = snapshot.words.full_names[seat]
    if canvas.text_width(name, _NAME) <= plate.width - 12:
        return name, _NAME
    if canvas.paragraph_height(name, _LONG_NAME, plate.inflate(-8, 999)) > plate.height:
        name = snapshot.words.names[seat]
    return name, _LONG_NAME


def _draw_portrait(canvas: Canvas, snapshot: Snapshot, seat: int, plate: FRect) -> FRect:
    words, level = snapshot.words, snapshot.players.setup.seats[seat].player
    rect = snapshot.regions.portrait(snapshot.chairs[seat], plate)
    snapshot.players.draw_face(canvas, seat, rect.center, rect.width / 2, snapshot.colour(seat))
    # The table's memory has its own answer for a player who is pointed at.
    if snapshot.players.is_computer(seat) and not snapshot.remembers:
        who = snapshot.players.who_plays(seat)
        canvas.tooltips.append(Tooltip(rect.union(plate), who, words(f"player.{level}_note")))
    return rect


def _draw_plate(canvas: Canvas, snapshot: Snapshot, seat: int, rect: FRect) -> None:
    chair, colour, result = snapshot.chairs[seat], snapshot.colour(seat), snapshot.counted
    if seat == _knocking_seat(snapshot):  # two knocks on the table
        rect.y += 4 * math.sin(snapshot.progress(Step.PASS) * math.tau) ** 2
    if result:
        lit = seat == result.winner
    else:
        lit = snapshot.dealt and seat in (snapshot.turn, snapshot.state.looking)
    if lit:
        canvas.glow(rect.inflate(4, 4), veiled(colour, 0.85), 10)
    else:
        canvas.shadow(rect, 5)
    canvas.box(rect, colour if lit else COFFEE, 12, colour)

    if chair is Chair.BOTTOM:
        _write_in_a_line(canvas, snapshot, seat, rect, lit=lit)
    else:
        _write_name_over_status(canvas, snapshot, seat, rect, lit=lit)
    _draw_tags(canvas, snapshot, seat, rect)


def _write_in_a_line(
    canvas: Canvas, snapshot: Snapshot, seat: int, plate: FRect, *, lit: bool
) -> None:
    status, style = "  ·  ".join(_status(snapshot, seat)), _inked(_STATUS, lit=lit)
    if canvas.large_text and seat == snapshot.turn:
        status, style = snapshot.words("seat.turn", seat=seat), _LARGE_TURN
    taken = canvas.text(status, style, (plate.right - 12, plate.centery - 1), "midright")
    room = FRect(plate.left + 12, plate.top - 1, taken.left - plate.left - 20, plate.height)
    canvas.label(snapshot.words.full_names[seat], _inked(_NAME, lit=lit), room)


def _write_name_over_status(
    canvas: Canvas, snapshot: Snapshot, seat: int, plate: FRect, *, lit: bool
) -> None:
    upper, lower = column(inset(plate, 4, 3), [FILL, canvas.line_height(_STATUS) + 2], gap=0)
    if snapshot.chairs[seat] is Chair.TOP:
        canvas.label(snapshot.words.full_names[seat], _inked(_NAME, lit=lit), upper, "center")
    else:
        name, style = _name_at_the_side(
            canvas, snapshot, seat, snapshot.regions.plate(snapshot.chairs[seat])
        )
        canvas.paragraph(name, _inked(style, lit=lit), upper.inflate(0, 8), "center")
    status = "  ·  ".join(_status(snapshot, seat))
    canvas.label(status, _inked(_STATUS, lit=lit), lower.move(0, -2), "center")


def _inked(style: TextStyle, *, lit: bool) -> TextStyle:
    return style._replace(colour=COFFEE) if lit else style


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


def _draw_tags(canvas: Canvas, snapshot: Snapshot, seat: int, plate: FRect) -> None:
    """Draw the tags on the plate's edge: whether the seat started, and the scene's note on it."""
    position, chair, notes = (
        snapshot.view.position,
        snapshot.chairs[seat],
        snapshot.state.seat_notes,
    )
    started = seat == position.opener and bool(position.turns)
    note = notes[seat] if notes else ""
    # A tag's anchor, and the point of the plate that it goes on.
    match chair:
        case Chair.BOTTOM:
            for_start = "midleft", (plate.right - 6, plate.centery)
            for_note = "midleft", (plate.right + (76 if started else -6), plate.centery)
        case Chair.TOP:
            for_start = "topright", (plate.right - 4, plate.bottom - 3)
            for_note = "topleft", (plate.left + 4, plate.bottom - 3)
        case _:
            for_start = "midtop", (plate.centerx, plate.bottom - 3)
            for_note = "midbottom", (plate.centerx, plate.top + 2)
    if started:
        _draw_tag(canvas, snapshot.words("seat.opened", seat=seat), *for_start)
    if note:
        _draw_tag(canvas, note, *for_note)


def _draw_tag(canvas: Canvas, label: str, anchor: str, at: XY) -> None:
    tag = FRect(0, 0, canvas.text_width(label, _TAG) + 16, canvas.line_height(_TAG) + 2)
    setattr(tag, anchor, at)
    canvas.box(tag, PAPER, 8)
    canvas.text(label, _TAG, (tag.centerx, tag.centery - 1))
