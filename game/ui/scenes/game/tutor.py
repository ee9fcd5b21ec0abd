"""The dialog in which the tutor offers to take a move back."""

from game.learn.tutor import Objection, Tutor
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import MESSAGE


class TutorScene(Dialog):
    """It names no tile, since others may be watching, and leaves the better move to be found."""

    size = (700, 290)

    def __init__(self, app: App, tutor: Tutor, objection: Objection) -> None:
        super().__init__(app)
        self._tutor, self._objection = tutor, objection

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words("tutor.title"))
        said = words("tutor.objection", count=round(self._objection.cost))
        controls.paragraph(said, MESSAGE, body, "center")
        insist, take_back = (words("tutor.insist"), self._insist), (words("tutor.back"), self.back)
        self.add_answers(controls, footer, insist, take_back)

    def _insist(self) -> None:
        self.back()
        self._tutor.overrule(self._objection)
