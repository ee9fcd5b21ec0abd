"""A seeded monkey at every screen: python -m tests.soak.monkey [EVENTS] [SEED]

It fails on an exception, a stale picture, a game that its own save doesn't replay to, and on
getting stuck.
"""

import os
import shutil
import sys
import tempfile
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game.ai.maestro.search import Effort
from game.engine.actions import Play
from game.engine.setup import HUMAN, Level, Regular, Seat, Setup
from game.engine.variants import GAMES
from game.resources import EXAMPLES
from game.storage.formats.save import read_save, write_save
from game.ui.inputs import DIGIT_KEYS, KEYS
from game.ui.scenes.common.table_scene import TableScene
from game.ui.tween import NEVER
from game.ui.widgets.button import ButtonStyle
from tests.support.club import short_ladders
from tests.support.data_folders import full_disk
from tests.support.driver import Driver
from tests.support.friends import FRIENDS, add_people
from tests.support.games import FakeWorker, who
from tests.support.judging import QuickJudge
from tests.support.widgets import only_folder, spots_on

SIZES = ((1024, 640), (1024, 640), (1100, 900), (1400, 640), (500, 300))
TYPED = ("a", "Ñ", " ", "<b>", "%{x}", "李", "😀", "\u200b", "You", "x" * 30)
DEEP_PAGES = (
    ("club.title",),
    ("menu.learn",),
    ("menu.record",),
    ("menu.record", "record.games"),
    ("menu.settings", "data.title"),
)
LIFE = 5000  # events, after which the program is started again from its files
CHECK_EVERY = 500


class Monkey(Driver):
    def __init__(self, folder, rng, tally):
        self.rng, self.tally, self.worker = rng, tally, FakeWorker(remembers=False)
        self.judge, seed = QuickJudge(), rng.getrandbits(32)
        super().__init__(
            folder, size=SIZES[0], seed=seed, worker=self.worker, new=True, judge=self.judge
        )
        self.profile.prefer("tutor", rng.choice(("always", "never")))
        for kind in GAMES.values():
            rules = kind(seats=rng.choice(kind.seat_counts))
            house = {rule: rng.choice(values) for rule, values in kind.choices.items()}
            seats = (
                Seat("", rng.choice((HUMAN, *Level, rng.choice(list(Regular)))))
                for _ in range(rules.seats)
            )
            self.profile.tables.remember(
                Setup(rules.with_house_rules(house | {"target": 40}), tuple(seats))
            )
        add_people(self, FRIENDS[:3])
        self.profile.tonight.set_people(
            list(map(who, rng.sample(FRIENDS, rng.randint(2, len(FRIENDS)))))
        )
        self._ended, when = None, self.app._next_drawing
        # Drawing is most of the cost, so two frames in three go undrawn.
        self.app._next_drawing = lambda: when() if rng.random() < 1 / 3 else NEVER

    def send(self, kind, **fields):
        self.tally["events"] += 1
        super().send(kind, **fields)

    def fidget(self):
        rng, area = self.rng, self.app.canvas.rect
        items = [item for item in self.app.controls.items if not self._quits(item)]
        anywhere = (rng.uniform(-9, area.width + 9), rng.uniform(-9, area.height + 9))
        spots = [anywhere, *(self._spot_on(item) for item in rng.sample(items, min(2, len(items))))]
        if isinstance(self.app.scene, TableScene):
            spots += [self.at_tile(tile) for tile in self.rack[:2]]
        at = rng.choice(spots)
        deeds = (
            (6, lambda: self.press(at, rng.choice((1, 1, 1, 3)))),
            (6, lambda: self.release(at)),
            (8, lambda: self.move(rng.choice((at, anywhere)))),
            (6, lambda: self.click_at(at)),
            (3, lambda: self.lift(at, anywhere)),
            (
                8,
                lambda: self.send(
                    pygame.KEYDOWN,
                    key=rng.choice([*KEYS, *DIGIT_KEYS]),
                    mod=rng.choice((0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)),
                    unicode="",
                ),
            ),
            (2, lambda: self.send(pygame.KEYUP, key=rng.choice([pygame.K_v, *DIGIT_KEYS]), mod=0)),
            (2, lambda: self.send(pygame.TEXTINPUT, text=rng.choice(TYPED))),
            (0.3, lambda: self.send(pygame.TEXTEDITING, text=rng.choice(("", "", "に")))),
            (1, lambda: self.send(pygame.MOUSEWHEEL, y=rng.choice((-1, 1)))),
            (1, lambda: self.send(pygame.WINDOWFOCUSLOST)),
            (3, lambda: self.wait(rng.choice((0.02, 0.2, 1)))),
            (12, self._be_sensible),
            (1, self._compare_pictures),
            (0.25, self._wander),
            (0.25, self._visit),
            (0.1, self._minimise),
            (0.05, self._leave_with_a_full_disk),
            (0.08, lambda: self.resize(rng.choice(SIZES))),
            (0.05, lambda: self.drop(rng.choice([*sorted(EXAMPLES.iterdir()), EXAMPLES]))),
        )
        rng.choices([deed for _, deed in deeds], [weight for weight, _ in deeds])[0]()
        del self.worker.asked[:], self.judge.asked[:]
        self._look()

    def _spot_on(self, item):
        return self.rng.choice(spots_on(self.app.controls.opened or item))

    def _quits(self, item):
        return getattr(item, "label", "") in map(self.profile.words, ("menu.quit", "data.lose"))

    def _minimise(self):
        self.send(pygame.WINDOWMINIMIZED)
        self.wait(5)
        self.send(pygame.WINDOWRESTORED)

    def _leave_with_a_full_disk(self):
        with full_disk():
            self._be_sensible()
            self.drop(EXAMPLES / "cuban.json")
            self.wait(0)
            if self.profile.store.trouble:
                self.app.navigator.quit()
            self._look()

    def _compare_pictures(self):
        self.app._prepare()
        pictures = []
        for _ in range(2):
            self.app._draw(self.now)
            pictures.append(zlib.crc32(self.window.surface.get_buffer()))
            self.app.canvas.forget()
        assert self.app.controls.typing or pictures[0] == pictures[1], self.scene

    def _visit(self):
        """Some pages are too deep to be wandered into often."""
        self.app.home()
        for key in self.rng.choice(DEEP_PAGES):
            self.wait(0)
            if self.button(key):
                self.click(key)
        self._press_three()

    def _wander(self):
        """To Home, and three controls on: the table would keep a monkey for ever."""
        self.app.home()
        self._press_three()

    def _press_three(self):
        for _ in range(3):
            self.wait(0)
            items = [item for item in self.app.controls.items if not self._quits(item)]
            self.click_at(self._spot_on(self.rng.choice(items)))
            self._look()

    def _be_sensible(self):
        """What a player would do next, without which few hands would ever end."""
        self.wait(2.5)
        scene, items = self.app.scene, self.app.controls.items
        wanted = scene.runner.wanted if self.scene == "LessonScene" else None
        is_solving = self.scene == "PuzzleScene" and not scene.solving.is_over
        bright = [
            item
            for item in items
            if getattr(item, "look", 0) in (ButtonStyle.MAIN, ButtonStyle.GUARDED)
        ]
        if isinstance(wanted, Play):
            self.drag_play(wanted)
        elif (self.in_a_hand or is_solving) and self.plays:
            self.drag_play(self.rng.choice(self.plays))
        elif self.in_a_hand and self.hot_seat.covered_for is not None:
            self.click_at(self.at_plate(self.hot_seat.covered_for))
        elif bright and self.scene != "HomeScene":
            self.click_at(bright[0].rect.center)

    def _look(self):
        if not self.app.scenes:
            return
        self.tally[self.scene] += 1
        if self.in_a_hand:
            assert sorted(self.rack) == sorted(self.view.rack)
            assert self.snapshot.selection is None or self.snapshot.selection.tile in self.view.rack
            assert self.view == self.hot_seat.view
        if self.hand_is_over and self.view.position != self._ended:
            self._ended = self.view.position
            self.tally["hands"] += 1

    def check(self):
        """The game in hand is legal, and either waits for a person or moves by itself."""
        if not self.in_a_hand:
            self.wait(0)
            assert any(getattr(item, "press", 0) for item in self.app.controls.items), self.scene
            return
        saved = self.saved
        if self.scene != "PracticeScene":
            assert read_save(write_save(saved)).match == saved.match
        self.until_needed()


def soak(folder, events, seed):
    """How often each scene was met, and how many `events` and `hands` there were."""
    rng, tally, lives = Random(seed), Counter(), 0
    # A token effort: the monkey is after the screens, and would otherwise spend its time waiting.
    effort = patch.object(Effort.__init__, "__defaults__", (200, 1, 600, None))
    with effort, short_ladders(target=40), only_folder(folder / "files") as files_folder:
        shutil.copytree(EXAMPLES, files_folder / "examples")
        while tally["events"] < events:
            lives, dies = lives + 1, min(events, tally["events"] + LIFE)
            home = folder / str(lives // 5)
            if lives % 2 and (files := sorted(home.glob("saves/*.json"))):
                rng.choice(files).write_text("{")  # or the offer of a spare copy is never seen
            with closing(Monkey(home, rng, tally)) as monkey:
                due = tally["events"] + CHECK_EVERY
                while monkey.app.scenes and tally["events"] < dies:
                    monkey.fidget()
                    if monkey.app.scenes and tally["events"] >= due:
                        due += CHECK_EVERY
                        monkey.check()
    return tally


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    given = [int(word) for word in sys.argv[1:]]
    with tempfile.TemporaryDirectory() as scratch:
        found = soak(Path(scratch), *given, *(1_000_000, 0)[len(given) :])
    print(f"{found.pop('events')} events, {found.pop('hands', 0)} hands finished")
    print(f"{len(found)} scenes:", ", ".join(f"{name} {n}" for name, n in found.most_common()))
