"""The side panel that lists every move of one choice, with its points, chance and cost."""

from dataclasses import dataclass

from pygame import FRect

from game.coach.advice import Advice, RatedMove
from game.engine.actions import Play
from game.engine.position import Position
from game.judging.review import review_text
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import GOLD, INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import UNLIMITED, draw_paragraphs, height_of
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import FILL, inset, row
from game.ui.widgets.paper import draw_paper

_HEADING, _COLUMN = TextStyle(16, RED_INK, "Bold"), TextStyle(13, INK, "Italic")
_MOVE, _NOTE = TextStyle(14, INK), TextStyle(14, INK, "Italic")
_COLUMNS = {"points": 3.3, "wins": 2.9, "cost": 3}  # each width, in heights of the text
_FOOT = 46  # for a button


@dataclass(frozen=True, slots=True)
class OptionsPanel:
    """The moves from best to worst, with the one played marked, and what the passes had shown."""

    heading: str
    advice: Advice
    played: Play
    figures: str = ""  # those behind the reason

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        words, paper = snapshot.words, snapshot.regions.panel
        draw_paper(canvas, paper)
        room = inset(paper, 10, 8).move_to(height=paper.height - 8 - _FOOT)
        top = canvas.paragraph(self.heading, _HEADING, room.move_to(height=UNLIMITED)).bottom + 4
        pitch = canvas.line_height(_MOVE) + 3
        line = FRect(room.left, top, room.width, pitch)
        _write(canvas, line, ("", *(words(f"review.{each}") for each in _COLUMNS)), _COLUMN)
        canvas.tooltips.append(Tooltip(line, words("review.options"), words("review.options_note")))
        played = self.advice.of(self.played)
        for rated in _as_many_as_fit(
            self.advice.moves, played, int((room.bottom - top) // pitch) - 1
        ):
            line = line.move(0, pitch)
            if rated == played:
                canvas.box(line.inflate(8, 0), GOLD, 4)
            else:
                canvas.rule(line.left, line.bottom, line.width, RULED)
            label = _short(words, self.advice.view.position, rated.play)
            figures = f"{round(rated.points):+}", f"{rated.chance:.0%}", str(round(rated.cost))
            _write(canvas, line, (label, *figures), _MOVE)
        passes = [(text, _NOTE) for text in review_text.revealed(words, self.advice.view)]
        for notes in ([(self.figures, _MOVE)], passes, [(words("review.cost_note"), _NOTE)]):
            height = height_of(canvas, notes, room.width) + 16
            if notes[0][0] and line.bottom + height <= room.bottom:
                line = room.move_to(top=line.bottom, height=height)
                draw_paragraphs(canvas, notes, line)


def _as_many_as_fit(moves: tuple[RatedMove, ...], played: RatedMove, rows: int) -> list[RatedMove]:
    """Return the best `rows` moves, always including the one that was played."""
    shown = list(moves[:rows])
    return shown if played in shown else [*shown[:-1], played]


def _write(canvas: Canvas, line: FRect, cells: tuple[str, ...], style: TextStyle) -> None:
    widths = [canvas.text_size(_MOVE) * ems for ems in _COLUMNS.values()]
    label, *figures = row(line, [FILL, *widths], gap=0)
    canvas.label(cells[0], style, label, "midleft")
    for text, rect in zip(cells[1:], figures, strict=True):
        canvas.label(text, style, rect, "midright")


def _short(words: Translator, position: Position, play: Play) -> str:
    if play.arm is None:
        return str(play.tile)
    if (owner := position.rules.owner_of(play.arm)) is not None:
        return words("review.option_in_zone", tile=play.tile, seat=owner)
    return words("review.option_on_end", tile=play.tile, number=position.board.ends[play.arm])
