"""The whole program with no screen and a clock of its own, worked by mouse and key events."""

from hashlib import sha256

import pygame

from game.engine.actions import Play
from game.phones.addresses import Address
from game.play.hot_seat import Waiting
from game.profile.profile import Profile
from game.ui.main_loop import open_app
from game.ui.paint.art import studio
from game.ui.reading.voice import Voice
from game.ui.scenes.common.table_scene import TableScene
from game.ui.scenes.game.game import GameScene, Phase
from game.ui.widgets.button import Button
from game.ui.widgets.text_field import TextField
from game.ui.window import Window
from tests.support.games import FakeWorker
from tests.support.ways import presses


class SilentVoice(Voice):
    """No test may start the system's own speech, or wait for it."""

    def say(self, text, language):
        pass

    def look_for_screen_reader(self):
        pass


class Driver:
    """A user for the tests. Unlike a scene, it may look inside the table and the session."""

    def __init__(
        self,
        folder,
        save=None,
        size=(1280, 720),
        seed=1,
        language=None,
        worker=None,
        new=False,
        threads=False,
        judge=None,
        transcript=None,
    ):
        """Someone `new` is offered the guided hands. Without `threads` the disk answers at once.

        With a worker to `judge`, choices are judged during play.
        """
        self.folder, self.now = folder, 100.0
        studio.in_background = False  # so that a frame is the same on every run
        self.window = Window("test", size)
        self.profile = Profile(
            folder,
            worker or FakeWorker(),
            seed,
            coach_executor=judge,
            judges_unasked=judge is not None,
            in_background=threads,
        )
        self.profile.phones.hosting.fix_address(Address("127.0.0.1", 0))
        if not new:
            self.profile.courses.was_offered = lambda game: True
        if language:
            self.profile.set_language(language)
        game = self.profile.saved_games.open(save) if save else None
        self.app = open_app(self.window, self.profile, game, lambda: self.now, transcript)
        self.app.speech.voice = SilentVoice()
        self.app.frame()

    def close(self):
        self.window.close()
        self.profile.close()

    # Looking

    @property
    def scene(self):
        return type(self.app.scene).__name__

    def _top(self, kind):
        return next(scene for scene in reversed(self.app.scenes) if isinstance(scene, kind))

    @property
    def table(self):
        return self._top(TableScene).table

    @property
    def snapshot(self):
        return self.table.snapshot()

    @property
    def hot_seat(self):
        return self._top(GameScene).hot_seat

    @property
    def saved(self):
        return self.hot_seat._session.saved

    @property
    def in_a_hand(self):
        return isinstance(self.app.scene, GameScene) and self.app.scene.phase is not Phase.HAND_OVER

    @property
    def hand_is_over(self):
        return isinstance(self.app.scene, GameScene) and self.app.scene.phase is Phase.HAND_OVER

    @property
    def rack(self):
        """The tiles as they stand on the screen."""
        return tuple(self.snapshot.rack_homes)

    @property
    def rack_order(self):
        return self.table._input.rack_order(self.snapshot.state)

    @property
    def fields(self):
        return [item for item in self.app.controls.items if isinstance(item, TextField)]

    @property
    def view(self):
        return self.snapshot.view

    @property
    def buttons(self):
        return [item for item in self.app.controls.items if isinstance(item, Button)]

    def phrase(self, key, **blanks):
        return self.app.scene.words(key, **blanks)

    def button(self, key, **blanks):
        """The button with this phrase, or None."""
        return next(iter(self.buttons_with(self.phrase(key, **blanks))), None)

    def buttons_with(self, text):
        return [button for button in self.buttons if button.label == text]

    @property
    def plays(self):
        return self.view.plays

    def pixels(self, afresh=False):
        """A digest of the picture, since pytest would take minutes to compare two in full."""
        if afresh:
            self.app.canvas.forget()
        self.app.redraw()
        self.app.frame()
        return sha256(pygame.image.tobytes(self.window.surface, "RGB")).hexdigest()

    def texts(self):
        """Every piece of text on the screen."""
        canvas, found = self.app.canvas, []

        def noting(draw):
            return lambda text, *args, **kwargs: found.append(text) or draw(text, *args, **kwargs)

        canvas.text, canvas.paragraph = noting(canvas.text), noting(canvas.paragraph)
        self.pixels(afresh=True)
        del canvas.text, canvas.paragraph
        return found

    def at_tile(self, tile):
        return self.snapshot.rack_homes[tile][:2]

    def at_plate(self, seat):
        return self._top(GameScene)._cover.plate(seat).center

    def at_target(self, play):
        snapshot = self.snapshot
        return snapshot.pose(snapshot.layout.spot_for(play))[:2]

    # Doing

    def wait(self, seconds, step=None):
        """Let time pass. Returns how many frames were drawn."""
        steps, drawn = round(seconds / step) if step else 1, 0
        for _ in range(steps):
            self.now += seconds / steps
            pygame.event.clear()  # what pygame_gui posts
            drawn += self.app.frame()
        return drawn

    def send(self, kind, **fields):
        self.app.handle(pygame.Event(kind, **fields))

    def _mouse(self, kind, at, **fields):
        points = self.app.canvas.scale / self.window.pixels_per_point
        self.send(kind, pos=(round(at[0] * points), round(at[1] * points)), **fields)

    def move(self, at):
        self._mouse(pygame.MOUSEMOTION, at)

    def press(self, at, button=1):
        self._mouse(pygame.MOUSEBUTTONDOWN, at, button=button)

    def release(self, at, button=1):
        self._mouse(pygame.MOUSEBUTTONUP, at, button=button)

    def click(self, *keys, nth=-1, **blanks):
        """Click in turn the buttons that have these phrases: the `nth`, if several have one."""
        for key in (each for way in keys for each in presses(way)):
            self.click_text(self.phrase(key, **blanks), nth)

    def click_text(self, text, nth=-1):
        """For a button whose label is no phrase: a number, a name or a lesson's title."""
        self.click_at(self.buttons_with(text)[nth].rect.center)

    def click_at(self, at, button=1):
        self.move(at)
        self.press(at, button)
        self.release(at, button)
        self.app.frame()

    def lift(self, start, stop):
        self.move(start)
        self.press(start)
        self.move(((start[0] + stop[0]) / 2, (start[1] + stop[1]) / 2))
        self.move(stop)

    def drag(self, start, stop):
        self.lift(start, stop)
        self.release(stop)
        self.app.frame()

    def key(self, key, mod=0, unicode=""):
        self.send(pygame.KEYDOWN, key=key, mod=mod, unicode=unicode)
        self.send(pygame.KEYUP, key=key, mod=mod)
        self.app.frame()

    def type(self, text):
        self.send(pygame.TEXTINPUT, text=text)
        self.app.frame()

    def drop(self, path):
        self.send(pygame.DROPFILE, file=str(path))
        self.app.frame()

    def resize(self, size):
        self.window.resize(size)
        self.send(pygame.WINDOWSIZECHANGED)
        self.app.frame()

    def uncover(self):
        """Ask for the tiles as someone does who has just been handed the laptop."""
        for _ in range(2):
            self.wait(0.7)
        self.key(pygame.K_v)
        self.wait(0.7)

    def look(self, seat):
        """Ask for someone's tiles out of turn."""
        self.click_at(self.at_plate(seat))
        self.click("look.mine", seat=seat)

    def drag_play(self, play):
        self.drag(self.at_tile(play.tile), self.at_target(play))

    def slide_play(self, seat, choose):
        """A turn in one press: from the plate to the tile of `choose(plays)`, and the felt."""
        self.press(self.at_plate(seat))
        self.app.frame()
        play = choose(self.plays)
        (x, y), target = self.at_tile(play.tile), self.at_target(play)
        for at in ((x, y - 20), (x, y), (x, y - 90), target):
            self.move(at)
        self.release(target)
        self.app.frame()

    def click_play(self, play):
        self.click_at(self.at_tile(play.tile))
        self.click_at(self.at_target(play))

    def until_needed(self):
        """Wait for a person to have something to do."""
        by_itself = {Waiting.COMPUTER, Waiting.ONLY_PLAY}
        if self.profile.preferences.passing == "automatic":
            by_itself.add(Waiting.PASS)
        for _ in range(400):
            if not self.in_a_hand:
                self.wait(0)
                return
            if self.now >= self.table.moving_until and self.hot_seat.waiting_for not in by_itself:
                self.wait(0.7 if self.hot_seat.is_shared else 0)
                return
            self.wait(2.5)
        raise AssertionError("the game is stuck")

    def play_hand(self, how=None):
        """Play to the end of the hand, with the first legal move each time."""
        self.until_needed()
        while self.in_a_hand:
            match self.hot_seat.waiting_for:
                case Waiting.TILE:
                    before, play = len(self.view.position.turns), self.plays[0]
                    (how or self.drag_play)(play)
                    assert self.view.position.turns[before].move == play
                case Waiting.UNCOVER:
                    self.click_at(self.at_plate(self.hot_seat.covered_for))
                case Waiting.END_OF_LOOK:
                    self.click("table.hide")
                case Waiting.PASS:
                    self.click("table.knock")
                case Waiting.CHOICE_OF_OPENER:
                    self.click("table.i_open")
            self.until_needed()

    def play_game(self, how=None):
        """Play every hand that is left, and ask for the final score."""
        self.play_hand(how)
        while self.hot_seat.waiting_for is Waiting.NEXT_HAND:
            self.click("table.next_hand")
            self.play_hand(how)
        self.click("table.final_score")

    def until_taught(self):
        """In a lesson, wait for the teacher to speak."""
        while not self.app.scene.speaking:
            self.wait(3)
        self.wait(1)

    def do_as_taught(self):
        """One step of a lesson."""
        self.until_taught()
        runner = self.app.scene.runner
        if isinstance(runner.wanted, Play):
            self.drag_play(runner.wanted)
        elif runner.step.answers:
            self.click_text(runner.step.right)
        else:
            self.key(pygame.K_RETURN)

    def until_reviewed(self):
        while not self.app.scene.cursor.review.progress.done:
            self.wait(0.1)
