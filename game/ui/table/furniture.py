"""What lies on the wood around the felt: the title, the tray and the score pad."""

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, FADED, GOLD, veiled
from game.ui.paint.lettering import Style
from game.ui.table.dealing import sleepers
from game.ui.table.frame import Frame
from game.ui.table.pad import draw_pad
from game.ui.table.shot import Shot


def draw_furniture(canvas: Canvas, shot: Shot, tally: tuple[int, ...], *, practice: bool) -> None:
    view, words, rules = shot.view, shot.words, shot.view.rules
    game = f"game.{rules.game}" if rules.has_zones else "title"
    title = words("table.practice" if practice else game)
    canvas.text(title, Style(23, GOLD, "BoldItalic"), (14, 21), "midleft", 164)
    hand = words("table.hand", number=view.hand_number, target=rules.target)
    canvas.text(hand, Style(15, FADED), (15, 46), "midleft", 164)
    if rules.asleep:
        canvas.part(_draw_tray, shot.frame, rules.asleep * shot.dealt)
    if rules.asleep and shot.dealt:
        label, tray = words("table.asleep", count=rules.asleep), shot.frame.tray
        canvas.text(label, Style(14, FADED), (tray.right - 45, tray.centery), width=76)
    # A hand goes on the pad once it has been seen to be counted.
    written = view.results[:-1] if view.result and not shot.counted else view.results
    canvas.part(draw_pad, shot.frame.pad, words, rules, written, tally=tally)


def _draw_tray(canvas: Canvas, frame: Frame, asleep: int) -> None:
    canvas.box(frame.tray, veiled(BLACK, 0.32), 8)
    canvas.pieces(sleepers(frame, asleep))
