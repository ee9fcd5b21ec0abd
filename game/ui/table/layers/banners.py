"""What is written over the felt: captions, and the banner that calls a dominó or a tranca."""

from pygame import FRect

from game.engine import events
from game.engine.outcome import End
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, WINE
from game.ui.paint.confetti import draw_confetti
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.deal import round_of_the_draw
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import Caption
from game.ui.table.timeline import Step
from game.ui.tween import STANDING, XY, Pose, ease
from game.ui.widgets.tooltip import explain

_ANYWHERE = ("center", "midtop", "midbottom", "topleft", "topright", "bottomleft", "bottomright")


def _step_caption(snapshot: Snapshot) -> str:
    """What the animation under way is showing, if it needs saying."""
    words, rules = snapshot.words, snapshot.view.rules
    told: events.Event | None = None
    match snapshot.step:
        case Step.WASH | Step.REWASH:
            return words("prompt.wash")
        case Step.DRAW:
            return words("prompt.draw_again" if round_of_the_draw(snapshot)[0] else "prompt.draw")
        case Step.SLEEP if rules.asleep:
            return words("prompt.sleep", count=rules.asleep)
        case Step.DEAL | Step.SLEEP:
            key = "prompt.deal" if rules.has_partners else "prompt.deal_alone"
            return words(key, count=rules.rack_size)
        case Step.THROWN_IN:
            told = snapshot.timeline.event(events.ThrownIn)
        case Step.ANNOUNCE:
            told = snapshot.timeline.event(events.Opens)
    return narration.tell(words, rules, told) if told else ""


def draw_caption(canvas: Canvas, snapshot: Snapshot) -> None:
    """The animation's own caption, or else the scene's."""
    caption = Caption(said) if (said := _step_caption(snapshot)) else snapshot.state.caption
    if caption is None:
        return
    text, fill = caption.text, WINE if caption.refusal else COFFEE
    felt, style = snapshot.regions.felt, TextStyle(18, CREAM, "Bold")
    width = min(canvas.text_width(text, style) + 40, felt.width - 24)
    rect = _clearest_place(snapshot, (width, 38), ("midbottom", "midtop"))
    canvas.shadow(rect)
    canvas.box(rect, fill, 19, BRASS)
    canvas.text(text, style, (rect.centerx, rect.centery - 1), width=width - 24)
    if snapshot.step in (Step.WASH, Step.REWASH):
        explain(canvas, snapshot.words, rect, "agua")


def draw_opening_double(canvas: Canvas, snapshot: Snapshot) -> None:
    """The double that decided who opens, held up for everyone to see."""
    shown = snapshot.view.position.opening.shown
    if snapshot.step is Step.ANNOUNCE and shown:
        pose = Pose(*snapshot.regions.felt.center, 72, STANDING)
        turned_up = min(1, snapshot.progress(Step.ANNOUNCE) * 5)
        canvas.tiles([PlacedTile(shown, pose, turned_up, lift=1)])


def draw_end_of_hand(canvas: Canvas, snapshot: Snapshot) -> None:
    """The banner, and confetti for a capicúa."""
    result, timeline = snapshot.view.result, snapshot.timeline
    if result and result.capicua and not timeline.tempo.still:
        draw_confetti(canvas, timeline.progress_through(Step.CALL, Step.TURN_UP, snapshot.now))
    if snapshot.step is Step.CALL:
        _draw_banner(canvas, snapshot)


def _draw_banner(canvas: Canvas, snapshot: Snapshot) -> None:
    view, words = snapshot.view, snapshot.words
    assert view.result is not None
    progress = snapshot.progress(Step.CALL)
    unrolled = ease(min(progress, 1 - progress) / 0.1)
    place = _clearest_place(snapshot, (470, 116), _ANYWHERE)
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
    canvas.text(title, TextStyle(56, GOLD, "BoldItalic"), (rect.centerx, rect.centery - 20))
    canvas.text(note, TextStyle(19), (rect.centerx, rect.centery + 34), width=rect.width - 30)


def _clearest_place(snapshot: Snapshot, size: XY, anchors: tuple[str, ...]) -> FRect:
    """Where a box hides the least, and above all not the ends that it speaks of."""
    room, box = snapshot.regions.felt.inflate(-32, -32), FRect((0, 0), size)
    tiles = [snapshot.pose(spot).rect for spot in snapshot.layout.laid.values()]
    ends = [snapshot.pose(slot).rect.scale_by(2) for slot in snapshot.layout.slots]
    return min(
        (box.move_to(**{anchor: getattr(room, anchor)}) for anchor in anchors),
        key=lambda place: (len(place.collidelistall(ends)), len(place.collidelistall(tiles))),
    )
