"""The dialog in which, during a game, people come and go and move their tiles to a phone."""

from game.play.hot_seat import HotSeat
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.people.person import PersonScene
from game.ui.scenes.phones.code_panel import CodePanel
from game.ui.scenes.phones.guest_list import GuestList
from game.ui.scenes.phones.phone_seats import news_in_words
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.theme import LINE, TERM

_CODE_WIDTH = 420


class WhoIsHereScene(Dialog):
    """The people on the left, and on the right the room's code, which ends when this closes."""

    size = (1120, 680)

    def __init__(self, app: App, hot_seat: HotSeat) -> None:
        super().__init__(app)
        self._hot_seat, self._is_a_night = hot_seat, app.profile.tonight.includes(hot_seat.series)
        self._guests = GuestList(app, is_a_night=self._is_a_night)
        self._code = CodePanel(app, show=app.profile.phones.are_in_use or not self._is_a_night)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words = self.app, self.words
        body, footer = self.add_frame(controls, canvas, words("phones.title"))
        left, right = row(body, [FILL, _CODE_WIDTH], gap=20)
        people, news = column(left, [FILL, 2 * LINE], gap=4)
        self._guests.add(controls, people, self._hot_seat.setup)
        controls.paragraph(
            news_in_words(app.profile, app.profile.phones.news), TERM, news, "center"
        )
        self._code.add(controls, right)
        answers: list[Answer] = [(words("pause.resume"), self.back)]
        if self._is_a_night:
            answers.insert(0, (words("people.new"), self._add_someone))
        self.add_answers(controls, footer, *answers, width=260)

    def update(self) -> None:
        self._code.update()

    def covered(self) -> None:
        self._code.covered()

    def back(self) -> None:
        self._code.close()
        super().back()

    def _add_someone(self) -> None:
        self.app.push(PersonScene(self.app, None, added=self.app.profile.tonight.join))
