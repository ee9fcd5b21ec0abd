"""Scenes that lie over another: notices and how to play."""

from pygame import FRect

from game.ui.app import App, Scene
from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, GOLD
from game.ui.paint.lettering import Style

TITLE = Style(34, GOLD, "BoldItalic")
HEADING = Style(20, GOLD, "Bold")


class Dialog(Scene):
    overlay = True
    size = (420.0, 400.0)

    def panel(self, canvas: Canvas) -> FRect:
        return FRect((0, 0), self.size).move_to(center=canvas.rect.center)

    def last_button(self, canvas: Canvas) -> FRect:
        panel = self.panel(canvas)
        return FRect(0, 0, 200, 48).move_to(midbottom=(panel.centerx, panel.bottom - 24))

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(0.55)
        self.draw_panel(canvas)

    def draw_panel(self, canvas: Canvas) -> None:
        panel = self.panel(canvas)
        canvas.shadow(panel, 24)
        canvas.box(panel, (15, 66, 63), 20, BRASS, 2)


class NoticeScene(Dialog):
    size = (720, 290)

    def __init__(self, app: App, notice: str) -> None:
        super().__init__(app)
        self.notice = notice

    def build(self, controls: Controls, canvas: Canvas) -> None:
        controls.button(self.words("notice.ok"), self.last_button(canvas), self.back, Look.MAIN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room = self.panel(canvas).inflate(-64, -112).move(0, -34)
        canvas.paragraph(self.notice, Style(19), room, "center")


def tell_notices(app: App) -> bool:
    """Show the next thing the player should know about their files, if there is one."""
    if not app.club.notices:
        return False
    app.push(NoticeScene(app, app.club.notices.pop(0)))
    return True


class HelpScene(Dialog):
    size = (1180, 660)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        controls.button(self.words("help.close"), self.last_button(canvas), self.back, Look.MAIN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        panel, words = self.panel(canvas), self.words
        canvas.text(words("menu.rules"), TITLE, (panel.centerx, panel.top + 42))
        sections = (
            ("game.cuban", "help.cuban", FRect(40, 80, 530, 300)),
            ("game.longana", "help.longana", FRect(610, 80, 530, 300)),
            ("help.controls_title", "help.controls", FRect(40, 424, 1100, 110)),
        )
        for heading, text, place in sections:
            room = place.move(panel.topleft)
            y = canvas.text(words(heading), HEADING, room.topleft, "topleft").bottom + 6
            for paragraph in words(text).splitlines():
                y = canvas.paragraph(paragraph, Style(19), room.move_to(top=y)).bottom + 9
