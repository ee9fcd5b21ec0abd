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
from game.ui.table.free_space import clearest_place
from game.ui.table.layers.deal import round_of_the_draw
from game.ui.table.layers.labels import Label
from game.ui.table.layers.zones import sign_rects
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import Caption
from game.ui.table.timeline import Step
from game.ui.tween import STANDING, Pose
from game.ui.widgets.tooltip import explain

_CAPTION, _NOTE = TextStyle(18, CREAM, "Bold"), TextStyle(19)


def _step_caption(snapshot: Snapshot) -> str:
    """Return a caption for the animation under way, or "" if it needs none."""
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
    """Draw the animation's own caption, or else the scene's."""
    caption = Caption(said) if (said := _step_caption(snapshot)) else snapshot.state.caption
    if caption is None:
        return
    label = Label(caption.text, WINE if caption.refusal else COFFEE, BRASS, _CAPTION)
    room = snapshot.regions.felt.inflate(-32, -32)
    rect = label.draw_near(canvas, room.midbottom, room, *_not_to_hide(canvas, snapshot))
    if snapshot.step in (Step.WASH, Step.REWASH):
        explain(canvas, snapshot.words, rect, "agua")


def draw_opening_double(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the double that decided who opens, held up for everyone to see."""
    shown = snapshot.view.position.opening.shown
    if snapshot.step is Step.ANNOUNCE and shown:
        pose = Pose(*snapshot.regions.felt.center, 72, STANDING)
        turned_up = min(1, snapshot.progress(Step.ANNOUNCE) * 5)
        canvas.tiles([PlacedTile(shown, pose, turned_up, lift=1)])


def draw_confetti_for_a_capicua(canvas: Canvas, snapshot: Snapshot) -> None:
    result, timeline = snapshot.view.result, snapshot.timeline
    if result and result.capicua and not timeline.tempo.still:
        progress = timeline.progress_through(Step.CALL, Step.TURN_UP, snapshot.now)
        draw_confetti(canvas, snapshot.regions.felt.inflate(-80, -20), progress)


def draw_banner(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the banner that calls a dominó or a tranca."""
    view, words = snapshot.view, snapshot.words
    if snapshot.step is not Step.CALL or view.result is None:
        return
    blocked = view.result.end is End.TRANCA
    if blocked:
        note = words("call.tranca_note", numbers=view.position.board.numbers)
    else:
        note = narration.verdict(words, view.result)
    room = snapshot.regions.felt.inflate(-32, -32)
    width = min(max(400, canvas.text_width(note, _NOTE) + 40), room.width)
    rect = clearest_place((width, 116), room, room.center, snapshot.end_rects, snapshot.tile_rects)
    canvas.shadow(rect, 16)
    canvas.box(rect, WINE if blocked else COFFEE, 16, GOLD, 2.5)
    title = narration.headline(words, view.result)
    explain(canvas, words, rect, narration.ending(view.result))
    canvas.text(title, TextStyle(56, GOLD, "BoldItalic"), (rect.centerx, rect.centery - 22))
    canvas.text(note, _NOTE, (rect.centerx, rect.centery + 36), width=rect.width - 30)


def _not_to_hide(canvas: Canvas, snapshot: Snapshot) -> list[list[FRect]]:
    """Return the groups of things on the felt, starting with the ends, which captions speak of."""
    if not snapshot.dealt:
        return []
    return [snapshot.end_rects, sign_rects(canvas, snapshot), snapshot.tile_rects]
