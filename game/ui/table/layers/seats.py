"""The players around the table: their figures, their name plates, and their last turns."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from pygame import FRect, Surface

from game.engine.actions import Pass
from game.engine.events import Passed
from game.engine.tiles import weight
from game.layout.chairs import Chair, chairs
from game.text import narration
from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import COFFEE, CREAM, FADED, GOLD, INK, PAPER, WINE, Colour, veiled
from game.ui.paint.sitters import Mood, draw_ahead, sitter
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.marks import PIN_RADIUS
from game.ui.table.moods import mood_of, moods_in
from game.ui.table.regions import SIDES
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import TableState
from game.ui.table.timeline import Step
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.tooltip import explain

LOOKER_RADIUS, CUE_RADIUS = 29, 46

_NAME, _LONG_NAME = TextStyle(18, CREAM, "Bold"), TextStyle(14, CREAM, "Bold")
_STATUS, _TAG, _SLIP = (
    TextStyle(14, FADED),
    TextStyle(13, COFFEE, "Bold"),
    TextStyle(16, INK, "Bold"),
)
_PADLOCK = 20
# The height of a whole figure. The one across the table is further off, and shows less.
_NEAR_FIGURE, _FAR_FIGURE = 168, 124


def prepare_faces(state: TableState) -> None:
    """Have every look of every player drawn before a frame needs it."""
    players, scale = state.players, state.regions.scale
    radii = (PIN_RADIUS, LOOKER_RADIUS, CUE_RADIUS) if state.regions.shared else (PIN_RADIUS,)
    pictures: list[Callable[[], object]] = []
    for seat, chair in enumerate(chairs(state.view.rules.seats, state.home)):
        pictures += [
            partial(players.portrait, seat, 2 * r * scale, players.colour(seat)) for r in radii
        ]
        if chair is not Chair.BOTTOM:
            pictures += [partial(_figure, state, seat, chair, mood) for mood in moods_in(chair)]
    draw_ahead(pictures)


def draw_figures(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the players behind the table. One who passes dips twice, with the knocks."""
    for seat, chair in enumerate(snapshot.chairs):
        if chair is Chair.BOTTOM:
            continue
        figure = _figure(snapshot.state, seat, chair, mood_of(snapshot, seat))
        left, top = canvas.pixel(snapshot.regions.portrait(chair).topleft)
        if dip := round(_knock(snapshot, seat) * canvas.scale):
            figure = figure.subsurface(0, 0, figure.width, figure.height - dip)
        canvas.blit(figure, (left, top + dip))


def draw_plates(canvas: Canvas, snapshot: Snapshot) -> None:
    for seat, chair in enumerate(snapshot.chairs):
        plate, face = snapshot.regions.plate(chair), snapshot.regions.portrait(chair)
        _draw_plate(canvas, snapshot, seat, plate)
        if chair is Chair.BOTTOM:
            snapshot.players.draw_face(
                canvas, seat, face.center, face.width / 2, snapshot.colour(seat)
            )
        if note := snapshot.state.seat_notes and snapshot.state.seat_notes[seat]:
            _draw_note(canvas, note, plate, chair)
        # The table's memory has its own answer for a player who is pointed at.
        if snapshot.players.is_computer(seat) and not snapshot.remembers:
            who, level = snapshot.players.who_plays(seat), snapshot.players.setup.seats[seat].player
            canvas.tooltips.append(
                Tooltip(face.union(plate), who, snapshot.words(f"player.{level}_note"))
            )


def draw_slips(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw beside each player what they did on their last turn, or that they are asked to look."""
    view, words, asked = snapshot.view, snapshot.words, snapshot.state.covered_for
    if view.result or sum(rack is not None for rack in view.racks) > 1:  # the racks need the room
        return
    for turn in snapshot.last_round:
        seat, move = view.position.turns[turn]
        if seat == asked:
            continue
        rect = snapshot.regions.slip(snapshot.chairs[seat]).move(0, _knock(snapshot, seat))
        said = narration.in_brief(
            words, view.position, turn, passes=snapshot.preferences.memory == "on"
        )
        if move == Pass():
            _draw_slip(canvas, rect, said, WINE, CREAM)
            explain(canvas, words, rect, "paso")
        else:
            _draw_slip(canvas, rect, said, PAPER, INK)
    if asked is not None:
        _draw_slip(
            canvas, snapshot.regions.slip(snapshot.chairs[asked]), words("slip.press"), GOLD, COFFEE
        )


def _figure(state: TableState, seat: int, chair: Chair, mood: Mood) -> Surface:
    scale, room = state.regions.scale, state.regions.portrait(chair)
    height = round((_NEAR_FIGURE if chair in SIDES else _FAR_FIGURE) * scale)
    size = (round(room.width * scale), round(room.height * scale))
    return sitter(state.players.face_at(seat), state.players.colour(seat), mood, height, size)


def _knock(snapshot: Snapshot, seat: int) -> float:
    """Return how far down a seat is in its two knocks on the table."""
    if snapshot.step is not Step.PASS or snapshot.timeline.event(Passed) != Passed(seat):
        return 0
    return 5 * math.sin(snapshot.progress(Step.PASS) * math.tau) ** 2


def _draw_slip(canvas: Canvas, rect: FRect, text: str, paper: Colour, ink: Colour) -> None:
    canvas.box(rect, paper, 5, CREAM if paper == WINE else None, 1.2)
    canvas.label(text, _SLIP._replace(colour=ink), inset(rect, 3, 0).move(0, -1), "center")


def _draw_note(canvas: Canvas, note: str, plate: FRect, chair: Chair) -> None:
    tag = FRect(0, 0, canvas.text_width(note, _TAG) + 16, canvas.line_height(_TAG) + 2)
    if chair is Chair.TOP:
        tag.midtop = plate.move(0, -2).midbottom
    else:
        tag.midbottom = plate.move(0, 2).midtop
    canvas.box(tag, PAPER, 8)
    canvas.text(note, _TAG, (tag.centerx, tag.centery - 1))


class _Plate:
    """What one name plate says, and the ways of setting that out."""

    def __init__(self, canvas: Canvas, snapshot: Snapshot, seat: int, *, lit: bool) -> None:
        self._canvas, self._snapshot, self._seat, self._lit = canvas, snapshot, seat, lit
        self._status = self._inked(_STATUS)
        self._count, self._details = _count(snapshot, seat), list(_details(snapshot, seat))

    def write_in_a_line(self, room: FRect) -> None:
        canvas = self._canvas
        said = self._details if self._has_zone else [self._count, *self._details]
        taken = canvas.label("  ·  ".join(said), self._status, room, "midright")
        room = room.move_to(width=self._draw_padlock_before(taken) - 8 - room.left)
        canvas.label(self._name(room.width), self._inked(_NAME), room)

    def write_in_two_lines(self, room: FRect) -> None:
        """A long name takes the count's place, which the tiles beside the plate show anyway."""
        canvas, (upper, lower) = self._canvas, column(room, 2, gap=0)
        name, count = self._name(upper.width), canvas.text_width(self._count, self._status)
        style = _NAME._replace(size=16) if canvas.large_text else _NAME  # clear of the padlock
        canvas.label(name, self._inked(style), upper.move(0, -1))
        if canvas.text_width(name, _NAME) + count + 6 <= upper.width:
            canvas.label(self._count, self._status, upper, "midright")
        lower = row(lower, [_PADLOCK + 2, FILL], gap=0)[1] if self._has_zone else lower
        self._draw_padlock_before(canvas.label("  ·  ".join(self._details), self._status, lower))

    def write_in_a_column(self, room: FRect) -> None:
        canvas, words, line = self._canvas, self._snapshot.words, self._canvas.line_height(_STATUS)
        name, style = words.full_names[self._seat], self._inked(_NAME)
        if canvas.text_width(name, style) > room.width:
            style = self._inked(_LONG_NAME)
            if canvas.paragraph_height(name, style, room.move_to(height=999)) > 2.5 * line:
                name = words.names[self._seat]
        details = "\n".join(self._details)
        below = canvas.paragraph_height(details, self._status, room) if details else 0
        above = min(canvas.paragraph_height(name, style, room), room.height - line - below)
        name_room, count_room, rest = column(room, [FILL, above, line + 2, below, FILL], gap=0)[1:4]
        canvas.paragraph(name, style, name_room.inflate(0, 4), "center")
        canvas.label(self._count, self._status, count_room, "center")
        if details:
            canvas.paragraph(details, self._status, rest.inflate(0, 4), "center")

    @property
    def _has_zone(self) -> bool:
        return bool(self._snapshot.openness and self._details)

    def _name(self, width: float) -> str:
        words = self._snapshot.words
        whole = words.full_names[self._seat]
        return whole if self._canvas.text_width(whole, _NAME) <= width else words.names[self._seat]

    def _inked(self, style: TextStyle) -> TextStyle:
        return style._replace(colour=COFFEE) if self._lit else style

    def _draw_padlock_before(self, words: FRect) -> float:
        """Draw the zone's padlock to the left of some words, and return where the two begin."""
        if not self._has_zone:
            return words.left
        at, openness = (
            (words.left - _PADLOCK / 2 - 3, words.centery - 1),
            self._snapshot.openness[self._seat],
        )
        zone_marks.draw_padlock(
            self._canvas, at, _PADLOCK, COFFEE if self._lit else CREAM, openness
        )
        return words.left - _PADLOCK - 3


def _draw_plate(canvas: Canvas, snapshot: Snapshot, seat: int, rect: FRect) -> None:
    chair, colour = snapshot.chairs[seat], snapshot.colour(seat)
    if snapshot.view.result:
        lit = snapshot.decided is not None and seat == snapshot.decided.winner
    else:
        lit = snapshot.dealt and seat in (snapshot.turn, snapshot.state.looking)
    if lit:
        canvas.glow(rect.inflate(2, 2), veiled(colour, 0.7), 7)
    canvas.box(rect, colour if lit else COFFEE, 10, colour, 2)
    plate = _Plate(canvas, snapshot, seat, lit=lit)
    if chair is Chair.BOTTOM:
        plate.write_in_a_line(inset(rect, 10, 0).move(0, -1))
    elif chair is Chair.TOP:
        plate.write_in_two_lines(inset(rect, 8, 4))
    else:
        plate.write_in_a_column(inset(rect, 4, 2))


def _count(snapshot: Snapshot, seat: int) -> str:
    words = snapshot.words
    if result := snapshot.counted:
        left = result.left[seat]
        return words("seat.pips", count=weight(left)) if left else words("seat.out")
    held = snapshot.view.position.counts[seat]
    return words("seat.tiles", count=held) if snapshot.done(Step.DEAL) else ""


def _details(snapshot: Snapshot, seat: int) -> Iterator[str]:
    words, view, position = snapshot.words, snapshot.view, snapshot.view.position
    if (zone := view.rules.zone_of(seat)) is not None:
        if snapshot.dealt and not view.result:
            yield narration.zone_state(words, position.board, zone)
        return
    if words.you not in (None, seat) and words.you in view.rules.team_of(seat):
        yield words("seat.partner")
    if seat == position.opener and position.turns:
        yield words("seat.opened", seat=seat)
