"""The README's pictures and animation: python -m tests.support.readme_pictures FOLDER"""

import os
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from PIL import Image

from game.engine.variants.longana import Longana
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.ui.tween import smooth
from tests.support.driver import Driver
from tests.support.games import setup_of
from tests.support.paths import SAVES

_FRAMES_A_SECOND, _ANIMATION_SIZE = 16, (800, 450)


@contextmanager
def _opened(save=None, seed=1):
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Driver(Path(folder), save, seed=seed, language="en")) as driver,
    ):
        yield driver


def _picture(driver):
    driver.pixels()
    surface = driver.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def example_with_a_tile_in_hand(game):
    with _opened(read_save(read_json(SAVES / f"{game}.json"))) as driver:
        play = driver.plays[-1]
        x, y = driver.at_target(play)
        driver.lift(driver.at_tile(play.tile), (x + 110, y + 62))
        driver.wait(0.3)
        return _picture(driver)


def example_with_a_hint():
    with _opened(read_save(read_json(SAVES / "cuban.json"))) as driver:
        driver.key(pygame.K_h)
        driver.wait(1)
        return _picture(driver)


def deal_and_drag(turns=2):
    """The frames of a Longana deal, and of a person's first turns."""
    with _opened(seed=4) as driver:

        def film(seconds, each_frame=lambda share: None):
            frames = round(seconds * _FRAMES_A_SECOND)
            for frame in range(1, frames + 1):
                each_frame(frame / frames)
                driver.wait(1 / _FRAMES_A_SECOND)
                yield _picture(driver).resize(_ANIMATION_SIZE, Image.Resampling.LANCZOS)

        def drag(play):
            start = pygame.Vector2(driver.at_tile(play.tile))
            stop = driver.at_target(play)
            driver.press(start)
            yield from film(1.4, lambda share: driver.move(start.lerp(stop, smooth(share))))
            yield from film(0.4)
            driver.release(stop)

        driver.app.prefer("pace", "brisk")
        driver.app.prefer("animation", "fast")
        driver.app.navigator.open_game(driver.profile.start(setup_of(Longana(), level="veterano")))
        for _ in range(turns):
            while driver.table.busy or not driver.plays:
                yield from film(0.25)
            yield from drag(driver.plays[0])
        yield from film(2)


def home():
    with _opened() as driver:
        return _picture(driver)


def make_all(folder):
    home().save(folder / "home.png", optimize=True)
    for game in ("cuban", "longana"):
        example_with_a_tile_in_hand(game).save(folder / f"{game}.png", optimize=True)
    example_with_a_hint().save(folder / "hint.png", optimize=True)
    first, *rest = deal_and_drag()
    milliseconds = 1000 // _FRAMES_A_SECOND
    first.save(
        folder / "deal.webp", save_all=True, append_images=rest, duration=milliseconds, quality=70
    )


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    make_all(Path(sys.argv[1]))
