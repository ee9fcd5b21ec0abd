"""Was it the tiles or me? What each side's deal was worth, and the chance to play it."""

from functools import partial

from pygame import FRect

from game.learn.luck import Luck
from game.learn.replay import HandReplay
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, FADED, GOLD, SIDES
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players
from game.ui.tween import STANDING, Pose
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog

_ROW = 104


class LuckScene(Dialog):
    def __init__(
        self, app: App, players: Players, hand: HandReplay, luck: Luck, verdict: str
    ) -> None:
        super().__init__(app)
        self._players, self._hand, self._luck = players, hand, luck
        self._verdict = verdict  # of the review, on the play
        self._seats = [seat for side in hand.end.rules.sides for seat in side]
        self.size = (1200, 216 + _ROW * len(self._seats))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        for place, seat in enumerate(self._seats):
            rect = FRect(self._row(canvas, place).topleft, (170, 48)).move(576, 24)
            controls.button(self.words("luck.play"), rect, partial(self._play, seat), size=16)
        close = self.last_button(canvas).move_to(right=self.panel(canvas).right - 36)
        controls.button(self.words("help.close"), close, self.back, ButtonStyle.MAIN)

    def update(self) -> None:
        if self._luck.update():
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words, end, panel = self._players.words, self._hand.end, self.panel(canvas)
        self.draw_title(canvas, words("luck.title"))
        for place, seat in enumerate(self._seats):
            row, side = self._row(canvas, place), end.rules.side_of(seat)
            if seat == end.rules.sides[side][0]:
                block = FRect(row.topleft, (row.width, _ROW * len(end.rules.sides[side]) - 8))
                canvas.box(block, (13, 54, 52), 12)
                self._draw_worth(
                    canvas, FRect(block.right - 360, block.centery - 48, 344, 96), side
                )
            self._players.draw_face(canvas, seat, (row.left + 64, row.top + 36), 29, SIDES[side])
            name = words.names[seat] + (
                f" · {words('seat.opened', seat=seat)}" * (seat == end.position.opener)
            )
            canvas.text(
                name, TextStyle(15, CREAM, "Bold"), (row.left + 64, row.top + 79), width=122
            )
            canvas.tiles(
                PlacedTile(tile, Pose(row.left + 152 + 43 * n, row.top + 46, 39, STANDING))
                for n, tile in enumerate(self._hand.deal[seat])
            )
        foot = FRect(panel.left + 40, panel.bottom - 86, panel.width - 310, 70)
        canvas.text(
            self._verdict,
            TextStyle(19, GOLD, "Bold"),
            foot.move(0, -18).topleft,
            "midleft",
            foot.width,
        )
        canvas.paragraph(words("luck.note"), TextStyle(17, FADED), foot, "midleft")

    def _draw_worth(self, canvas: Canvas, room: FRect, side: int) -> None:
        words, end = self._players.words, self._hand.end
        assert end.result is not None
        if not self._luck.chances:
            waiting = words("review.failed" if self._luck.failed else "advice.thinking")
            canvas.text(waiting, TextStyle(18), room.center, width=room.width)
            return
        chance, even = self._luck.chances[side], 1 / len(end.rules.sides)
        grade = self._luck.grade(chance)
        heading = words(f"luck.{grade}", chance=f"{chance:.0%}")
        canvas.text(
            heading, TextStyle(19, GOLD, "Bold"), (room.left, room.top + 20), "midleft", room.width
        )
        bar = FRect(room.left, room.top + 42, room.width, 14)
        canvas.box(bar, COFFEE, 7, BRASS, 1)
        canvas.box(FRect(bar.topleft, (bar.width * chance, bar.height)), SIDES[side], 7)
        canvas.rule(bar.left + bar.width * even - 1, bar.top - 4, 2, CREAM, 22)
        outcome = "won" if end.result.winner in end.rules.sides[side] else "lost"
        canvas.text(
            words(f"luck.{grade}_{outcome}"),
            TextStyle(17),
            (room.left, room.top + 76),
            "midleft",
            room.width,
        )

    def _row(self, canvas: Canvas, place: int) -> FRect:
        panel = self.panel(canvas)
        return FRect(panel.left + 30, panel.top + 88 + _ROW * place, panel.width - 60, _ROW - 8)

    def _play(self, seat: int) -> None:
        self.back()
        self.app.navigator.play_deal_again(self._hand, self._players.setup, seat)
