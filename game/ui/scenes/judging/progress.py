"""The Progress page: one person, one game, and a sheet for each topic."""

from functools import partial

from pygame import FRect

from game.coach.advice import can_advise
from game.engine.variants import GAMES
from game.judging.own_hands import Progress
from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import draw_person, shown_name
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.judging.progress_sheets import Sheet, Topic
from game.ui.scenes.people.pick_person import PickPersonScene
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import BUTTON_HEIGHT, CONTROL_HEIGHT, LABEL, NOTE, SMALL_BUTTON_TEXT

_CHANGE_WIDTH, _GAMES_WIDTH, _JUDGE_WIDTH, _STOP_WIDTH = 240, 440, 460, 140


class ProgressScene(IndexedPage):
    """It is laid out again as hands are judged, and can have earlier games judged."""

    def __init__(self, app: App, person: Person, game: str | None) -> None:
        super().__init__(app)
        self._person, self._topic = person, Topic.PLACE
        self._games = [game for game, rules in GAMES.items() if can_advise(rules())]
        self._game = game if game in self._games else self._games[0]
        self._judging = app.profile.judging
        self._built_for = self._judging.backlog.changes

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        self._built_for = self._judging.backlog.changes
        progress = self.read(self._judging.hands.progress, self._person, self._game)
        body, footer = self.add_frame(controls, canvas, words("progress.title"))
        whose, tabs, sheet = column(body, [BUTTON_HEIGHT, CONTROL_HEIGHT, FILL])
        self._add_person_and_game(controls, whose)
        topics = {topic: words(f"progress.{topic}") for topic in Topic}
        add_buttons(controls, tabs, options_of(topics, self._topic, self._turn_to))
        controls.picture(draw_large_paper, sheet)
        if progress and (progress.person, progress.game) == (self._person, self._game):
            Sheet(self.app, controls, sheet, progress).add(self._topic)
            self._add_judging(controls, footer.left_and_middle, progress)
        footer.add_right(words("setup.done"), self.back)

    def update(self) -> None:
        if self._judging.backlog.changes != self._built_for:
            self.app.rebuild()
        super().update()

    def _add_person_and_game(self, controls: Controls, rect: FRect) -> None:
        words, roster = self.words, self.app.profile.people.roster
        person = self._person
        face, name, change, _, games = row(
            rect, [BUTTON_HEIGHT, FILL, _CHANGE_WIDTH, 10, _GAMES_WIDTH]
        )
        controls.picture(draw_person, person, face)
        controls.label(shown_name(words, person), LABEL._replace(size=22), name)
        if any(each != person for each in roster.listed):
            pick = PickPersonScene(self.app, words("progress.whose"), roster.listed, self._take)
            place, press = centred(change, height=CONTROL_HEIGHT), partial(self.app.push, pick)
            controls.button(words("progress.change"), place, press, size=SMALL_BUTTON_TEXT)
        labels = {game: words(f"game.{game}") for game in self._games}
        options = options_of(labels, self._game, self._choose_game)
        add_buttons(controls, centred(games, height=CONTROL_HEIGHT), options)

    def _add_judging(self, controls: Controls, rect: FRect, progress: Progress) -> None:
        words, judging = self.words, self._judging
        if to_come := len(judging.backlog.saves):
            stop, note = row(rect, [_STOP_WIDTH, FILL], gap=20)
            controls.button(words("progress.stop"), stop, partial(judging.judge_saves, []))
            controls.paragraph(
                words("progress.judging_games", count=to_come), NOTE, note, "midleft"
            )
        elif progress.waiting and not judging.is_idle:
            said = words("progress.judging_hands", count=progress.waiting)
            controls.paragraph(said, NOTE, rect, "midleft")
        elif saves := progress.earlier_saves:
            button, note = row(rect, [_JUDGE_WIDTH, FILL], gap=20)
            label = words("progress.judge", count=len(saves))
            controls.button(label, button, partial(judging.judge_saves, saves))
            controls.paragraph(words("progress.judge_note"), NOTE, note, "midleft")

    def _take(self, person: Person) -> None:
        self._person = person

    def _choose_game(self, game: str) -> None:
        self._game = game

    def _turn_to(self, topic: Topic) -> None:
        self._topic = topic
