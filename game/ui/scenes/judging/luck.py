"""The dialog "Was it the tiles or me?": what each side's deal was worth."""

from functools import partial

from pygame import FRect

from game.engine.tiles import Rack
from game.judging.review import review_text
from game.judging.review.luck import Luck
from game.judging.review.review_cursor import ReviewCursor
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, WELL, Colour
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.players import Players
from game.ui.tween import STANDING, Pose
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import (
    BODY,
    BUTTON_HEIGHT,
    BUTTON_WIDTH,
    LINE,
    NOTE,
    SMALL_BUTTON_TEXT,
    SMALL_LABEL,
    TERM,
    WIDE_GAP,
)

_FOOT_HEIGHT = 88
_SEAT_HEIGHT, _FACE_WIDTH, _PLAY_WIDTH, _WORTH_WIDTH = 108, 80, 184, 480


class LuckScene(Dialog):
    """Each rack as it was dealt, its side's chance of winning, and a button to play it."""

    def __init__(self, app: App, players: Players, cursor: ReviewCursor, luck: Luck) -> None:
        """The result is split for the seat that `cursor` is reviewing."""
        super().__init__(app)
        self._players, self._cursor, self._luck = players, cursor, luck
        self._hand = hand = cursor.hand
        self.size = (1260, 244 + _SEAT_HEIGHT * hand.end.rules.seats)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, sides = self.words, self._hand.end.rules.sides
        body, footer = self.add_frame(controls, canvas, words("luck.title"))
        blocks, foot = column(body.union(footer), [FILL, _FOOT_HEIGHT])
        for side, block in enumerate(column(blocks, len(sides), gap=8)):
            controls.picture(Canvas.box, block, WELL, 12)
            seats, worth = row(inset(block, 10, 4), [FILL, _WORTH_WIDTH], gap=20)
            for seat, rect in zip(sides[side], column(seats, len(sides[side])), strict=True):
                self._add_seat(controls, rect, seat, self._players.colour(seat))
            self._add_worth(controls, centred(worth, height=3 * LINE + 6), side)

        notes, close = row(foot, [FILL, BUTTON_WIDTH], WIDE_GAP)
        verdict, method = column(notes, [LINE, FILL], gap=4)
        controls.label(self._verdict(), TERM, verdict)
        controls.paragraph(
            words("luck.note" if len(sides) == 2 else "luck.note_of_several"), NOTE, method
        )
        controls.button(
            words("help.close"), centred(close, height=BUTTON_HEIGHT), self.back, ButtonStyle.MAIN
        )

    def update(self) -> None:
        review = self._cursor.review
        before = review.progress
        review.update()
        if self._luck.update() or review.progress != before:
            self.app.rebuild()

    def back(self) -> None:
        self._luck.cancel()
        super().back()

    def _verdict(self) -> str:
        words, seat, progress = self._players.words, self._cursor.seat, self._cursor.review.progress
        if split := self._luck.split(seat, progress):
            parts = {
                name: f"{points:+}" if points else "0" for name, points in split._asdict().items()
            }
            return words("luck.split", seat=seat, **parts)
        return f"{words('review.of', seat=seat)}: {review_text.summary(words, progress)}"

    def _add_seat(self, controls: Controls, rect: FRect, seat: int, colour: Colour) -> None:
        words = self._players.words
        face, rack, play = row(rect, [_FACE_WIDTH, FILL, _PLAY_WIDTH])
        name, tiles = column(rack, [LINE, FILL], gap=2)
        controls.picture(self._players.draw_face, seat, face.center, _FACE_WIDTH / 2 - 4, colour)
        label = words.full_names[seat]
        if seat == self._hand.end.position.opener:
            label += f" · {words('seat.opened', seat=seat)}"
        controls.label(label, SMALL_LABEL, name)
        controls.picture(_draw_rack, tiles, self._hand.deal[seat])
        rect, press = centred(play, height=BUTTON_HEIGHT), partial(self._play, seat)
        controls.button(words("luck.play"), rect, press, size=SMALL_BUTTON_TEXT)

    def _add_worth(self, controls: Controls, rect: FRect, side: int) -> None:
        words, luck, end = self.words, self._luck, self._hand.end
        if luck.worth is None:
            controls.label(
                words("review.failed" if luck.failed else "advice.thinking"), BODY, rect, "center"
            )
            return
        assert end.result is not None
        chance = luck.worth[side].chance
        grade = luck.grade(chance)
        outcome = "won" if end.result.winner in end.rules.sides[side] else "lost"
        heading, bar, remark = column(rect, 3, gap=0)
        controls.label(words(f"luck.{grade}", chance=f"{chance:.0%}"), TERM, heading)
        colour = self._players.colour(end.rules.sides[side][0])
        controls.picture(_draw_chance, centred(bar, height=14), chance, luck.even_share, colour)
        controls.label(words(f"luck.{grade}_{outcome}"), BODY, remark)

    def _play(self, seat: int) -> None:
        self.back()
        self.app.navigator.play_deal_again(self._hand, self._players.setup, seat)


def _draw_rack(canvas: Canvas, rect: FRect, rack: Rack) -> None:
    canvas.tiles(
        PlacedTile(tile, Pose(rect.left + 17 + 39 * place, rect.centery - 1, 34, STANDING))
        for place, tile in enumerate(rack)
    )


def _draw_chance(canvas: Canvas, bar: FRect, chance: float, even: float, colour: Colour) -> None:
    """A bar in the side's colour, with a mark at an even share."""
    canvas.box(bar, COFFEE, 7, BRASS, 1)
    canvas.box(FRect(bar.topleft, (bar.width * chance, bar.height)), colour, 7)
    canvas.rule(bar.left + bar.width * even - 1, bar.top - 4, 2, CREAM, 22)
