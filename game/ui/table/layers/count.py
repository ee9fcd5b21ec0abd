"""The end of a hand on the felt: the call, the racks laid out large, and the points added up."""

import math

from pygame import FRect, Vector2

from game.engine.outcome import End, HandResult
from game.engine.tiles import weight
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import (
    COFFEE,
    CREAM,
    FADED,
    FELT,
    GOLD,
    INK,
    NIGHT,
    RED_INK,
    Colour,
    mixed,
)
from game.ui.paint.confetti import draw_confetti
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import DISPLAY_FACE, TextStyle
from game.ui.table.count_layout import Spread, counted_tiles, slip_rect, spread
from game.ui.table.layers.rack import held_at_the_end
from game.ui.table.moments import Moment, moment_of
from game.ui.table.panels.paragraphs import draw_paragraphs, height_of
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import clamp, smooth, staggered
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.paper import draw_paper
from game.ui.widgets.tooltip import explain

_CALL, _HEADLINE = TextStyle(92, GOLD, DISPLAY_FACE), TextStyle(50, RED_INK, DISPLAY_FACE)
_TOTAL, _SUM = TextStyle(64, INK, "Bold"), TextStyle(26, CREAM, "Bold")
_PLAIN, _BOLD, _RED = TextStyle(17, INK), TextStyle(21, INK, "Bold"), TextStyle(17, RED_INK, "Bold")
_IDLE_SUM, _CAPTION = TextStyle(20, FADED), TextStyle(14, CREAM, "Bold")
_WON = TextStyle(28, COFFEE, DISPLAY_FACE)
_HEAD, _BAND, _TOTAL_WIDTH = 76, 44, 130


def draw_call(canvas: Canvas, snapshot: Snapshot) -> None:
    """Call a dominó in large letters, in the half of the felt that its last tile isn't in."""
    result, felt = snapshot.view.result, snapshot.regions.felt
    if (
        not result
        or result.end is not End.DOMINO
        or snapshot.step not in (Step.LAST_LOOK, Step.CALL)
    ):
        return
    said, last = narration.headline(snapshot.words, result), snapshot.view.position.laid[-1]
    low = snapshot.pose(snapshot.layout.laid[last]).y > felt.centery
    rect = FRect(0, 0, canvas.text_width(said, _CALL) + 80, 140)
    rect.center = felt.centerx, felt.centery + (-90 if low else 90)
    canvas.box(rect, NIGHT, 26, GOLD, 3)
    canvas.text(said, _CALL, rect.move(0, -3).center)
    explain(canvas, snapshot.words, rect, narration.ending(result))


def draw_racks(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw each rack in front of its owner. Those that score light up a tile at a time."""
    if not (result := snapshot.counting_out):
        return
    waiting = {tile for _, tile in counted_tiles(result)[_tiles_counted(snapshot, result) :]}
    for seat, chair in enumerate(snapshot.chairs):
        if not result.left[seat]:
            _draw_last_tile(canvas, snapshot, seat, spread(snapshot.regions, chair, 1))
            continue
        laid = spread(snapshot.regions, chair, len(result.left[seat]))
        if not snapshot.done(Step.TURN_UP):
            canvas.tiles(_turning_up(snapshot, seat, laid))
            continue
        lightest = result.winner is not None and result.weighed and seat in result.weighed[0]
        if lightest and snapshot.decided:
            _draw_winners_mat(canvas, laid, snapshot.colour(seat))
        counting = snapshot.step is Step.COUNT
        idle = (
            _weighed(snapshot) and bool(result.counted) and not (lightest or seat in result.counted)
        )
        canvas.tiles(
            PlacedTile(tile, pose, dim=idle or (counting and tile in waiting))
            for tile, pose in zip(result.left[seat], laid.poses, strict=True)
        )
        if seen := tuple(t for t in result.left[seat] if result.weighed or t not in waiting):
            if not idle:
                canvas.box(laid.total, COFFEE, 10, snapshot.colour(seat), 2)
            style = _IDLE_SUM if idle else _SUM
            canvas.label(str(weight(seen)), style, inset(laid.total, 3, 0).move(0, -1), "center")


def _draw_last_tile(canvas: Canvas, snapshot: Snapshot, seat: int, laid: Spread) -> None:
    """Draw the tile that somebody went out with. It comes from the line to where their rack was."""
    tile, share = snapshot.view.position.laid[-1], smooth(snapshot.progress(Step.TURN_UP))
    if not snapshot.done(Step.TURN_UP):
        on_the_line = snapshot.pose(snapshot.layout.laid[tile])
        canvas.tiles([PlacedTile(tile, on_the_line.toward(laid.poses[0], share))])
        return
    _draw_winners_mat(canvas, laid, snapshot.colour(seat))
    canvas.tiles([PlacedTile(tile, laid.poses[0])])
    canvas.paragraph(
        snapshot.words("count.last_tile"), _CAPTION, laid.total.inflate(8, 8), "center"
    )


def _draw_winners_mat(canvas: Canvas, laid: Spread, colour: Colour) -> None:
    canvas.box(laid.rect.inflate(14, 16).move(0, 1), mixed(FELT, colour, 0.15), 14, colour, 3)


def draw_slip(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the paper in the middle. Each of its lines is written as the count reaches it."""
    if not (result := snapshot.counting_out):
        return
    words, rules, slip = snapshot.words, snapshot.view.rules, slip_rect(snapshot.regions)
    moment = moment_of(snapshot.view)
    counted = snapshot.counted is not None
    verdict, the_sum = narration.verdict(words, result), narration.the_count(words, result)
    lines = [
        (verdict, _PLAIN),
        (narration.award(words, rules, result), _BOLD),
        (the_sum, _PLAIN),
        (narration.bonus(words, rules, result), _RED),
        (words("count.by_a_pip") if Moment.BY_A_PIP in moment else "", _RED),
    ]
    won = snapshot.view.game_result
    head, body, foot = column(inset(slip, 18, 4), [_HEAD, FILL, _BAND if won else 0], gap=0)
    if height_of(canvas, lines, body.width) > body.height:
        lines = [(text, style._replace(size=14)) for text, style in lines]
    for spare in (the_sum, verdict):  # the racks and their sums show both
        if height_of(canvas, lines, body.width) > body.height:
            lines = [line for line in lines if line[0] != spare]
    draw_paper(canvas, slip)
    word = _word_for(snapshot, result, moment)
    called = canvas.label(words(f"word.{word}.said"), _HEADLINE, row(head, [FILL, _TOTAL_WIDTH])[0])
    explain(canvas, words, called, word)
    has_verdict = snapshot.decided is not None and lines[0][0] == verdict
    draw_paragraphs(canvas, lines, body, None if counted else int(has_verdict))
    if won and counted and snapshot.done(Step.WRITE):
        band = foot.inflate(60, 6).move(0, 6)
        canvas.box(band, snapshot.colour(rules.sides[won.side][0]), 8, COFFEE, 2)
        canvas.label(narration.game_won(words, rules, won), _WON, inset(band, 12, 0), "center")


def draw_total(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the points as they mount up, and then as they are carried to the pad."""
    result = snapshot.counting_out
    if not result or not result.counted or not _weighed(snapshot):
        return
    so_far = sum(tile.pips for _, tile in counted_tiles(result)[: _tiles_counted(snapshot, result)])
    head = column(inset(slip_rect(snapshot.regions), 18, 4), [_HEAD, FILL], gap=0)[0]
    written = canvas.label(
        str(result.points if snapshot.counted else so_far), _TOTAL, head, "midright"
    )
    if snapshot.step is Step.WRITE:
        share = smooth(snapshot.progress(Step.WRITE))
        under_the_total = Vector2(written.centerx, written.bottom + 24)
        x, y = under_the_total.lerp(snapshot.regions.pad.center, share)
        canvas.disc((x, y), 34, GOLD, CREAM)
        canvas.text(f"+{result.points}", TextStyle(22, COFFEE, "Bold"), (x, y), width=60)


def draw_celebration(canvas: Canvas, snapshot: Snapshot) -> None:
    """Throw confetti for a capicúa as it is called, and for a pollona once it is written down."""
    moment, step = snapshot.timeline.moment, snapshot.step
    due = {Step.CALL: Moment.CAPICUA, Step.CHEER: Moment.POLLONA}
    if (
        step is not None
        and moment & due.get(step, Moment.NONE)
        and not snapshot.timeline.tempo.still
    ):
        draw_confetti(canvas, snapshot.regions.felt.inflate(-80, -20), snapshot.progress(step), 70)


def _weighed(snapshot: Snapshot) -> bool:
    return snapshot.done(Step.TURN_UP) and snapshot.done(Step.WEIGH)


def _tiles_counted(snapshot: Snapshot, result: HandResult) -> int:
    if not _weighed(snapshot):
        return 0
    return math.ceil(snapshot.progress(Step.COUNT) * len(counted_tiles(result)))


def _turning_up(snapshot: Snapshot, seat: int, laid: Spread) -> list[PlacedTile]:
    """Return a rack on its way: it slides out face down, and rolls over once it is there."""
    assert snapshot.view.result is not None
    held, rack, tiles = held_at_the_end(snapshot, seat), snapshot.view.result.left[seat], []
    for place, (tile, stop) in enumerate(zip(rack, laid.poses, strict=True)):
        share = staggered(snapshot.progress(Step.TURN_UP), place, len(rack), 0.7)
        slide, up = smooth(share * 2), 1 if seat == snapshot.view.seat else clamp(share * 2 - 1)
        tiles.append(PlacedTile(tile, held[tile].toward(stop, slide), up, 0.2 * (0 < slide < 1)))
    return tiles


def _word_for(snapshot: Snapshot, result: HandResult, moment: Moment) -> str:
    return "pollona" if Moment.POLLONA in moment and snapshot.counted else narration.ending(result)
