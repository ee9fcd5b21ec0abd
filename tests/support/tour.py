"""A visit to every screen. `python -m tests.support.tour FOLDER` photographs them all."""

import os
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.learn.lessons import lessons_of
from game.storage.formats.preferences import CHOICES
from game.storage.formats.save import read_save
from game.storage.formats.series import PastGame
from game.storage.json_files import read_json
from game.text.catalog import LANGUAGES
from game.text.table_talk import TableTalk
from game.ui.table.timeline import Step
from tests.support.games import find, saved
from tests.support.rig import Rig

SAVES = Path(__file__).parents[2] / "saves"
VIEWINGS = (((1024, 640), "normal"), ((1024, 640), "large"), ((1920, 1080), "normal"))


def tour(folder, size, language, text="normal"):
    """Yields (name, rig) with each screen drawn."""
    for visit in (
        _learning,
        _helping,
        _reviewing,
        _menus,
        _dealing,
        _tables,
        _hot_seat,
        _endings,
        _night,
        _lists,
        _likings,
    ):

        def opened(save=None, new=False):
            rig = Rig(folder, save, size, language=language, new=new)
            rig.app.prefer("text", text)
            rig.wait(0)
            return closing(rig)

        for name, rig in visit(opened):
            rig.pixels()
            yield name, rig


def _learning(opened):
    with opened(new=True) as rig:
        rig.choose("menu.longana")
        yield "offer", rig
        rig.choose("offer.take")
        for _ in range(3):
            rig.do_as_taught()
        rig.until_taught()
        yield "guided-longana", rig
    with opened() as rig:
        rig.choose("menu.learn")
        rig.click(lessons_of("cuban")[6].title[rig.profile.language])
        rig.until_taught()
        rig.click("3")
        yield "lesson-question", rig
        rig.do_as_taught()
        rig.until_taught()
        rig.drag_play(rig.plays[-1])
        rig.wait(1)
        yield "lesson-wrong", rig
        rig.do_as_taught()
        rig.until_taught()
        rig.key(pygame.K_ESCAPE)
        yield "course", rig


def _helping(opened):
    for game in ("cuban", "longana"):
        with opened(read_save(read_json(SAVES / f"{game}.json"))) as rig:
            rig.key(pygame.K_h)
            yield f"{game}-hint", rig
            rig.key(pygame.K_h)
            rig.choose("aid.counting")
            if game == "cuban":
                rig.choose("counting.show")
            rig.wait(0)
            yield f"{game}-counting", rig
            if game == "longana":
                rig.choose("aid.planner")
                rig.click(rig.at_tile(rig.plays[0].tile))
                rig.wait(1)
                yield "planner", rig


def _reviewing(opened):
    with opened(read_save(read_json(SAVES / "longana.json"))) as rig:
        rig.choose("table.menu", "review.title")
        yield "review-working", rig
        rig.until_reviewed()
        rig.choose("review.next", "review.next", "review.reveal")
        yield "review", rig
        rig.choose("review.again")
        yield "practice", rig
        rig.choose("setup.back", "luck.title")
        yield "luck", rig


def _menus(opened):
    with opened() as rig:
        words = rig.profile.words
        yield "menu", rig
        rig.click(words("menu.rules"))
        yield "help", rig
        for tab in ("game.longana", "help.keys", "help.words"):
            rig.choose(tab)
            yield f"help-{tab.partition('.')[2]}", rig
        rig.key(pygame.K_ESCAPE)
        rig.click(words("menu.setup"))
        yield "setup-longana", rig
        rig.key(pygame.K_ESCAPE)
        rig.click(words("menu.setup"), nth=0)
        yield "setup-cuban", rig
        rig.choose("partners.change")
        yield "partners", rig
        rig.key(pygame.K_ESCAPE)
        rig.click(words("setup.more"))
        yield "house-rules", rig
        rig.drop(rig.folder / "nothing.json")
        yield "notice", rig
        rig.profile.note_offer("cuban")
    (rig.folder / "lessons.json").write_text("{")
    with opened() as rig:
        yield "restore", rig
        rig.choose("notice.use_copy")


def _dealing(opened):
    for game in ("cuban", "longana"):
        with opened() as rig:
            rig.click(rig.profile.words(f"menu.{game}"))
            for step in (Step.WASH, Step.DRAW, Step.DEAL, Step.SLEEP, Step.ANNOUNCE):
                while rig.table.snapshot().progress(step) < 0.5:
                    rig.now += 0.05
                if rig.table.snapshot().step is step:
                    yield f"{game}-{step.name.lower()}", rig
    with opened() as rig:
        yield "menu-continue", rig
        rig.choose("menu.statistics")
        yield "statistics-empty", rig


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
            rig.wait(1)
            yield f"longana-{seats}-covered", rig
            rig.uncover()
            yield f"longana-{seats}", rig
    history = find(Cuban(next_opener="winning-team"), lambda m: 0 in m.view(0).position.choosers)
    with opened(saved(history)) as rig:
        yield "who-opens", rig


def _hot_seat(opened):
    with opened(saved(find(Cuban(), lambda m: m.turn is not None), humans=(0, 1, 3))) as rig:
        rig.wait(1)
        yield "look-covered", rig
        rig.uncover()
        yield "look", rig
        rig.key(pygame.K_ESCAPE)
        rig.choose("pause.players")
        rig.click(rig.profile.words("player.maestro"), nth=1)
        yield "players", rig
        rig.choose("setup.done")
        rig.wait(1)
        yield "takeover", rig

    def talkative(match):
        position = match.view(0).position
        said = TableTalk().remarks(position, (1, 2, 3))
        return position.turn == 0 and said and said[-1][:2] == (len(position.turns) - 2, 2)

    with opened(saved(find(Cuban(), talkative))) as rig:
        rig.move(next(tip.rect.center for tip in rig.app.canvas.tooltips if tip.rect.bottom < 55))
        yield "talk", rig


def _night(opened):
    sides = (("Ana", "Toño"), ("Caridad", "Ramón"))
    series = (PastGame(sides, (112, 0), 0, 2, True), PastGame(sides, (64, 103), 1, 1, False))
    history = find(Cuban(target=200), lambda m: m.result and len(m.hands) > 10)
    with opened(saved(history, humans=(0, 1), series=series, tally=(1, 0))) as rig:
        rig.key(pygame.K_p)
        yield "score-pad", rig
        rig.key(pygame.K_ESCAPE)
        rig.choose("table.final_score", "over.end")
        yield "night", rig


def _lists(opened):
    with opened(read_save(read_json(SAVES / "cuban.json"))) as rig:
        rig.choose("table.menu", "pause.copy")
        rig.type("Nochebuena")
        yield "naming", rig
        rig.choose("saves.save", "pause.main_menu", "menu.saves")
        yield "saves", rig
        rig.choose("saves.copy", "saves.delete")
        yield "deleting", rig
        rig.choose("notice.cancel", "saves.examples")
        yield "examples", rig
        rig.choose("setup.done", "menu.statistics")
        yield "statistics", rig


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
        rig.click(rig.profile.words("menu.settings"))
        yield "settings", rig
        rig.choose("preference.play")
        yield "settings-play", rig
        rig.choose("preference.aids")
        yield "settings-aids", rig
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
        for window, lettering in VIEWINGS:
            with tempfile.TemporaryDirectory() as scratch:
                for title, shown in tour(Path(scratch), window, spoken, lettering):
                    file = pictures / f"{spoken}-{window[0]}-{lettering}-{title}.png"
                    pygame.image.save(shown.window.surface, file)
