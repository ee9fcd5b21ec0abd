"""Where speech and the largest text meet the app's input and its pictures."""

from collections.abc import Iterator

import pygame

from game.profile.profile import Profile
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.reading.plain_view import PlainView
from game.ui.reading.speech import Speech
from game.ui.screen import Screen
from game.ui.tween import Clock
from game.ui.widgets.controls import Controls

_MOUSE = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_AS_A_LIST: dict[Input | None, Input] = {Command.UP: Command.PREVIOUS, Command.DOWN: Command.NEXT}


class Reader:
    """Reads each picture back once it is drawn, if anybody has asked for that."""

    def __init__(self, profile: Profile, clock: Clock) -> None:
        self._profile = profile
        self.speech, self.plain_view = Speech(profile, clock), PlainView()
        self._is_a_list = False  # whether the screen is known only as a list of its choices

    def read(self, screen: Screen, controls: Controls, canvas: Canvas, since: int) -> None:
        """Say what the screen has drawn `since` that mark, or draw it again in the largest text."""
        self._is_a_list = False
        if not (self.speech.says_everything or canvas.largest_text):
            self.speech.forget()
            return
        # This loads pygame_gui, which launch otherwise does without.
        from game.ui.reading.controls_in_words import choices_of, loose_text

        written = canvas.written(since)
        telling = screen.tell(loose_text(controls, written))
        choices = choices_of(controls, written, self._profile.words)
        self._is_a_list = telling.table is None or not telling.table.turn
        if self.speech.says_everything:
            self.speech.follow(screen, telling, choices)
        if canvas.largest_text:
            self.plain_view.draw(canvas, telling, choices, canvas.code_to_scan)

    def in_list_order(self, action: Input | None, controls: Controls) -> Input | None:
        """Have Up and Down go through a page's buttons in turn, as their places can't be seen."""
        is_free = not (controls.opened or controls.is_scrolling_by_key)
        return _AS_A_LIST.get(action, action) if self._is_a_list and is_free else action

    def from_plain_view(
        self, event: pygame.Event, units_per_point: float
    ) -> Iterator[pygame.Event]:
        """Yield what an event in the largest text means to the screen that is hidden behind it."""
        if way := _way_of(event):
            if not self.plain_view.turn(way):
                yield event
        elif event.type not in _MOUSE:
            yield event
        elif event.type != pygame.MOUSEMOTION and event.button == pygame.BUTTON_LEFT:
            view, (x, y) = self.plain_view, event.pos
            find = view.tile_at if event.type == pygame.MOUSEBUTTONDOWN else view.action_at
            action = find((x * units_per_point, y * units_per_point))
            if isinstance(action, Command):
                key = pygame.K_PAGEUP if action is Command.EARLIER else pygame.K_PAGEDOWN
                yield pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode="")
            elif action:
                place = (action[0] / units_per_point, action[1] / units_per_point)
                for kind in _MOUSE:
                    yield pygame.Event(kind, pos=place, rel=(0, 0), buttons=(0, 0, 0), button=1)


def _way_of(event: pygame.Event) -> Command | None:
    if event.type == pygame.MOUSEWHEEL and event.y:
        return Command.EARLIER if event.y > 0 else Command.LATER
    if event.type == pygame.KEYDOWN:
        return {pygame.K_PAGEUP: Command.EARLIER, pygame.K_PAGEDOWN: Command.LATER}.get(event.key)
    return None
