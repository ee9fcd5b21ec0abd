"""What the table has to tell: the captions of a deal, and whatever stands in the card's place."""

from pygame import FRect

from game.engine import events
from game.engine.outcome import End
from game.text import narration
from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, CORAL, CREAM, GOLD, NIGHT, WINE, mixed
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import DISPLAY_FACE, TextStyle
from game.ui.table.layers.deal import round_of_the_draw
from game.ui.table.layers.ends import guide
from game.ui.table.panels.hint import HintCard
from game.ui.table.panels.notes import card_for_words, draw_blank_card, draw_note
from game.ui.table.panels.paragraphs import UNLIMITED
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import Tone
from game.ui.table.timeline import Step
from game.ui.tween import STANDING, Pose
from game.ui.widgets.boxes import FILL, column, inset
from game.ui.widgets.tooltip import explain

_CAPTION, _REASON, _TRANCA = (
    TextStyle(19, CREAM, "Bold"),
    TextStyle(15, CREAM),
    TextStyle(40, GOLD, DISPLAY_FACE),
)
_YES, _NO = mixed(zone_marks.YES, CREAM, 0.7), mixed(CORAL, CREAM, 0.45)
_MARK = 9


def draw_deal_caption(canvas: Canvas, snapshot: Snapshot) -> None:
    """Say what is happening in a deal, at the foot of the felt, which is empty then."""
    if not (said := _step_caption(snapshot)):
        return
    felt = snapshot.regions.felt
    room = FRect(0, 0, min(canvas.text_width(said, _CAPTION) + 4, felt.width - 80), UNLIMITED)
    room.height = canvas.paragraph_height(said, _CAPTION, room)
    room.midbottom = felt.centerx, felt.bottom - 22
    canvas.box(room.inflate(32, 12), NIGHT, 14, BRASS)
    canvas.paragraph(said, _CAPTION, room.inflate(0, 2), "center")
    if snapshot.step in (Step.WASH, Step.REWASH):
        explain(canvas, snapshot.words, room, "agua")


def draw_opening_double(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the double that decided who opens, held up for everyone to see."""
    shown = snapshot.view.position.opening.shown
    if snapshot.step is Step.ANNOUNCE and shown:
        pose = Pose(*snapshot.regions.felt.center, 72, STANDING)
        turned_up = min(1, snapshot.progress(Step.ANNOUNCE) * 5)
        canvas.tiles([PlacedTile(shown, pose, turned_up, lift=1)])


def draw_card(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw a tranca's call, or else a warning, the zones' reasons, news or the card."""
    state, result, verdicts = snapshot.state, snapshot.view.result, guide(snapshot)
    if result and result.end is End.TRANCA and snapshot.step in (Step.LAST_LOOK, Step.CALL):
        _draw_tranca(canvas, snapshot)
    elif state.caption and not (verdicts and state.caption.tone is Tone.NEWS):
        loud = state.caption.tone is not Tone.NEWS
        fill, rim = (WINE, CORAL) if loud else (NIGHT, GOLD)
        large = state.caption.tone is Tone.URGENT
        draw_note(canvas, card_for_words(snapshot), state.caption.text, fill, rim, large=large)
    elif verdicts and not isinstance(state.card, HintCard):
        _draw_reasons(canvas, snapshot, verdicts)
    elif state.card:
        state.card.draw(canvas, snapshot)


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


def _draw_tranca(canvas: Canvas, snapshot: Snapshot) -> None:
    """Call a tranca beside the felt, where it hides none of the tiles that show why it is one."""
    card, words = snapshot.regions.card, snapshot.words
    said = words("call.tranca_note", numbers=snapshot.view.position.board.numbers)
    if not snapshot.regions.with_rack:  # the card is then too low for a headline
        draw_note(canvas, card, f"{words('word.tranca.said')} {said}", WINE, CORAL)
        return
    draw_blank_card(canvas, card, WINE, CORAL)
    call, note = column(inset(card, 10, 3), [50, FILL], gap=0)
    explain(
        canvas, words, canvas.label(words("word.tranca.said"), _TRANCA, call, "center"), "tranca"
    )
    canvas.paragraph(said, TextStyle(16), note, "center")


def _draw_reasons(canvas: Canvas, snapshot: Snapshot, verdicts: list[tuple[bool, str]]) -> None:
    """List each zone by its owner, with the reason for its tick or cross."""
    card, seats = snapshot.regions.card, snapshot.view.rules.seats_from(snapshot.view.seat or 0)
    room = FRect(card.left + 36, 0, card.width - 42, UNLIMITED)
    said = [snapshot.words("zone.reason", seat=seat, reason=verdicts[seat][1]) for seat in seats]
    heights = [canvas.paragraph_height(line, _REASON, room) + 2 for line in said]
    card = card.move_to(height=max(card.height, sum(heights) + 8), bottom=card.bottom)
    draw_blank_card(canvas, card)
    room.top = card.centery - sum(heights) / 2
    for seat, line, height in zip(seats, said, heights, strict=True):
        allowed, at = (
            verdicts[seat][0],
            (card.left + 19, room.top + canvas.line_height(_REASON) / 2 + 1),
        )
        zone_marks.draw_tick_or_cross(canvas, at, _MARK, tick=allowed)
        canvas.paragraph(line, _REASON._replace(colour=_YES if allowed else _NO), room)
        room.top += height
