"""The card that shows how far through a hand a review is, with a handle to drag."""

from dataclasses import dataclass

from pygame import FRect

from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, mixed
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.prompt_card import draw_blank_card
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.tween import clamp


def track(regions: Regions) -> FRect:
    return FRect(regions.card.left + 22, regions.card.top + 46, regions.card.width - 44, 8)


def step_at(scale: FRect, x: float, turns: int) -> int:
    """The step under `x`, where the width of `scale` stands for the whole hand."""
    return round(clamp((x - scale.left) / scale.width) * turns)


@dataclass(frozen=True, slots=True)
class Scrubber:
    """The latest turn in words, over a track that stands for the hand's `turns`."""

    turns: int

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        card, bar, position = snapshot.regions.card, track(snapshot.regions), snapshot.view.position
        draw_blank_card(canvas, card)
        [(_, latest)] = narration.hand_so_far(snapshot.words, position, last=1)
        canvas.text(latest, TextStyle(16), (card.centerx, card.top + 20), width=card.width - 20)
        x = bar.left + bar.width * len(position.turns) / self.turns
        canvas.box(bar, mixed(COFFEE, BRASS, 0.4), 4)
        canvas.box(FRect(bar.topleft, (x - bar.left, bar.height)), GOLD, 4)
        canvas.disc((x, bar.centery), 12, CREAM, GOLD)
