"""Speech bubbles: the calls that everyone makes, and the computer's table talk."""

from pygame import FRect

from game.engine.actions import Pass
from game.engine.outcome import End
from game.layout.chairs import Chair
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, PAPER
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.widgets.tooltip import explain

_SPEECH, _LONG_SPEECH = TextStyle(17, COFFEE, "BoldItalic"), TextStyle(14, COFFEE, "BoldItalic")


def word_of(snapshot: Snapshot, seat: int) -> str | None:
    """The word of the table that a seat is saying. It stays up until that seat's next turn."""
    if said_aloud := dict(snapshot.state.sayings).get(seat):
        return said_aloud
    view, turns = snapshot.view, snapshot.view.position.turns
    landed = len(turns) if snapshot.done(Step.PLAY) else len(turns) - 1
    if view.result:
        if landed < len(turns) or turns[-1].seat != seat:
            return None
        if view.result.end is End.DOMINO:
            return "pegue"
        return "tranca" if seat in snapshot.players.talkers(snapshot.preferences) else None
    recent = max(0, len(turns) + 1 - view.rules.seats)
    if (seat, Pass()) in turns[recent:]:
        return "paso"
    said = (word for turn, who, word in snapshot.remarks if who == seat and recent <= turn < landed)
    return next(said, None)


def draw_bubble(
    canvas: Canvas, snapshot: Snapshot, word: str, speaker: FRect, chair: Chair
) -> None:
    text = snapshot.words(f"word.{word}.said")
    width = snapshot.regions.bubble_width
    style = _SPEECH if canvas.text_width(text, _SPEECH) <= width - 14 else _LONG_SPEECH
    height = canvas.paragraph_height(text, style, FRect(0, 0, width - 10, 999))
    rect = FRect(0, 0, width, height + 8)
    if chair in (Chair.LEFT, Chair.RIGHT):
        rect.midbottom = x, y = speaker.centerx, speaker.top - 6
        tail = [(x - 7, y - 2), (x + 7, y - 2), (x, y + 7)]
    else:
        rect.midright = x, y = speaker.left - 10, speaker.centery
        tail = [(x - 5, y - 7), (x - 5, y + 7), (x + 9, y + 2)]
    canvas.shadow(rect, 5)
    canvas.box(rect, PAPER, 12)
    canvas.polygon(tail, PAPER)
    canvas.paragraph(text, style, rect.inflate(-10, 0).move(0, -1), "center")
    explain(canvas, snapshot.words, rect, word)
