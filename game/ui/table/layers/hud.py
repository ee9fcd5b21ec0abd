"""What lies on the wood around the felt: the title, the tray and the score pad."""

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, FADED, GOLD, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.deal import sleepers
from game.ui.table.layers.score_pad import draw_pad
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot


def draw_hud(canvas: Canvas, snapshot: Snapshot, tally: tuple[int, ...], *, practice: bool) -> None:
    view, words, rules = snapshot.view, snapshot.words, snapshot.view.rules
    game = f"game.{rules.game}_short"
    title = words("table.practice" if practice else game)
    canvas.text(title, TextStyle(23, GOLD, "BoldItalic"), (14, 21), "midleft", 164)
    hand = words("table.hand", number=view.hand_number, target=rules.target)
    canvas.text(hand, TextStyle(15, FADED), (15, 46), "midleft", 164)
    if rules.asleep:
        canvas.part(_draw_tray, snapshot.regions, rules.asleep * snapshot.dealt)
    if rules.asleep and snapshot.dealt:
        label, tray = words("table.asleep", count=rules.asleep), snapshot.regions.tray
        canvas.text(label, TextStyle(14, FADED), (tray.right - 45, tray.centery), width=76)
    # A hand goes on the pad once it has been seen to be counted.
    written = view.results[:-1] if view.result and not snapshot.counted else view.results
    canvas.part(draw_pad, snapshot.regions.pad, words, rules, written, tally=tally)


def _draw_tray(canvas: Canvas, regions: Regions, asleep: int) -> None:
    canvas.box(regions.tray, veiled(BLACK, 0.32), 8)
    canvas.tiles(sleepers(regions, asleep))
