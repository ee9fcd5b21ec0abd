"""The page after a game: its graph, the three costliest moves and the best one."""

from functools import partial

from pygame import FRect

from game.engine.tiles import Tile
from game.judging.game_accuracy import GameAccuracy
from game.judging.review.game_review import COSTLIEST, GameReview, GraphedChoice
from game.judging.review.review_text import accuracy_line
from game.play.replay import Replay
from game.text.moves import move
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import WELL
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.zone_marks import draw_tick_or_cross
from game.ui.players import players_at
from game.ui.scenes.common.page import Page
from game.ui.scenes.judging.game_graph import MARK_RADIUS, axes_for, draw_course, draw_mark, spread
from game.ui.tween import Pose
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import (
    BODY,
    CONTROL_HEIGHT,
    HEADING,
    LINE,
    MESSAGE,
    PAPER_NOTE,
    SMALL_BUTTON_TEXT,
    TERM,
)

_CARD_HEIGHT, _AXIS_WIDTH, _HAND_NUMBERS_HEIGHT, _TILE = 232, 62, 38, 36


class GameReviewScene(Page):
    """One person's game. Each move on it opens the review at that turn."""

    def __init__(self, app: App, replay: Replay) -> None:
        super().__init__(app)
        self._replay = replay
        self._people = replay.setup.humans or (0,)
        self._review = GameReview(app.profile.judging.judge, replay, self._people[0])
        self._accuracy = GameAccuracy(app.profile.judging.judge, replay)
        self._built_for: object = None

    @property
    def words(self) -> Translator:
        return players_at(self.app.profile, self._replay.setup).words

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, review = self.words, self._review
        self._built_for = review.judged, review.failed
        body, footer = self.add_frame(controls, canvas, words("game_review.of", seat=review.seat))
        score, graph, cards = column(body, [LINE + 4, FILL, _CARD_HEIGHT], gap=10)
        if found := self._accuracy.of(review.seat):
            controls.label(accuracy_line(words, found), HEADING, score, "center")
        if review.judged < review.choices:
            self._add_waiting(controls, cards)
            self._add_graph(controls, graph, [], {})
        else:
            marked: dict[int | None, GraphedChoice] = dict(
                enumerate(review.mistakes[:COSTLIEST], 1)
            )
            if best := review.best:
                marked[None] = best
            self._add_cards(controls, cards, marked)
            self._add_graph(controls, graph, review.graphed, marked)
        each_hand = partial(self.app.navigator.review_from, self._replay, review.seat, 1, None)
        footer.add_left(words("game_review.each_hand"), each_hand)
        if len(self._people) > 1:
            label = words("game_review.of", seat=self._next_person)
            controls.button(f"{label}  ›", centred(footer.middle, 420), self._turn_to_next_person)
        footer.add_right(words("setup.done"), self.back)

    def update(self) -> None:
        self._review.update()
        has_news = self._accuracy.update()
        if has_news or (self._review.judged, self._review.failed) != self._built_for:
            self.app.rebuild()
        super().update()

    def covered(self) -> None:
        self._accuracy.cancel()
        self._review.cancel()

    def back(self) -> None:
        self.covered()
        super().back()

    def _add_waiting(self, controls: Controls, rect: FRect) -> None:
        words, review = self.words, self._review
        line, bar = column(centred(rect, 520, 70), [FILL, 18])
        if review.failed:
            controls.label(words("review.failed"), MESSAGE, line, "center")
            return
        said = words("review.progress", done=review.judged, all=review.choices)
        controls.label(said, MESSAGE, line, "center")
        controls.progress_bar(bar, review.judged / review.choices)

    def _add_graph(
        self,
        controls: Controls,
        rect: FRect,
        graphed: list[GraphedChoice],
        marked: dict[int | None, GraphedChoice],
    ) -> None:
        leads = self._review.leads
        controls.picture(draw_large_paper, rect)
        caption, plot, _ = column(inset(rect, 24, 6), [LINE, FILL, _HAND_NUMBERS_HEIGHT], gap=0)
        has_rivals = len(self._replay.setup.rules.sides) > 2
        key = "game_review.graph_of_several" if has_rivals else "game_review.graph"
        controls.label(self.words(key), PAPER_NOTE, caption, "center")
        area = column(row(plot, [_AXIS_WIDTH, FILL], gap=0)[1], [MARK_RADIUS, FILL], gap=0)[1]
        axes = axes_for(area, leads, graphed)
        controls.picture(draw_course, axes, leads, graphed)
        spots = [axes.at(each.when, each.lead) for each in marked.values()]
        places = spread([(x, y) for x, y in spots], area)
        for (rank, choice), at in zip(marked.items(), places, strict=True):
            controls.picture(draw_mark, at, rank)
            target = FRect(0, 0, 2 * MARK_RADIUS, 2 * MARK_RADIUS).move_to(center=at)
            controls.button("", target, partial(self._show, choice), ButtonStyle.UNSEEN)

    def _add_cards(
        self, controls: Controls, rect: FRect, marked: dict[int | None, GraphedChoice]
    ) -> None:
        *costly, best = row(rect, COSTLIEST + 1)
        for rank, place in (*enumerate(costly, 1), (None, best)):
            if rank in marked:
                self._add_card(controls, place, rank, marked[rank])
        if free := costly[len(marked.keys() - {None}) :]:
            key = "game_review.no_more" if 1 in marked else "game_review.no_mistakes"
            self._add_blank_card(controls, free[0].union(free[-1]), key)
        if None not in marked:
            self._add_blank_card(controls, best, "game_review.no_best")

    def _add_card(
        self, controls: Controls, rect: FRect, rank: int | None, choice: GraphedChoice
    ) -> None:
        words, judged = self.words, choice.judged
        controls.picture(Canvas.box, rect, WELL, 12)
        top, text, foot = column(inset(rect, 12, 10), [2 * MARK_RADIUS, FILL, CONTROL_HEIGHT], 6)
        mark, heading = row(top, [2 * MARK_RADIUS, FILL], gap=8)
        controls.picture(draw_mark, mark.center, rank)
        position = judged.advice.view.position
        played = move(words, position, judged.played)
        if rank:
            title = words("game_review.cost", count=round(judged.weighed.cost))
            said = words("game_review.better", move=played, best=move(words, position, judged.best))
        else:
            title = words("game_review.best")
            said = words("game_review.margin", move=played, count=round(choice.margin))
        controls.label(title, TERM, heading)
        if not self.app.canvas.large_text:  # which needs the room
            tiles, text = column(text, [_TILE + 10, FILL], gap=4)
            controls.picture(_draw_tiles, tiles, judged.played.tile, judged.best.tile)
        controls.paragraph(words.sentence(said), BODY, text)
        label = words("game_review.see", number=choice.hand.number)
        controls.button(label, foot, partial(self._show, choice), size=SMALL_BUTTON_TEXT)

    def _add_blank_card(self, controls: Controls, rect: FRect, key: str) -> None:
        controls.picture(Canvas.box, rect, WELL, 12)
        controls.paragraph(self.words(key), BODY, inset(rect, 16), "center")

    def _show(self, choice: GraphedChoice) -> None:
        place = (self._review.seat, choice.hand.number, choice.judged.step)
        self.app.navigator.review_from(self._replay, *place)

    @property
    def _next_person(self) -> int:
        return self._people[(self._people.index(self._review.seat) + 1) % len(self._people)]

    def _turn_to_next_person(self) -> None:
        self._review.cancel()
        self._review = GameReview(self.app.profile.judging.judge, self._replay, self._next_person)


def _draw_tiles(canvas: Canvas, rect: FRect, played: Tile, best: Tile) -> None:
    """The tile that was laid and any other that should have been, with a cross or a tick."""
    for place, tile in enumerate(dict.fromkeys((played, best))):
        x, y = rect.left + _TILE + place * rect.width / 2, rect.centery - 2
        canvas.tiles([PlacedTile(tile, Pose(x, y, _TILE))])
        if played != best:
            draw_tick_or_cross(canvas, (x + _TILE + 16, y), 11, tick=tile == best)
