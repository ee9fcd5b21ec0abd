"""The card that shows how far through a hand a review is, with a handle to drag."""

from dataclasses import dataclass

from pygame import FRect

from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, RED_INK, mixed
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.notes import draw_blank_card
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.tween import clamp


def track(regions: Regions) -> FRect:
    return FRect(
        regions.tall_card.left + 22, regions.tall_card.bottom - 68, regions.tall_card.width - 44, 8
    )


def step_at(scale: FRect, x: float, turns: int) -> int:
    """Return the step under `x`, where the width of `scale` stands for the whole hand."""
    return round(clamp((x - scale.left) / scale.width) * turns)


@dataclass(frozen=True, slots=True)
class Scrubber:
    """The latest turn in words, over a track that stands for the hand's `turns`."""

    turns: int
    choices: tuple[int, ...] = ()  # their steps, which are marked on the track
    mistakes: tuple[int, ...] = ()

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        card, bar, position = (
            snapshot.regions.tall_card,
            track(snapshot.regions),
            snapshot.view.position,
        )
        draw_blank_card(canvas, card)
        [(_, latest)] = narration.hand_so_far(snapshot.words, position, last=1)
        room = FRect(card.left + 10, card.top + 2, card.width - 20, bar.top - card.top - 12)
        canvas.paragraph(latest, TextStyle(16), room, "center")
        x = bar.left + bar.width * len(position.turns) / self.turns
        canvas.box(bar, mixed(COFFEE, BRASS, 0.4), 4)
        canvas.box(FRect(bar.topleft, (x - bar.left, bar.height)), GOLD, 4)
        for step in self.choices:
            at, is_mistake = (
                (bar.left + bar.width * step / self.turns, bar.centery),
                step in self.mistakes,
            )
            canvas.disc(at, 7 if is_mistake else 4, RED_INK if is_mistake else CREAM, CREAM)
        canvas.disc((x, bar.centery), 12, CREAM, GOLD)
