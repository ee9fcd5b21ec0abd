"""The paper score pad."""

import math
from collections.abc import Sequence
from operator import add, sub

from pygame import FRect

from game.engine.outcome import HandResult
from game.engine.rules import Rules
from game.text import narration
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GOLD, INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.marks import PIN_RADIUS
from game.ui.table.panels.hint import hint_takes_the_pad
from game.ui.table.panels.paragraphs import height_of
from game.ui.table.snapshot import Snapshot, Whole
from game.ui.table.timeline import Step
from game.ui.widgets.boxes import grid, inset
from game.ui.widgets.paper import draw_paper

_CORNER_TEXT = 15
_TOTALS_NAME, _TOTAL, _GAMES = (
    TextStyle(14, INK),
    TextStyle(17, INK, "Bold"),
    TextStyle(14, RED_INK, "Bold"),
)


def draw_corner_pad(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the pad beside the rack.

    It has a column for each side if their names fit across it, and otherwise only their totals.
    """
    state, answering = snapshot.state, snapshot.pointed_at not in (None, Whole.LINE)
    covered = state.sleeping_face_up or state.pad_is_covered or answering
    if covered or hint_takes_the_pad(canvas, snapshot):
        return
    view, words, rect = snapshot.view, snapshot.words, snapshot.regions.pad
    rules, tally = view.rules, snapshot.state.tally
    written = written_hands(snapshot)
    names = narration.side_names(words, rules)
    widest = max(canvas.text_width(name, TextStyle(13, INK, "Bold")) for name in names)
    room_for_names = (rect.width - _CORNER_TEXT * (5 if any(tally) else 3)) / len(names) - 4
    lines_needed = 4 if any(tally) else 3
    has_room = widest <= room_for_names and _lines_on_pad(rect, _CORNER_TEXT) >= lines_needed
    if snapshot.step is Step.WRITE:
        canvas.glow(rect.inflate(10, 10), GOLD, 10)
    # A lesson may start from a score that no hand on the pad made.
    carried = list(map(sub, view.scores, points_of(rules, view.results)))
    if has_room and not canvas.large_text and not any(carried):
        _draw_pad(canvas, rect, words, rules, written, _CORNER_TEXT, tally)
    else:
        _draw_totals(canvas, snapshot, list(map(add, carried, points_of(rules, written))))


def written_hands(snapshot: Snapshot) -> tuple[HandResult, ...]:
    """Return the hands on the pad. The last is written once its points have been carried there."""
    view = snapshot.view
    arrived = snapshot.counted and snapshot.done(Step.WRITE)
    return view.results[:-1] if view.result and not arrived else view.results


def _draw_totals(canvas: Canvas, snapshot: Snapshot, totals: Sequence[int]) -> None:
    """Draw a line for each side: its whole name, its points, and in red its games tonight.

    A name that is too long gives way to the side's faces.
    """
    rect, rules, tally = snapshot.regions.pad, snapshot.view.rules, snapshot.state.tally
    names = narration.side_names(snapshot.words, rules, whole=True)
    draw_paper(canvas, rect)
    inner = inset(rect, 10, 3)
    rows = min(len(names), int(inner.height // canvas.line_height(_TOTALS_NAME)))
    cells = grid(inner, math.ceil(len(names) / rows), rows, (20, 0), by_column=True)
    for side, (name, cell) in enumerate(zip(names, cells, strict=False)):
        if side % rows:
            canvas.rule(cell.left, cell.top, cell.width, RULED)
        taken = cell.move_to(left=cell.right)
        if any(tally):
            taken = canvas.label(f"({tally[side]})", _GAMES, cell, "midright").move(-6, 0)
        taken = canvas.text(str(totals[side]), _TOTAL, (taken.left, cell.centery), "midright")
        room = cell.move_to(width=taken.left - cell.left - 6)
        if height_of(canvas, [(name, _TOTALS_NAME)], room.width) <= room.height + 2:
            canvas.paragraph(name, _TOTALS_NAME, room.inflate(0, 4), "midleft")
            continue
        radius = min(PIN_RADIUS, cell.height // 2 - 1)
        for place, seat in enumerate(rules.sides[side]):
            at = (room.left + (2 * place + 1) * (radius + 1), room.centery)
            snapshot.players.draw_face(canvas, seat, at, radius, snapshot.colour(seat))


def points_of(rules: Rules, hands: Sequence[HandResult]) -> list[int]:
    gains = [rules.points_by_side(hand) for hand in hands]
    return [sum(gain[side] for gain in gains) for side in range(len(rules.sides))]


def _lines_on_pad(rect: FRect, size: float) -> int:
    return int((rect.height - size / 2) / (size * 1.42))


def _draw_pad(
    canvas: Canvas,
    rect: FRect,
    words: Translator,
    rules: Rules,
    results: Sequence[HandResult],
    size: float = 16,
    tally: Sequence[int] = (),
) -> None:
    """Draw a score pad with a line for each hand.

    Those that no longer fit are added together on the first line.
    Once anyone has won a game tonight, the `tally` goes in red under the totals.
    """
    draw_paper(canvas, rect)
    inner = rect.inflate(-size, -size / 2)
    lines, tallied = _lines_on_pad(rect, size), any(tally)
    numbering = TextStyle(size * 0.72, RED_INK)
    label = words("pad.games") if tallied else words("pad.earlier", last=len(results))
    pitch, margin = inner.height / lines, canvas.text_width(label, numbering) + 2
    total = lines - 2 if tallied else lines - 1  # the line that the totals go on
    column = (inner.width - margin) / len(rules.sides)

    def write(line: int, label: str, cells: Sequence[object], style: TextStyle) -> None:
        y = inner.top + (line + 0.54) * pitch
        canvas.text(label, numbering, (inner.left + margin / 2, y), width=margin)
        for side, cell in enumerate(cells):
            x = inner.left + margin + (side + 0.5) * column
            canvas.text(str(cell), style, (x, y), width=column - 3)

    room = total - 1
    folded = len(results) - room + 1 if len(results) > room else 0
    rows: list[tuple[str, Sequence[object]]] = []
    if folded:
        rows.append((words("pad.earlier", last=folded), points_of(rules, results[:folded])))
    for number, result in enumerate(results[folded:], folded + 1):
        rows.append((str(number), narration.pad_entries(rules, result)))

    short, heading = narration.side_names(words, rules, 14), TextStyle(size * 0.88, INK, "Bold")
    widest = max(canvas.text_width(name, heading) for name in short)
    # One size for all the names, however long the longest is.
    shrink = min(1, max(0.8, (column - 7) / widest))
    write(0, "", short, heading._replace(size=heading.size * shrink))
    for line, (label, cells) in enumerate(rows, 1):
        write(line, label, [cell or "–" for cell in cells], TextStyle(size, INK, "Italic"))
    write(total, "", points_of(rules, results), TextStyle(size * 1.2, INK, "Bold"))
    if tallied:
        write(total + 1, words("pad.games"), tally, TextStyle(size, RED_INK, "Bold"))
    for line in range(1, lines):
        colour = INK if line == total else RULED
        canvas.rule(inner.left, inner.top + line * pitch, inner.width, colour)
