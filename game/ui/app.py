"""The stack of scenes: which one gets the input, and when a frame needs drawing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime

import pygame

from game.profile.profile import Profile
from game.storage.formats.preferences import CHOICES, Preferences
from game.ui.disk_wait import DiskWait
from game.ui.double_clicks import DoubleClickGuard
from game.ui.inputs import Command, Input, PointerMove, read_input
from game.ui.navigator import Navigator
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.reading.reader import Reader
from game.ui.screen import Screen
from game.ui.sound.speaker import Speaker
from game.ui.sound.synth import Sound
from game.ui.tween import LONG_AGO, NEVER, Clock
from game.ui.widgets.controls import NOWHERE, Controls
from game.ui.widgets.tooltip import draw_tooltip, tooltip_at
from game.ui.window import Window

# How often a text field is redrawn for its blinking cursor, and for how long after any input.
_BLINK, _BLINKS_FOR = 0.1, 6
_HIDDEN = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
_SHOWN = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWFOCUSGAINED)
_WHILE_TYPING = (Command.FULL_SCREEN, Command.SPEECH, Command.TEXT_SIZE)
_LEAVING_A_FIELD = (Command.NEXT, Command.PREVIOUS, Command.UP, Command.DOWN)


class App:
    """Holds the scenes and their controls, passes them input, and draws them when they change."""

    def __init__(
        self,
        window: Window,
        profile: Profile,
        clock: Clock,
        navigator: Callable[["App"], Navigator],
    ) -> None:
        self.window, self.profile, self.clock = window, profile, clock
        self.navigator, self.speaker = navigator(self), Speaker()
        self.reader = Reader(profile, clock)
        self.speech = self.reader.speech
        self.disk_wait = DiskWait(profile.disk, clock)
        self._double_clicks = DoubleClickGuard()
        self.idle_tasks: Iterator[None] = iter(())  # a step is taken whenever nothing needs drawing
        self.scenes: list[Screen] = []
        self.canvas = Canvas(window.surface, profile.preferences)
        self.controls = self._new_controls()  # those of the scene on top
        self._controls_of: dict[Screen, Controls] = {}
        # The settings that each scene was built for: one under a dialog follows their changes.
        self._built_for: dict[Screen, tuple[Preferences, str]] = {}
        self._dirty, self._unbuilt, self._resized, self._hidden = True, True, False, False
        self._drawn_at = self._touched_at = clock()
        self._hour, self._was_speaking = self._hour_now(), self.speech.is_on

    @property
    def scene(self) -> Screen:
        return self.scenes[-1]

    def push(self, scene: Screen) -> None:
        if self.scenes:
            self.scene.covered()
            if self._unbuilt:
                self._built_for.pop(self.scene, None)
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])
        if self.scenes:
            self.scene.uncovered()

    def replace(self, scene: Screen) -> None:
        self._restack([*self.scenes[:-1], scene])

    def home(self, *scenes: Screen) -> None:
        """Leave everything but the first scene, then put these on top of it."""
        self._restack([self.scenes[0], *scenes])

    def quit(self) -> None:
        self._restack([])

    def sound(self, sound: Sound) -> None:
        self.speaker.play(sound, self.profile.preferences.volume)

    def set_language(self, language: str) -> None:
        self.profile.set_language(language)
        self.rebuild()

    def change_preferences(self, how: Callable[[Preferences], Preferences]) -> None:
        before = self.profile.preferences
        self.profile.change_preferences(how)
        after = self.profile.preferences
        if after.volume != before.volume:
            self.sound(Sound.CLACK)
        self.rebuild()

    def prefer(self, name: str, value: str) -> None:
        """Change a preference whose name is known only at run time."""
        self.change_preferences(lambda old: old.with_choice(name, value))
        if name == "window":
            self.size_as_preferred()  # --size starts in a window, whatever the preference

    def toggle_speech(self) -> None:
        words = self.profile.words
        if self.speech.is_on:
            self.speech.say(words("reading.off"))
            self.prefer("speech", "off")
        else:
            self.prefer("speech", "everything")
            self.speech.say(words("reading.on"))
            self.speech.forget()

    def next_text_size(self) -> None:
        sizes = CHOICES["text"]
        self.prefer("text", sizes[(sizes.index(self.profile.preferences.text) + 1) % len(sizes)])

    def toggle_full_screen(self) -> None:
        leaving = self.window.full_screen
        self.change_preferences(
            lambda old: replace(old, window="windowed" if leaving else "full_screen")
        )
        self.size_as_preferred()

    def size_as_preferred(self) -> None:
        if self.window.full_screen != (self.profile.preferences.window == "full_screen"):
            self.window.toggle_full_screen()
            self._resized = True

    def redraw(self) -> None:
        self._dirty = True

    def rebuild(self) -> None:
        """Have the scene on top lay itself out again, before any more input reaches it."""
        self._dirty = self._unbuilt = True

    def handle(self, event: pygame.Event) -> None:
        if not self.scenes:
            return
        if event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWDISPLAYCHANGED):
            self._resized = True  # dragging a corner sends many; only the last one matters
        elif event.type in _HIDDEN:
            self._hidden = True
        elif event.type in _SHOWN:
            self._hidden = False
            self.canvas.forget()
            self.redraw()
        else:
            self._prepare()
            if not self.disk_wait.holds(event):
                self._respond(event)

    def frame(self) -> bool:
        """Let time pass, and draw if anything has changed. Return whether it drew."""
        self._follow_disk()
        self._follow_calendar()
        self._follow_phones()
        self._follow_voice()
        if self._hidden:  # the game waits, so that nobody misses a move and the battery is spared
            self.profile.judging.update()
            return False
        if self.scenes:
            self._prepare()
            if not self.disk_wait.is_on:
                self.scene.update()
        if not self.scenes:
            return False
        self._prepare()
        if self.profile.disk.awaited:
            self.disk_wait.begin()
        if self.disk_wait.is_brief:
            return False
        now = self.clock()
        if now < self._next_drawing():
            next(self.idle_tasks, None)
            self.profile.judging.update()
            return False
        self._draw(now)
        self.window.show()
        return True

    @property
    def _ground(self) -> Screen:
        """The scene that fills the window: the one on top, unless that is a dialog."""
        return next(scene for scene in reversed(self.scenes) if not scene.overlay)

    def _draw(self, now: float) -> None:
        if self.scene.overlay:
            self._ground.draw(self.canvas)
            self._controls_of[self._ground].draw_under()
        self.canvas.tooltips.clear()
        mark = self.canvas.mark
        self.scene.draw(self.canvas)
        self.controls.draw(min(now - self._drawn_at, 1))
        self.reader.read(self.scene, self.controls, self.canvas, mark)
        if (field := self.controls.typing) and field.refused:
            words = self.profile.words
            draw_tooltip(
                self.canvas, Tooltip(field.rect, words("field.refused"), words("field.letters"))
            )
        elif tip := tooltip_at(self.canvas, self.controls.pointer):
            draw_tooltip(self.canvas, tip)
        self.disk_wait.draw(self.canvas, self.profile.words("notice.waiting"))
        self._dirty, self._drawn_at = False, now
        self.canvas.finish()

    def _next_drawing(self) -> float:
        if self._dirty or self.scene.moving_until() > self._drawn_at:
            return LONG_AGO
        if self._drawn_at < self.disk_wait.long_from < NEVER:
            return self.disk_wait.long_from
        field, lately = self.controls.typing, self._drawn_at < self._touched_at + _BLINKS_FOR
        return self._drawn_at + _BLINK if field and (lately or not field.has_cursor) else NEVER

    def _restack(self, scenes: list[Screen]) -> None:
        self.scenes = scenes
        self.controls.drop_focus()
        self.rebuild()

    def _new_controls(self) -> Controls:
        # A second press can come before the next frame, and mustn't find a button that has gone.
        return Controls(self.canvas, self.window.pixels_per_point, self.rebuild)

    def _prepare(self) -> None:
        """Bring the canvas and the controls up to date with the window and the stack of scenes."""
        preferences = self._ground.preferences
        # A widget takes its size, and the size of its text, when it is made.
        self._resized |= preferences.text != self.canvas.preferences.text
        self.canvas.preferences = preferences
        if self._resized:
            self._resized = False
            self.window.refresh()
            self.canvas = Canvas(self.window.surface, preferences)
            self._renew_controls(keep=[])
            self.rebuild()
        if self._unbuilt:
            self._unbuilt = False
            self._renew_controls(keep=self.scenes)
            if self.scene.overlay and self._built_for.get(self._ground) != self._settings:
                self._build(self._ground)
            self._build(self.scene)

    @property
    def _settings(self) -> tuple[Preferences, str]:
        return self._ground.preferences, self.profile.language

    def _renew_controls(self, keep: Sequence[Screen]) -> None:
        """Give controls to the scenes in sight, and destroy the old ones of all but `keep`."""
        old = [self._controls_of.pop(each) for each in list(self._controls_of) if each not in keep]
        self._built_for = {each: how for each, how in self._built_for.items() if each in keep}
        for scene in (self._ground, self.scene):
            if scene not in self._controls_of:
                self._controls_of[scene] = self._new_controls()
        if (on_top := self._controls_of[self.scene]) is not self.controls:
            on_top.take_over_from(self.controls)
            self.controls = on_top
        for controls in old:
            controls.destroy()

    def _build(self, scene: Screen) -> None:
        self._built_for[scene] = self._settings
        self._controls_of[scene].clear()
        scene.build(self._controls_of[scene], self.canvas)

    def _follow_disk(self) -> None:
        self.profile.store.poll(self.clock())
        if self.profile.disk.poll():
            self.rebuild()
        for event in self.disk_wait.release():
            self.handle(event)

    def _follow_calendar(self) -> None:
        """Lay the page out again on the hour, as today's deal and what is due may have changed."""
        if (hour := self._hour_now()) != self._hour:
            self._hour = hour
            self.rebuild()

    def _hour_now(self) -> datetime:
        return self.profile.now().replace(minute=0, second=0, microsecond=0)

    def _follow_voice(self) -> None:
        """Follow what the voice has found on its thread: a screen reader, or nothing at all."""
        voice = self.speech.voice
        if voice.is_missing and self.scenes:
            voice.is_missing = voice.has_screen_reader = False
            self.prefer("speech", "off")
            self.navigator.tell_of_no_voice()
        if self.speech.is_on != self._was_speaking:
            self._was_speaking = self.speech.is_on
            self.redraw()

    def _follow_phones(self) -> None:
        disk = self.profile.disk
        self.window.keep_awake(self.profile.phones.hosting.is_on)  # nobody touches the laptop
        if self._hidden:
            self.profile.phones.door.hide()  # the code works only while it can be seen
        if self.scenes and not disk.awaited:
            tasks_before = disk.tasks_given
            self.profile.phones.update(paused=self._hidden or not self.navigator.is_at_the_table)
            if disk.tasks_given != tasks_before:
                self.disk_wait.begin()

    def _respond(self, event: pygame.Event) -> None:
        tasks_before = self.profile.disk.tasks_given
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.navigator.quit()
        elif self._double_clicks.drops(event, (self.scene, self.controls.label_pointed_at)):
            return
        elif self.canvas.largest_text:
            for meant in self.reader.from_plain_view(event, self._units_per_point):
                self._input(meant)
            if event.type != pygame.MOUSEMOTION:
                self.redraw()
        else:
            self._input(event)
        if self.profile.disk.tasks_given != tasks_before:
            self.disk_wait.begin()

    @property
    def _units_per_point(self) -> float:
        return self.window.pixels_per_point / self.canvas.scale

    def _input(self, event: pygame.Event) -> None:
        controls, self._touched_at = self.controls, self.clock()
        action = self.reader.in_list_order(read_input(event, self._units_per_point), controls)
        before = self._pointed_at()
        if event.type == pygame.KEYDOWN:
            controls.pointer = NOWHERE  # or a mouse resting on a word would keep its tooltip up
            self.speech.interrupt()
        used = controls.handle(event, action)
        if isinstance(action, PointerMove):
            if controls.follows_pointer or self._pointed_at() != before:
                self.redraw()
        elif action or event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            self.redraw()

        if used or action is None:
            return
        if controls.typing and event.type == pygame.KEYDOWN and action not in _WHILE_TYPING:
            self._key_while_typing(event.key, action)
        elif not self.navigator.handle(action):
            self.scene.handle(action)

    def _pointed_at(self) -> object:
        return self.controls.hovered, tooltip_at(self.canvas, self.controls.pointer)

    def _key_while_typing(self, key: int, action: Input) -> None:
        if action in _LEAVING_A_FIELD:
            self.scene.handle(action)
        elif action in (Command.CONFIRM, Command.CANCEL) and key != pygame.K_SPACE:
            self.controls.stop_typing()
            self.scene.left_field(Command(action))
