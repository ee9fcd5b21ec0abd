"""A visit to every screen. `python -m tests.support.tour FOLDER` photographs them all."""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from game.engine.actions import Pass
from game.engine.cuban import Cuban
from game.engine.longana import Longana
from game.storage.files import read_json
from game.storage.preferences import CHOICES
from game.storage.savefile import read_save
from game.text.catalog import LANGUAGES
from game.ui.table.script import Step
from tests.support.games import find, saved
from tests.support.rig import Rig

SAVES = Path(__file__).parents[2] / "saves"


def tour(folder, size, language):
    """Yields (name, rig) with each screen drawn."""
    for visit in (_menus, _dealing, _tables, _endings, _likings):

        def opened(save=None):
            return closing(Rig(folder, save, size, language=language))

        for name, rig in visit(opened):
            rig.pixels()
            yield name, rig


def _menus(opened):
    with opened() as rig:
        words = rig.club.words
        yield "menu", rig
        rig.click(words("menu.rules"))
        yield "help", rig
        rig.key(pygame.K_ESCAPE)
        rig.click(words("menu.setup"))
        yield "setup-longana", rig
        rig.key(pygame.K_ESCAPE)
        rig.click(rig.app.controls.items[2].rect.center)
        yield "setup-cuban", rig
        rig.click(words("setup.more"))
        yield "house-rules", rig
        rig.club.notices.append(words("notice.not_saved", cause=words("fault.empty")))
        rig.wait(0)
        yield "notice", rig


def _dealing(opened):
    for game in ("cuban", "longana"):
        with opened() as rig:
            rig.click(rig.club.words(f"menu.{game}"))
            for step in (Step.WASH, Step.DRAW, Step.DEAL, Step.SLEEP, Step.ANNOUNCE):
                while rig.table.shot().progress(step) < 0.5:
                    rig.now += 0.05
                if rig.table.shot().step is step:
                    yield f"{game}-{step.name.lower()}", rig
    with opened() as rig:
        yield "menu-continue", rig
        rig.click(rig.club.words("menu.others"))
        yield "unfinished", rig


def _tables(opened):
    for game in ("cuban", "longana"):
        with opened(read_save(read_json(SAVES / f"{game}.json"))) as rig:
            play = rig.plays[-1]
            x, y = rig.at_target(play)
            rig.lift(rig.at_tile(play.tile), (x + 70, y + 56))
            rig.wait(0.3)
            yield game, rig
            rig.release((x, y))
            rig.key(pygame.K_l)
            rig.play_hand()
            yield f"{game}-log", rig
            rig.key(pygame.K_ESCAPE)
            yield f"{game}-pause", rig
    for seats in (2, 3):
        history = find(
            Longana(seats=seats),
            lambda m: len(m.view(1).position.turns) > 12 and m.view(1).legal[1:],
        )
        with opened(saved(history, humans=(0, 1))) as rig:
            yield f"longana-{seats}-covered", rig
            rig.key(pygame.K_RETURN)
            yield f"longana-{seats}", rig
    history = find(Cuban(next_opener="winning-team"), lambda m: 0 in m.view(0).position.choosers)
    with opened(saved(history)) as rig:
        yield "who-opens", rig


def _endings(opened):
    endings = {
        "tranca": (Cuban(), lambda m: m.result and len(m.hands) > 4 and m.last_result.weighed),
        "capicua": (
            Cuban(target=5, capicua="double", score="all"),
            lambda m: m.result and m.last_result.capicua,
        ),
        "blocked": (
            Longana(target=5),
            lambda m: m.result and m.last_result.weighed and max(m.view(0).position.counts) > 5,
        ),
    }
    for name, (rules, wanted) in endings.items():
        history = find(rules, wanted)
        seat, move = history[-1].view(0).position.turns[-1]
        with opened(saved(history[:-1], humans=(seat,))) as rig:
            rig.drag_play(move)
            rig.wait(2.2)
            yield f"{name}-call", rig
            rig.until_needed()
            yield f"{name}-count", rig
            rig.key(pygame.K_RETURN)
            rig.wait(2)
            yield f"{name}-game-over", rig


def _likings(opened):
    with opened() as rig:
        rig.click(rig.club.words("menu.settings"))
        yield "settings", rig
    with opened(read_save(read_json(SAVES / "cuban.json"))) as rig:
        rig.app.prefer("marking", "unmarked")
        for style in CHOICES["tiles"][1:]:
            rig.app.prefer("tiles", style)
            yield f"tiles-{style}", rig
    with opened(saved(find(Cuban(), lambda m: m.view(0).legal == (Pass(),)))) as rig:
        rig.app.prefer("passing", "by_hand")
        rig.wait(1, step=0.5)
        yield "knock", rig


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pictures = Path(sys.argv[1])
    pictures.mkdir(parents=True, exist_ok=True)
    for spoken in LANGUAGES:
        for width, height in ((1024, 640), (1920, 1080)):
            with tempfile.TemporaryDirectory() as scratch:
                for title, shown in tour(Path(scratch), (width, height), spoken):
                    file = pictures / f"{spoken}-{width}-{title}.png"
                    pygame.image.save(shown.window.surface, file)
