"""Speech bubbles: the calls that everyone makes, and the computer's table talk."""

from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Pass
from game.engine.outcome import End
from game.engine.setup import HUMAN
from game.layout.chairs import Chair
from game.text.partner_talk import word_after_hand
from game.text.table_talk import phrase_for
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, PAPER
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.widgets.tooltip import explain

_SPEECH, _LONG_SPEECH = TextStyle(17, COFFEE, "BoldItalic"), TextStyle(14, COFFEE, "BoldItalic")


class Speech(NamedTuple):
    """What a bubble says, and the word of the table that explains it, if there is one."""

    text: str
    word: str | None = None


def speech_of(snapshot: Snapshot, seat: int) -> Speech | None:
    """Return what a seat is saying. With table talk off, a regular keeps to the plain calls."""
    words, setup = snapshot.words, snapshot.players.setup
    talks = seat in snapshot.players.talkers(snapshot.preferences)
    result = snapshot.counted if talks else None
    if result and (remark := word_after_hand(words, setup, seat, result)):
        return Speech(remark)
    if (word := word_of(snapshot, seat)) is None:
        return None
    return Speech(words(phrase_for(word, setup.seats[seat].player if talks else HUMAN)), word)


def word_of(snapshot: Snapshot, seat: int) -> str | None:
    """Return the word of the table that a seat is saying.

    It stays up until that seat's next turn.
    """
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
    canvas: Canvas, snapshot: Snapshot, speech: Speech, speaker: FRect, chair: Chair
) -> None:
    text, width = speech.text, snapshot.regions.bubble_width
    style = _SPEECH if canvas.text_width(text, _SPEECH) <= width - 14 else _LONG_SPEECH
    height = canvas.paragraph_height(text, style, FRect(0, 0, width - 10, 999))
    rect = FRect(0, 0, width, height + 8)
    if chair in (Chair.LEFT, Chair.RIGHT):
        rect.midbottom = x, y = speaker.centerx, speaker.top - 6
        tail = [(x - 7, y - 2), (x + 7, y - 2), (x, y + 7)]
    else:
        rect.midright = x, y = speaker.left - 10, speaker.centery
        tail = [(x - 5, y - 7), (x - 5, y + 7), (x + 9, y + 2)]
    rect.top = max(rect.top, 2)
    canvas.shadow(rect, 5)
    canvas.box(rect, PAPER, 12)
    canvas.polygon(tail, PAPER)
    canvas.paragraph(text, style, rect.inflate(-10, 0).move(0, -1), "center")
    if speech.word:
        explain(canvas, snapshot.words, rect, speech.word)
