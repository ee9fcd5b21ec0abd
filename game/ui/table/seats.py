"""The players around the table: name plates, portraits, their tiles and their counts."""

import math
from collections.abc import Iterator, Mapping

from pygame import FRect

from game.engine.events import Passed
from game.engine.tiles import Tile, weight
from game.layout.chairs import Chair
from game.text import narration
from game.ui.motion import Pose, smooth, staggered
from game.ui.paint.canvas import Canvas, Tip
from game.ui.paint.colours import COFFEE, CREAM, FADED, PAPER, veiled
from game.ui.paint.lettering import Style
from game.ui.paint.pieces import Piece
from game.ui.table.bubbles import draw_bubble, word_of
from game.ui.table.script import Step
from game.ui.table.shot import Shot

_NAME = Style(17, CREAM, "Bold")


def draw_plates(canvas: Canvas, shot: Shot, covered_for: int | None) -> None:
    guest = shot.view.seat if covered_for is None else covered_for
    passed, still = shot.script.event(Passed), shot.paused()
    for seat in range(shot.view.rules.seats):
        knocking = passed and passed.seat == seat
        canvas.part(_draw_seat, shot.paused(Step.PASS) if knocking else still, seat, guest)


def draw_other_racks(canvas: Canvas, shot: Shot, *, bottom: bool) -> None:
    """All but the viewer's, and the bottom chair's if asked: face down unless the view has them."""
    for seat, count in enumerate(shot.view.position.counts):
        chair = shot.chairs[seat]
        if seat != shot.view.seat and (bottom or chair is not Chair.BOTTOM):
            faces = shot.view.racks[seat] or (None,) * count
            canvas.pieces(map(Piece, faces, shot.frame.rack_poses(chair, count)))


def draw_turn_up(canvas: Canvas, shot: Shot, own: Mapping[Tile, Pose]) -> None:
    """A virarse: the racks turn up one after another, and each is added up."""
    view = shot.view
    for place, seat in enumerate(view.rules.seats_from(shot.home)):
        rack, chair = view.racks[seat] or (), shot.chairs[seat]
        share = staggered(shot.progress(Step.TURN_UP), place, view.rules.seats)
        if seat == view.seat:
            rack = tuple(own)
        canvas.pieces(_turning(shot, chair, rack, own if seat == view.seat else {}, share))
        if share == 1 and rack:
            anchor = "midleft" if chair is Chair.TOP else "midtop"
            room = shot.frame.sum_box(chair, len(rack))
            canvas.paragraph(narration.rack_sum(rack), Style(16, CREAM, "Bold"), room, anchor)


def _draw_seat(canvas: Canvas, shot: Shot, seat: int, guest: int | None) -> None:
    chair = shot.chairs[seat]
    rect = shot.frame.plate(chair)
    if seat == shot.home and guest not in (None, seat):
        # Someone else's tiles are at the bottom, so their name goes over them.
        if shot.view.seat is not None:
            _draw_rack_label(canvas, shot, shot.view.seat, rect.inflate(130, 0))
        _draw_plate(canvas, shot, seat, shot.frame.plate_aside)
        return
    if chair in (Chair.LEFT, Chair.RIGHT) and _takes_two_lines(canvas, shot, seat, rect):
        rect = rect.inflate(0, 18).move(0, -9)
    elif chair is Chair.BOTTOM:  # the one plate that has room to grow for a long name
        rect.inflate_ip(
            max(0, min(130, canvas.text_width(shot.words.full_names[seat], _NAME) - 80)), 0
        )
    speaker = _draw_portrait(canvas, shot, seat, rect) or rect
    _draw_plate(canvas, shot, seat, rect.copy())
    if word := word_of(shot, seat):
        draw_bubble(canvas, shot, word, speaker, chair)


def _turning(
    shot: Shot, chair: Chair, rack: tuple[Tile, ...], seen: Mapping[Tile, Pose], share: float
) -> Iterator[Piece]:
    held = shot.frame.rack_poses(chair, len(rack))
    laid = shot.frame.rack_poses(chair, len(rack), counting=True)
    for tile, start, stop in zip(rack, held, laid, strict=True):
        yield Piece(tile, seen.get(tile, start).toward(stop, smooth(share)), 1 if seen else share)


def _draw_rack_label(canvas: Canvas, shot: Shot, seat: int, rect: FRect) -> None:
    canvas.box(rect, shot.colour(seat), 12)
    label, style = shot.words("table.rack_of", seat=seat), Style(17, COFFEE, "Bold")
    canvas.text(label, style, (rect.centerx, rect.centery - 1), width=rect.width - 20)


def _takes_two_lines(canvas: Canvas, shot: Shot, seat: int, plate: FRect) -> bool:
    name = shot.words.full_names[seat]
    return " " in name and canvas.text_width(name, _NAME) > plate.width * 1.05


def _draw_portrait(canvas: Canvas, shot: Shot, seat: int, plate: FRect) -> FRect | None:
    if not shot.company.is_computer(seat):
        return None
    words, level = shot.words, shot.company.setup.seats[seat].player
    rect = shot.frame.portrait(shot.chairs[seat], plate)
    shot.company.draw_face(canvas, seat, rect.center, rect.width / 2, shot.colour(seat))
    who = f"{words.names[seat]}  ·  {words(f'player.{level}')}"
    canvas.tips.append(Tip(rect.union(plate), who, words(f"player.{level}_note")))
    return rect


def _draw_plate(canvas: Canvas, shot: Shot, seat: int, rect: FRect) -> None:
    chair, colour, result = shot.chairs[seat], shot.colour(seat), shot.counted
    passed = shot.script.event(Passed)
    if passed and passed.seat == seat:  # two knocks on the table
        rect.y += 4 * math.sin(shot.progress(Step.PASS) * math.tau) ** 2
    lit = (
        seat == result.winner if result else shot.dealt and seat in (shot.turn, shot.first_look_for)
    )
    if lit:
        canvas.glow(rect.inflate(4, 4), veiled(colour, 0.85), 13)
    else:
        canvas.shadow(rect, 5)
    canvas.box(rect, colour if lit else COFFEE, 12, colour)

    name = _NAME._replace(colour=COFFEE) if lit else _NAME
    small = Style(14, COFFEE if lit else FADED)
    status = "  ·  ".join(_status(shot, seat))
    if chair is Chair.BOTTOM:
        taken = canvas.text(status, small, (rect.right - 14, rect.centery), "midright", 150)
        at = (rect.left + 14, rect.centery - 1)
        canvas.text(shot.words.full_names[seat], name, at, "midleft", taken.left - rect.left - 22)
    else:
        room = rect.width - 16
        if _takes_two_lines(canvas, shot, seat, rect) and chair is not Chair.TOP:
            upper = FRect(rect.left + 3, rect.top + 2, rect.width - 6, 46)
            canvas.paragraph(shot.words.full_names[seat], name, upper, "center")
        else:
            at = (rect.centerx, rect.centery - 11)
            canvas.text(shot.words.full_names[seat], name, at, width=room)
        canvas.text(status, small, (rect.centerx, rect.bottom - 15), width=room)
    if seat == shot.view.position.opener and shot.view.position.turns:
        _draw_opener_tag(canvas, shot, rect, chair)


def _status(shot: Shot, seat: int) -> Iterator[str]:
    words, view, rules = shot.words, shot.view, shot.view.rules
    if seat == shot.turn and shot.chairs[seat] is Chair.BOTTOM:
        yield words("seat.turn", seat=seat)
    elif words.you not in (None, seat) and words.you in rules.team_of(seat):
        yield words("seat.partner")
    if result := shot.counted:
        left = result.left[seat]
        yield words("seat.pips", count=weight(left)) if left else words("seat.out")
    elif shot.done(Step.DEAL):
        yield words("seat.tiles", count=view.position.counts[seat])


def _draw_opener_tag(canvas: Canvas, shot: Shot, plate: FRect, chair: Chair) -> None:
    label, style = (
        shot.words("seat.opened", seat=shot.view.position.opener),
        Style(12, COFFEE, "Bold"),
    )
    tag = FRect(0, 0, canvas.text_width(label, style) + 14, 17)
    if chair is Chair.BOTTOM:
        tag.midleft = (plate.right - 6, plate.centery)
    else:
        tag.center = (plate.centerx, plate.bottom + 6)
    canvas.box(tag, PAPER, 8)
    canvas.text(label, style, (tag.centerx, tag.centery - 0.5))
