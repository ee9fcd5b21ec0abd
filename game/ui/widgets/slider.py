"""A slider over a few named steps, dragged by pygame_gui."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Rect
from pygame_gui.elements import UIHorizontalSlider

from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import MIST, NIGHT, RIM, WELL
from game.ui.widgets.boxes import FILL, inset, row
from game.ui.widgets.gui_widget import FRAME, GuiWidget, draw_frame, draw_knob
from game.ui.widgets.list_models import MenuOption, chosen_index
from game.ui.widgets.theme import LABEL

_LABEL_WIDTH = 130
_STEPS = {Command.RIGHT: 1, Command.LEFT: -1}


class Slider(GuiWidget):
    """A knob on a track, with the name of the step that it is at."""

    def __init__(
        self, canvas: Canvas, pixels_per_point: float, rect: FRect, changed: Callable[[], None]
    ) -> None:
        track, self._label = row(rect, [FILL, _LABEL_WIDTH], gap=16)
        super().__init__(canvas, pixels_per_point, track, changed)
        area = Rect(inset(track, FRAME))
        self._slider = UIHorizontalSlider(area, 0.0, (0.0, 1.0), self._manager)
        assert self._slider.sliding_button
        self._knob = self._slider.sliding_button
        self._knob.set_hold_range(Rect(canvas.rect).size)  # a drag may stray from the track

    def show(self, options: Sequence[MenuOption]) -> None:
        self.options, self.chosen = options, chosen_index(options) or 0
        if not self._knob.held:
            self._move_knob(self.chosen)

    @property
    def stops(self) -> list[tuple[float, float]]:
        """Where the middle of the knob rests at each step."""
        travel = inset(self.rect, FRAME + FRect(self._knob.rect).width / 2, 0)
        last = len(self.options) - 1
        return [(travel.left + travel.width * n / last, travel.centery) for n in range(last + 1)]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:  # pygame_gui ignores a press beside the knob
            (left, _), *_, (right, _) = self.stops
            x, _ = self._position_of(event)
            self._slider.set_current_value((x - left) / (right - left), warn=False)
        super().handle(event)
        self._choose(round(self._slider.get_current_value() * (len(self.options) - 1)))
        if not self._knob.held:
            self._move_knob(self.chosen)

    def command(self, command: Command) -> bool:
        if command in _STEPS:
            self._choose(max(0, min(self.chosen + _STEPS[command], len(self.options) - 1)))
        return command in _STEPS

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, self.rect, WELL)
        knob = FRect(self._knob.rect)
        draw_knob(canvas, knob, self._knob)
        (left, y), *_, (right, _) = stops = self.stops
        for start, end in ((left, knob.left), (knob.right, right)):
            canvas.rule(start, y - 1, end - start, RIM, 2)
        for step, stop in enumerate(stops):
            canvas.disc(stop, 3 + 1.5 * step, NIGHT if knob.collidepoint(stop) else MIST)
        canvas.label(self.options[self.chosen].label, LABEL, self._label)

    def _move_knob(self, step: int) -> None:
        self._slider.set_current_value(step / (len(self.options) - 1))

    def _choose(self, step: int) -> None:
        if step != self.chosen:
            self.chosen = step
            self.options[step].choose()
            self._changed()
