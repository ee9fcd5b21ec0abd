"""Speech bubbles: the table talk, and the words that people send from their phones."""

from typing import NamedTuple

from pygame import FRect

from game.engine.setup import HUMAN
from game.layout.chairs import Chair
from game.text.table_talk import phrase_for
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, PAPER
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.regions import SIDES
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.tooltip import explain

_SPEECH, _LONG_SPEECH = TextStyle(17, COFFEE, "BoldItalic"), TextStyle(14, COFFEE, "BoldItalic")


class Speech(NamedTuple):
    """What a bubble says, and the word of the table that explains it, if there is one."""

    text: str
    word: str | None = None


def draw_bubbles(canvas: Canvas, snapshot: Snapshot) -> None:
    for seat, chair in enumerate(snapshot.chairs):
        if speech := speech_of(snapshot, seat):
            _draw_bubble(canvas, snapshot, speech, chair)


def speech_of(snapshot: Snapshot, seat: int) -> Speech | None:
    """Return what a seat is saying. A line stays up until its speaker's next turn."""
    words, view, caption = snapshot.words, snapshot.view, snapshot.state.caption
    if caption and caption.answered_by == seat:
        return Speech(words("zone.me_first"))
    if word := dict(snapshot.state.sayings).get(seat):
        talks = seat in snapshot.players.talkers(snapshot.preferences)
        player = snapshot.players.setup.seats[seat].player if talks else HUMAN
        return Speech(words(phrase_for(word, player)), word)
    turns = len(view.position.turns)
    first = turns - 1 if view.result else turns + 1 - view.rules.seats
    last = turns if snapshot.counted else turns - 1 - bool(snapshot.arriving)
    for line in reversed(snapshot.lines):
        if line.seat == seat and first <= line.turn <= last:
            return Speech(line.phrase.said_in(words), line.word)
    return None


def _draw_bubble(canvas: Canvas, snapshot: Snapshot, speech: Speech, chair: Chair) -> None:
    text, width, speaker = (
        speech.text,
        snapshot.regions.bubble_width,
        snapshot.regions.portrait(chair),
    )
    style = _SPEECH if canvas.text_width(text, _SPEECH) <= width - 14 else _LONG_SPEECH
    height = canvas.paragraph_height(text, style, FRect(0, 0, width - 10, 999))
    rect = FRect(0, 0, width, height + 8)
    if chair in SIDES:
        rect.midbottom = (
            speaker.centerx,
            max(speaker.top - 2, snapshot.regions.title.bottom + rect.height),
        )
        x, y = rect.clamp(snapshot.regions.window).midbottom
        tail = [(x - 7, y - 2), (x + 7, y - 2), (x, y + 8)]
    elif chair is Chair.TOP:
        rect.midright = x, y = speaker.left - 2, speaker.centery
        tail = [(x - 5, y - 7), (x - 5, y + 7), (x + 12, y + 4)]
    else:
        rect.midbottom = x, y = speaker.centerx, speaker.top - 8
        tail = [(x - 7, y - 2), (x + 7, y - 2), (x, y + 8)]
    rect.clamp_ip(snapshot.regions.window.inflate(-4, -4))
    canvas.shadow(rect, 5)
    canvas.box(rect, PAPER, 12)
    canvas.polygon(tail, PAPER)
    canvas.paragraph(text, style, rect.inflate(-10, 0).move(0, -1), "center")
    if speech.word:
        explain(canvas, snapshot.words, rect, speech.word)
