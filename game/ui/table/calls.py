"""What is said over the table for a moment: captions, and the call that ends a hand."""

from pygame import FRect

from game.engine import events
from game.engine.outcome import End
from game.text import narration
from game.ui.motion import STANDING, XY, Pose, ease
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, WINE, Colour
from game.ui.paint.confetti import draw_confetti
from game.ui.paint.lettering import Style
from game.ui.paint.pieces import Piece
from game.ui.paint.tips import explain
from game.ui.table.dealing import draw_round
from game.ui.table.script import Step
from game.ui.table.shot import Shot

_ANYWHERE = ("center", "midtop", "midbottom", "topleft", "topright", "bottomleft", "bottomright")


def caption(shot: Shot) -> str:
    """What the animation under way is showing, if it needs saying."""
    words, rules = shot.words, shot.view.rules
    told: events.Event | None = None
    match shot.step:
        case Step.WASH | Step.REWASH:
            return words("prompt.wash")
        case Step.DRAW:
            return words("prompt.draw_again" if draw_round(shot)[0] else "prompt.draw")
        case Step.SLEEP if rules.asleep:
            return words("prompt.sleep", count=rules.asleep)
        case Step.DEAL | Step.SLEEP:
            key = "prompt.deal" if rules.has_partners else "prompt.deal_alone"
            return words(key, count=rules.rack_size)
        case Step.THROWN_IN:
            told = shot.script.event(events.ThrownIn)
        case Step.ANNOUNCE:
            told = shot.script.event(events.Opens)
    return narration.tell(words, rules, told) if told else ""


def draw_caption(canvas: Canvas, shot: Shot, text: str, fill: Colour = COFFEE) -> None:
    felt, style = shot.frame.felt, Style(18, CREAM, "Bold")
    width = min(canvas.text_width(text, style) + 40, felt.width - 24)
    rect = _clearest_place(shot, (width, 38), ("midbottom", "midtop"))
    canvas.shadow(rect)
    canvas.box(rect, fill, 19, BRASS)
    canvas.text(text, style, (rect.centerx, rect.centery - 1), width=width - 24)
    if shot.step in (Step.WASH, Step.REWASH):
        explain(canvas, shot.words, rect, "agua")


def draw_calls(canvas: Canvas, shot: Shot) -> None:
    shown = shot.view.position.opening.shown
    if shot.step is Step.ANNOUNCE and shown:
        pose = Pose(*shot.frame.felt.center, 72, STANDING)
        canvas.pieces([Piece(shown, pose, min(1, shot.progress(Step.ANNOUNCE) * 5), lift=1)])
    if shot.view.result and shot.view.result.capicua and not shot.script.tempo.still:
        draw_confetti(canvas, shot.script.progress_through(Step.CALL, Step.TURN_UP, shot.now))
    if shot.step is Step.CALL:
        _draw_banner(canvas, shot)


def _draw_banner(canvas: Canvas, shot: Shot) -> None:
    view, words = shot.view, shot.words
    assert view.result is not None
    progress = shot.progress(Step.CALL)
    unrolled = ease(min(progress, 1 - progress) / 0.1)
    place = _clearest_place(shot, (470, 116), _ANYWHERE)
    rect = place.scale_by(max(0.1, round(unrolled, 1)), 1)
    blocked = view.result.end is End.TRANCA
    canvas.shadow(rect, 16)
    canvas.box(rect, WINE if blocked else COFFEE, 16, GOLD, 2.5)
    if unrolled < 0.95:
        return
    if blocked:
        note = words("call.tranca_note", numbers=view.position.board.numbers)
    else:
        note = narration.verdict(words, view.result)
    title = narration.headline(words, view.result)
    explain(canvas, words, rect, narration.ending(view.result))
    canvas.text(title, Style(56, GOLD, "BoldItalic"), (rect.centerx, rect.centery - 20))
    canvas.text(note, Style(19), (rect.centerx, rect.centery + 34), width=rect.width - 30)


def _clearest_place(shot: Shot, size: XY, anchors: tuple[str, ...]) -> FRect:
    """Where a box hides the least, and above all not the ends that it speaks of."""
    room, box = shot.frame.felt.inflate(-32, -32), FRect((0, 0), size)
    tiles = [shot.pose(spot).rect for spot in shot.layout.laid.values()]
    ends = [shot.pose(slot).rect.scale_by(2) for slot in shot.layout.slots]
    return min(
        (box.move_to(**{anchor: getattr(room, anchor)}) for anchor in anchors),
        key=lambda place: (len(place.collidelistall(ends)), len(place.collidelistall(tiles))),
    )
