"""The dialog at the end of a game: the winners, the score, and what to do next."""

from functools import partial

from pygame import FRect

from game.coach.advice import can_advise
from game.engine.setup import Setup
from game.engine.view import View
from game.judging.game_accuracy import GameAccuracy
from game.judging.review.review_text import accuracy_line
from game.play.series import Series, pairings
from game.text import narration
from game.text.translator import Translator
from game.ui.app import App
from game.ui.inputs import Input, PointerDown
from game.ui.paint.canvas import Canvas
from game.ui.paint.confetti import draw_confetti
from game.ui.players import players_at
from game.ui.scenes.common.dialogs import NoticeScene, nothing
from game.ui.scenes.game.winners import draw_winners
from game.ui.scenes.night.night import NightScene
from game.ui.scenes.night.summary import NightSummaryScene
from game.ui.tween import LONG_AGO
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.reflow import wrapped_height
from game.ui.widgets.theme import BODY, BUTTON_HEIGHT, GAP, HEADING, LINE, MESSAGE, TITLE
from game.ui.widgets.tooltip import explain

_CONFETTI_SECONDS = 5
_POLLONA = TITLE._replace(size=64)
_POLLONA_HEIGHT, _REVIEW_WIDTH = 140.0, 250
_USUAL_WIDTH, _LARGE_TEXT_WIDTH, _HEIGHT = 960, 1140, 680


class GameOverScene(Dialog):
    """The winners and the final score. Confetti falls, unless only the computer has won."""

    def __init__(self, app: App, view: View, series: Series) -> None:
        super().__init__(app)
        assert view.game_result is not None, "the game isn't over"
        self._view, self._result, self._series = view, view.game_result, series
        self._players = players_at(app.profile, series.setup)
        self._accuracy = GameAccuracy(app.profile.judging.judge, app.navigator.replay())
        people, winners = series.setup.humans, view.rules.sides[self._result.side]
        worth_cheering = not people or any(seat in winners for seat in people)
        confetti = worth_cheering and app.profile.preferences.motion == "full"
        self._confetti_ends = app.clock() + _CONFETTI_SECONDS if confetti else LONG_AGO

    def panel(self, canvas: Canvas) -> FRect:
        return centred(
            canvas.rect, _LARGE_TEXT_WIDTH if canvas.large_text else _USUAL_WIDTH, _HEIGHT
        )

    def build(self, controls: Controls, canvas: Canvas) -> None:
        short, rules = self._players.words, self._view.rules
        words = Translator(short.language, short.full_names, short.you)
        won = narration.game_won(words, rules, self._result)
        tally = self.tally_line(words)
        body, footer = self.add_frame(controls, canvas)
        if self._result.pollona:
            height = _POLLONA_HEIGHT
        else:
            height = wrapped_height(canvas, won, TITLE, body.width) + GAP
        widths = [FILL, _REVIEW_WIDTH] if can_advise(rules) and self._series.setup.humans else 1
        tally_height = wrapped_height(canvas, tally, MESSAGE, row(body, widths)[0].width)
        heading, stage, foot = column(body, [height, FILL, max(tally_height, BUTTON_HEIGHT)], gap=8)
        foot, *review = row(foot, widths)
        self._add_heading(controls, heading, won)
        controls.picture(draw_winners, stage, self._players, self._view, self.notes())
        controls.paragraph(tally, MESSAGE, foot, "center")
        self.add_answers(controls, footer, *self.answers())
        for rect in review:
            label, press = words("game_review.open"), self.app.navigator.review_whole_game
            controls.button(label, centred(rect, height=BUTTON_HEIGHT), press)

    def notes(self) -> list[str]:
        """Return each person's accuracy, once the judge has weighed all their choices."""
        words, people = self._players.words, self._series.setup.humans
        found = {seat: score for seat in people if (score := self._accuracy.of(seat))}
        return [f"{words.names[seat]}: {accuracy_line(words, found[seat])}" for seat in found]

    def update(self) -> None:
        if self._accuracy.update() and self._accuracy.is_done:
            self.app.rebuild()

    def back(self) -> None:
        self._accuracy.cancel()
        super().back()

    def tally_line(self, words: Translator) -> str:
        names = narration.side_names(words, self._view.rules, whole=True)
        sides = zip(names, self._series.tally, strict=True)
        return words("over.tally", tally="  ·  ".join(f"{name} {count}" for name, count in sides))

    def handle(self, action: Input) -> None:
        if isinstance(action, PointerDown):
            self._stop_confetti()
        super().handle(action)

    def covered(self) -> None:
        self._accuracy.cancel()
        self._stop_confetti()

    def moving_until(self) -> float:
        return self._confetti_ends

    def draw_panel(self, canvas: Canvas) -> None:
        progress = 1 - (self._confetti_ends - self.app.clock()) / _CONFETTI_SECONDS
        draw_confetti(
            canvas, canvas.rect.inflate(0, 30), progress, 420 if self._result.pollona else 140
        )
        super().draw_panel(canvas)

    def _add_heading(self, controls: Controls, rect: FRect, won: str) -> None:
        words = self._players.words
        if not self._result.pollona:
            controls.paragraph(won, TITLE, rect, "center")
            return
        call, winners, worth = column(rect, [FILL, LINE, LINE], gap=6)
        controls.label(words("word.pollona.said"), _POLLONA, call, "center")
        controls.picture(explain, words, centred(call, 320), "pollona")
        controls.label(won, HEADING, winners, "center")
        controls.label(words("game.pollona", count=self._result.games), BODY, worth, "center")

    def answers(self) -> list[Answer]:
        app, words, series = self.app, self.words, self._series
        in_a_night = app.profile.tonight.includes(series)
        leave: Answer = (words("over.end"), lambda: app.push(NightSummaryScene(app, series)))
        if not in_a_night and len(series.setup.humans) < 2 and len(series.games) < 2:
            leave = (words("pause.main_menu"), app.navigator.main_menu)  # nothing to sum up
        answers: list[Answer] = [(words("over.table"), self.back), leave]
        if in_a_night:
            answers.append((words("tonight.next"), lambda: app.push(NightScene(app))))
            if app.profile.tonight.waiting:  # the losers have got up, so there is no rematch
                return answers
        elif self._view.rules.has_partners:
            answers.append((words("partners.change"), self._change_partners))
        return [*answers, (words("over.rematch"), lambda: self._rematch(series.setup))]

    def _change_partners(self) -> None:
        """Ask who plays with the first seat now, which settles both pairs."""
        words, others = self._players.words, pairings(self._series.setup)[1:]
        key = "partners.who_with_you" if words.you == 0 else "partners.who_with"
        answers = (
            (words.names[seat], partial(self._rematch, setup))
            for seat, setup in zip((1, 3), others, strict=True)
        )
        cancel = (words("notice.cancel"), nothing)
        self.app.push(
            NoticeScene(self.app, words(key, name=words.names[0]), cancel, *answers, main=0)
        )

    def _rematch(self, setup: Setup) -> None:
        self.app.navigator.rematch(self._series, setup)

    def _stop_confetti(self) -> None:
        self._confetti_ends = min(self._confetti_ends, self.app.clock())
