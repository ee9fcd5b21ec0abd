"""The dialog in which the tutor offers to take a move back."""

from game.engine.setup import Setup
from game.judging.tutor import Objection, Tutor
from game.text.moves import move
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import players_at
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import MESSAGE


class TutorScene(Dialog):
    """It leaves the better move to be found, and names no tile if others may be watching."""

    size = (700, 290)

    def __init__(self, app: App, tutor: Tutor, objection: Objection, setup: Setup) -> None:
        super().__init__(app)
        self._tutor, self._objection, self._setup = tutor, objection, setup

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, objection = players_at(self.app.profile, self._setup).words, self._objection
        body, footer = self.add_frame(controls, canvas, words("tutor.title"))
        key = "tutor.objection_alone" if len(self._setup.humans) == 1 else "tutor.objection"
        played = move(words, objection.position, objection.play)
        said = words(key, move=played, count=round(objection.cost))
        controls.paragraph(said, MESSAGE, body, "center")
        insist, take_back = (words("tutor.insist"), self._insist), (words("tutor.back"), self.back)
        self.add_answers(controls, footer, insist, take_back)

    def _insist(self) -> None:
        self.back()
        self._tutor.overrule(self._objection)
