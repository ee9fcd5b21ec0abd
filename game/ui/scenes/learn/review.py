"""A finished hand played back, with one seat's decisions judged beside it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.actions import Play
from game.engine.events import Events, Played
from game.learn.replay import HandReplay, Replay
from game.learn.review import Judged, Review
from game.play.session import Session
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM
from game.ui.players import Players
from game.ui.scenes.learn.luck import LuckScene
from game.ui.scenes.table_scene import TableScene
from game.ui.table.layers.arrows import draw_move
from game.ui.table.panels import review as review_panel
from game.ui.table.panels import scrubber
from game.ui.table.snapshot import Snapshot
from game.ui.table.table import Table
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

# Opens a practice hand over this scene, and gives its table.
Practise = Callable[[App, Session], Table]


class ReviewScene(TableScene):
    def __init__(self, app: App, replay: Replay, practise: Practise) -> None:
        self._replay, self._practise = replay, practise
        self._reviews: dict[tuple[int, int], Review] = {}
        self.hand, self.seat = replay.hands[-1], (*replay.setup.humans, 0)[0]
        self.step, self.revealed, self._scrubbing = 0, False, False
        super().__init__(app, self._set_table(app))

    @property
    def review(self) -> Review:
        key = (self.hand.number, self.seat)
        if key not in self._reviews:
            self._reviews[key] = Review(self.app.profile.executor, self.hand, self.seat)
        return self._reviews[key]

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        words, regions, hands = self.words, self.table.regions, self._replay.hands
        assert regions.panel is not None
        panel, card, seats = (
            regions.panel.inflate(-20, -20),
            regions.card.inflate(-20, -20),
            self.rules.seats,
        )
        for way, mark in ((-1, "‹"), (1, "›")):
            rect = FRect(panel.right - 40 if way > 0 else panel.left, panel.top, 40, 32)
            other = self.hand.number - 1 + way
            turn = partial(self._open, hands[other], self.seat) if 0 <= other < len(hands) else None
            controls.button(mark, rect, turn, size=24)
            pick = partial(self._open, self.hand, (self.seat + way) % seats)
            controls.button(mark, rect.move(0, 36), pick, size=24)

        judged, foot = (
            self.review.at(self.step),
            FRect(panel.left, panel.bottom - 38, panel.width, 38),
        )
        half = FRect(foot.left, foot.top - 44, foot.width / 2 - 3, foot.height)
        onward = partial(self._to_choice, 1) if self.review.decisions else None
        controls.button(words("review.next"), half, onward, ButtonStyle.MAIN, 16)
        again = partial(self._try_again, judged) if judged else None
        controls.button(words("review.again"), half.move_to(right=foot.right), again, size=16)
        controls.button(words("luck.title"), foot, self._weigh_luck, size=16)

        for place, (key, way) in enumerate((("review.back", -1), ("review.on", 1))):
            rect = FRect(card.left + 88 * place, card.bottom - 40, 82, 40)
            possible = 0 <= self.step + way <= self.hand.turns
            controls.button(
                words(key), rect, partial(self._walk, way) if possible else None, size=16
            )
        rect = FRect(card.left + 176, card.bottom - 40, card.width - 176, 40)
        label = words("review.hide" if self.revealed else "review.reveal")
        controls.button(label, rect, self._turn_over, size=16)
        controls.button(
            words("help.close"), FRect(canvas.rect.right - 188, 12, 176, 40), self.back, size=16
        )

    def handle(self, action: Input) -> None:
        track, graph = scrubber.track(self.table.regions), review_panel.graph(self.table.regions)
        match action:
            case PointerDown(at) if track.inflate(24, 34).collidepoint(at):
                self._scrubbing = True
                self._go(scrubber.step_at(track, at[0], self.hand.turns))
            case PointerMove(at) if self._scrubbing:
                self._go(scrubber.step_at(track, at[0], self.hand.turns))
            case PointerUp() | Command.FOCUS_LOST:
                self._scrubbing = False
            case PointerDown(at) if graph.inflate(20, 10).collidepoint(at):
                near = scrubber.step_at(graph, at[0], self.hand.turns)
                stops = (*(each.step for each in self.review.decisions), self.hand.turns)
                self._go(min(stops, key=lambda step: abs(step - near)))
            case Command.LEFT | Command.EARLIER:
                self._walk(-1)
            case Command.RIGHT | Command.LATER:
                self._walk(1)
            case Command.UP | Command.DOWN:
                self._to_choice(1 if action is Command.DOWN else -1)
            case _:
                super().handle(action)

    def update(self) -> None:
        super().update()
        if self.review.go_on():
            self.app.rebuild()

    def draw_extras(self, canvas: Canvas) -> None:
        scrubber.draw_scrubber(canvas, self.table.snapshot(), self.step, self.hand.turns)
        if self.revealed and self.hand.asleep:
            scrubber.draw_sleepers(canvas, self.table.snapshot(), self.hand.asleep)
        if (judged := self.review.at(self.step)) and not self.table.busy:
            draw_move(canvas, self.table, judged.played, CREAM, self.words("review.tag_played"))
            if judged.weighed.is_worse:
                draw_move(canvas, self.table, judged.best, label=self.words("review.tag_better"))

    def _set_table(self, app: App) -> Table:
        players = Players(app.profile.language, self._replay.setup, quiet=True)
        view = self.hand.view(self.step, self.seat, revealed=self.revealed)
        table = Table(app.canvas, app.clock, players, view, self.seat)
        table.panel = self._draw_panel
        table.fit(app.canvas)
        return table

    def _draw_panel(self, canvas: Canvas, rect: FRect, snapshot: Snapshot) -> None:
        review_panel.draw_review(canvas, rect, snapshot, self.hand.end, self.review)

    def _open(self, hand: HandReplay, seat: int) -> None:
        self.step *= hand is self.hand
        self.hand, self.seat = hand, seat
        self.table = self._set_table(self.app)
        self.app.rebuild()

    def _go(self, step: int, happened: Events = ()) -> None:
        self.step = step
        self.table.show(self.hand.view(step, self.seat, revealed=self.revealed), happened)
        self.app.rebuild()

    def _walk(self, way: int) -> None:
        if 0 <= (step := self.step + way) <= self.hand.turns:
            self._go(step, self.hand.events(step)[:1] if way > 0 else ())

    def _to_choice(self, way: int) -> None:
        """Round and round, by way of the end of the hand."""
        stops = [*(each.step for each in self.review.decisions), self.hand.turns][::way]
        self._go(next((step for step in stops if (step - self.step) * way > 0), stops[0]))

    def _turn_over(self) -> None:
        self.revealed = not self.revealed
        self._go(self.step)

    def _try_again(self, judged: Judged) -> None:
        session = self.app.profile.practice(self.hand, self.step, self._replay.setup, self.seat)
        table = self._practise(self.app, session)

        def comment(events: Events) -> None:
            first = events[0] if events else None
            before = session.view.position.turns[:-1]  # Undo can lead to other positions
            if isinstance(first, Played) and before == judged.advice.view.position.turns:
                weighed = judged.advice.of(Play(first.tile, first.arm))
                table.say(review_panel.second_try(table.words, weighed), lasting=True)

        session.listen(comment)

    def _weigh_luck(self) -> None:
        def play_from(seat: int) -> None:
            self._practise(
                self.app, self.app.profile.practice(self.hand, 0, self._replay.setup, seat)
            )

        whose = self.words("review.of", seat=self.seat)
        verdict = f"{whose}: {review_panel.summary(self.words, self.review)}"
        self.app.push(LuckScene(self.app, self.table.players, self.hand, verdict, play_from))
