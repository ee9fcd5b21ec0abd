"""The paper score pad."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.engine.outcome import HandResult
from game.engine.rules import Rules
from game.text import narration
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import grid, inset, row
from game.ui.widgets.paper import draw_paper

_CORNER_TEXT = 15
_TOTALS_NAME, _TOTAL, _GAMES = (
    TextStyle(14, INK),
    TextStyle(17, INK, "Bold"),
    TextStyle(14, RED_INK, "Bold"),
)


def draw_corner_pad(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the pad beside the rack. A hand is written on it once it has been seen to be counted.

    It has a column for each side if their names fit across it, and otherwise only their totals.
    """
    if snapshot.state.sleeping_face_up:  # they take its place
        return
    view, words, rect = snapshot.view, snapshot.words, snapshot.regions.pad
    rules, tally = view.rules, snapshot.state.tally
    written = view.results[:-1] if view.result and not snapshot.counted else view.results
    names = narration.side_names(words, rules)
    widest = max(canvas.text_width(name, TextStyle(13, INK, "Bold")) for name in names)
    room_for_names = (rect.width - _CORNER_TEXT * (5 if any(tally) else 3)) / len(names) - 4
    lines_needed = 4 if any(tally) else 3
    has_room = widest <= room_for_names and lines_on_pad(rect, _CORNER_TEXT) >= lines_needed
    if has_room and not canvas.large_text:
        draw_pad(canvas, rect, words, rules, written, _CORNER_TEXT, tally)
    else:
        _draw_totals(
            canvas,
            rect,
            narration.side_names(words, rules, whole=True),
            _points(rules, written),
            tally,
        )


def _draw_totals(
    canvas: Canvas, rect: FRect, names: Sequence[str], totals: Sequence[int], tally: Sequence[int]
) -> None:
    """Draw a line for each side: its whole name, its points, and in red its games tonight."""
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
        if cell.height >= 2 * canvas.line_height(_TOTALS_NAME):
            canvas.paragraph(name, _TOTALS_NAME, room, "midleft")
        else:
            canvas.label(name, _TOTALS_NAME, room)


def _points(rules: Rules, hands: Sequence[HandResult]) -> list[int]:
    gains = [rules.points_by_side(hand) for hand in hands]
    return [sum(gain[side] for gain in gains) for side in range(len(rules.sides))]


def lines_on_pad(rect: FRect, size: float) -> int:
    return int((rect.height - size / 2) / (size * 1.42))


def heading_style(size: float) -> TextStyle:
    return TextStyle(size * 0.88, INK, "Bold")


def draw_pad(
    canvas: Canvas,
    rect: FRect,
    words: Translator,
    rules: Rules,
    results: Sequence[HandResult],
    size: float = 16,
    tally: Sequence[int] = (),
    names: Sequence[str] = (),
    name_lines: int = 1,
) -> None:
    """Draw a score pad with a line for each hand.

    Those that no longer fit are added together on the first line.
    Once anyone has won a game tonight, the `tally` goes in red under the totals.
    Given `names` head the columns instead of short ones, and wrap on to `name_lines` lines.
    """
    draw_paper(canvas, rect)
    inner = rect.inflate(-size, -size / 2)
    lines, tallied = lines_on_pad(rect, size), any(tally)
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

    room = total - name_lines
    folded = len(results) - room + 1 if len(results) > room else 0
    rows: list[tuple[str, Sequence[object]]] = []
    if folded:
        rows.append((words("pad.earlier", last=folded), _points(rules, results[:folded])))
    for number, result in enumerate(results[folded:], folded + 1):
        rows.append((str(number), narration.pad_entries(rules, result)))

    head = FRect(inner.left + margin, inner.top, inner.width - margin, name_lines * pitch)
    for name, cell in zip(names, row(head, len(rules.sides), gap=4), strict=False):
        canvas.paragraph(name, heading_style(size), cell, "center")
    if not names:
        short, heading = narration.side_names(words, rules, 14), heading_style(size)
        widest = max(canvas.text_width(name, heading) for name in short)
        # One size for all the names, however long the longest is.
        shrink = min(1, max(0.8, (column - 7) / widest))
        write(0, "", short, heading._replace(size=heading.size * shrink))
    for line, (label, cells) in enumerate(rows, name_lines):
        write(line, label, [cell or "–" for cell in cells], TextStyle(size, INK, "Italic"))
    write(total, "", _points(rules, results), TextStyle(size * 1.2, INK, "Bold"))
    if tallied:
        write(total + 1, words("pad.games"), tally, TextStyle(size, RED_INK, "Bold"))
    for line in range(name_lines, lines):
        colour = INK if line == total else RULED
        canvas.rule(inner.left, inner.top + line * pitch, inner.width, colour)
