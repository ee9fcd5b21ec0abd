"""A visit to every screen. `python -m tests.support.tour FOLDER` photographs them all."""

import os
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pygame

from game.ai.regulars.listing import name_of
from game.engine.actions import Pass
from game.engine.setup import HUMAN, Regular, Seat, Setup
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.lessons.lessons import lessons_of
from game.phones.phones import RackPlace
from game.saves.scan import ScanProgress
from game.storage.formats.preferences import CHOICES
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.text.catalog import LANGUAGES
from game.text.table_talk import TableTalk
from game.ui.table.timeline import Step
from game.ui.widgets.drop_down import DropDown
from tests.support.club import visit_daily, visit_ladders
from tests.support.data_folders import DATABASE, add_saves, full_disk
from tests.support.driver import Driver
from tests.support.exercises import visit_drills, visit_mistakes, visit_puzzles
from tests.support.friends import FRIENDS, add_people, start_night
from tests.support.games import find, past_game, saved
from tests.support.paths import SAVES
from tests.support.phones import AtTheWindow, four_people, wait_until
from tests.support.progress import visit_game_review, visit_progress, visit_tutor
from tests.support.widgets import choose, click_file, only_folder, scroller, turn_wheel, widgets

VIEWINGS = (((1024, 640), "normal"), ((1280, 720), "large"), ((1920, 1080), "normal"))


def tour(folder, size, language, text="normal"):
    """Yields (name, driver) with each screen drawn."""
    for visit in (
        _learning,
        _helping,
        _reviewing,
        visit_tutor,
        visit_game_review,
        visit_progress,
        _menus,
        _regulars,
        _dealing,
        _tables,
        _hot_seat,
        _phones,
        _endings,
        _night,
        _lists,
        visit_friends,
        visit_ladders,
        visit_daily,
        visit_puzzles,
        visit_drills,
        visit_mistakes,
        _files,
        _settings,
        visit_backups,
        _unsaved,
        _indexing,
    ):

        def opened(save=None, **options):
            driver = Driver(folder, save, size, language=language, **options)
            driver.app.prefer("text", text)
            driver.wait(0)
            return closing(driver)

        with only_folder(folder / "home"):
            for name, driver in visit(opened):
                driver.pixels()
                yield name, driver


def _learning(opened):
    with opened(new=True) as driver:
        driver.click("menu.longana")
        yield "offer", driver
        driver.click("offer.take")
        for _ in range(3):
            driver.do_as_taught()
        driver.until_taught()
        yield "guided-longana", driver
    with opened() as driver:
        driver.click("menu.learn")
        driver.click_text(lessons_of("cuban")[6].title[driver.profile.language])
        driver.until_taught()
        driver.click_text("3")
        yield "lesson-question", driver
        driver.do_as_taught()
        driver.until_taught()
        driver.drag_play(driver.plays[-1])
        driver.wait(1)
        yield "lesson-wrong", driver
        driver.do_as_taught()
        driver.until_taught()
        driver.key(pygame.K_ESCAPE)
        yield "course", driver


def _helping(opened):
    for game in ("cuban", "longana"):
        with opened(read_save(read_json(SAVES / f"{game}.json"))) as driver:
            driver.key(pygame.K_h)
            yield f"{game}-hint", driver
            driver.key(pygame.K_h)
            driver.click("aid.counting")
            if game == "cuban":
                driver.click("counting.show")
            driver.wait(0)
            yield f"{game}-counting", driver
            if game == "longana":
                driver.click("aid.planner")
                driver.click_at(driver.at_tile(driver.plays[0].tile))
                driver.wait(1)
                yield "planner", driver


def _reviewing(opened):
    with opened(read_save(read_json(SAVES / "longana.json"))) as driver:
        driver.click("table.menu", "review.title")
        yield "review-working", driver
        driver.until_reviewed()
        driver.click("review.next", "review.next", "review.reveal")
        yield "review", driver
        driver.click("review.options")
        yield "review-options", driver
        driver.click("review.again")
        yield "practice", driver
        driver.drag_play(driver.plays[0])
        driver.wait(0.8)
        yield "practice-verdict", driver
        driver.click("setup.back", "review.options")
        driver.click("luck.title")
        yield "luck", driver


def _menus(opened):
    with opened() as driver:
        yield "menu", driver
        driver.click("menu.rules")
        yield "help", driver
        for tab in ("game.longana", "help.keys", "help.words", "help.about"):
            driver.click(tab)
            yield f"help-{tab.partition('.')[2]}", driver
        driver.click_at(scroller(driver).places[2].center)
        yield "licence", driver
        driver.key(pygame.K_ESCAPE)
        driver.key(pygame.K_ESCAPE)
        driver.click("menu.setup")
        yield "setup-longana", driver
        driver.key(pygame.K_ESCAPE)
        driver.click("menu.setup", nth=0)
        yield "setup-cuban", driver
        driver.click_at(widgets(driver, DropDown)[1].rect.center)
        driver.key(pygame.K_UP)
        yield "setup-drop-down", driver
        driver.app.controls.drop_focus()
        driver.click("partners.change")
        yield "partners", driver
        driver.key(pygame.K_ESCAPE)
        driver.click("setup.more")
        yield "house-rules", driver
        driver.click("setup.playing")
        yield "house-rules-playing", driver
        driver.drop(driver.folder / "nothing.json")
        yield "notice", driver
        driver.profile.tables.note_offer("cuban")
    (driver.folder / "settings.json").write_text("{")
    with opened() as driver:
        yield "restore", driver
        driver.click("notice.use_copy")


def _regulars(opened):
    with opened() as driver:
        driver.click("menu.setup", nth=0)
        choose(driver, "regulars.option", nth=2)
        driver.click_text("Ofelia")
        yield "regulars", driver
        driver.click("regulars.choose", name="Ofelia")
        yield "setup-regular", driver
        choose(driver, "player.veterano", nth=2)

    def stuck_with_a_double(match):
        result = match.last_result
        return result and result.winner == 1 and Tile(9, 9) in result.left[0]

    rules = Cuban(next_opener="winning-team")
    moments = {"wish": lambda m: 0 in m.view(0).position.choosers, "word": stuck_with_a_double}
    company = (Regular.YUNI, Regular.EUSEBIO, Regular.MIRTA)
    seats = (Seat("Ana", HUMAN), *(Seat(name_of(regular), regular) for regular in company))
    for name, wanted in moments.items():
        with opened(replace(saved(find(rules, wanted)), setup=Setup(rules, seats))) as driver:
            driver.wait(9)
            yield f"partner-{name}", driver


def _dealing(opened):
    for game in ("cuban", "longana"):
        with opened() as driver:
            driver.click(f"menu.{game}")
            for step in (Step.WASH, Step.DRAW, Step.DEAL, Step.SLEEP, Step.ANNOUNCE):
                while driver.snapshot.progress(step) < 0.5:
                    driver.now += 0.05
                if driver.snapshot.step is step:
                    yield f"{game}-{step.name.lower()}", driver
    with opened() as driver:
        yield "menu-continue", driver
        driver.click("menu.statistics")
        yield "statistics-empty", driver


def _tables(opened):
    for game in ("cuban", "longana"):
        with opened(read_save(read_json(SAVES / f"{game}.json"))) as driver:
            play = driver.plays[-1]
            x, y = driver.at_target(play)
            driver.lift(driver.at_tile(play.tile), (x + 70, y + 56))
            driver.wait(0.3)
            yield game, driver
            driver.release((x, y))
            driver.wait(1)
            driver.move(driver.snapshot.tile_rects[3].center)
            yield f"{game}-who-laid", driver
            driver.key(pygame.K_m)
            yield f"{game}-memory", driver
            driver.key(pygame.K_l)
            driver.play_hand()
            yield f"{game}-log", driver
            driver.key(pygame.K_ESCAPE)
            yield f"{game}-pause", driver
    for seats in (2, 3):
        history = find(
            Longana(seats=seats),
            lambda m: len(m.view(1).position.turns) > 12 and m.view(1).legal[1:],
        )
        with opened(saved(history, humans=(0, 1))) as driver:
            driver.wait(1)
            yield f"longana-{seats}-covered", driver
            driver.uncover()
            yield f"longana-{seats}", driver
    history = find(Cuban(next_opener="winning-team"), lambda m: 0 in m.view(0).position.choosers)
    with opened(saved(history)) as driver:
        yield "who-opens", driver
        driver.key(pygame.K_h)
        yield "who-opens-hint", driver


def _hot_seat(opened):
    with opened(saved(find(Cuban(), lambda m: m.turn is not None), humans=(0, 1, 3))) as driver:
        driver.wait(1)
        yield "look-covered", driver
        driver.wait(0.7)
        driver.key(pygame.K_4)
        yield "look-offered", driver
        driver.key(pygame.K_RETURN)
        yield "look", driver
        driver.key(pygame.K_ESCAPE)
        driver.click("pause.players")
        choose(driver, "player.maestro", nth=1)
        yield "players", driver
        driver.click("setup.done")
        driver.wait(1)
        yield "takeover", driver

    def talkative(match):
        position = match.view(0).position
        said = TableTalk().remarks(position, (1, 2, 3))
        return position.turn == 0 and said and said[-1][:2] == (len(position.turns) - 2, 2)

    with opened(saved(find(Cuban(), talkative))) as driver:
        driver.move(
            next(tip.rect.center for tip in driver.app.canvas.tooltips if tip.rect.centery < 55)
        )
        yield "talk", driver


def _phones(opened):
    with opened(four_people(Longana())) as driver:
        laptop = AtTheWindow(driver)
        driver.click("table.menu", "phones.title")
        yield "phones", driver
        with closing(laptop.seat_phone(1)):
            driver.click("phones.invite")
            yield "phones-invitation", driver
            driver.click("phones.trouble")
            yield "phones-causes", driver
            driver.click("pause.resume")
            driver.wait(1)
            yield "phones-one", driver
            for seat in (2, 3):
                laptop.seat_phone(seat).close()
            wait_until(laptop, lambda: laptop.phones.place_of(3) is RackPlace.AWAY)
            driver.wait(6)
            yield "phones-all-but-one", driver
            with closing(laptop.seat_phone(0)) as phone:
                phone.ask("say", word="agachao")
                driver.wait(0)
                yield "phones-all", driver
            wait_until(laptop, lambda: laptop.phones.place_of(0) is RackPlace.AWAY)
            driver.wait(6)
            yield "phones-away", driver

    with opened(saved(find(Cuban(), lambda m: m.last_result), humans=range(4))) as driver:
        driver.profile.phones.invite_everyone()
        driver.wait(9)
        yield "phones-count", driver

    with opened(saved(four_people(Longana()).history)) as driver:
        driver.profile.phones.invite_everyone()
        driver.wait(9)
        yield "phones-alone", driver


def _night(opened):
    sides = (("Ana", "Toño"), ("Caridad", "Ramón"))
    series = (past_game(sides, (112, 0), 0, 2, True), past_game(sides, (64, 103), 1, 1, False))
    history = find(Cuban(target=200), lambda m: m.result and len(m.hands) > 10)
    with opened(saved(history, humans=(0, 1), past_games=series * 4, tally=(1, 0))) as driver:
        driver.key(pygame.K_p)
        yield "score-pad", driver
        driver.key(pygame.K_ESCAPE)
        driver.click("table.final_score", "over.end")
        yield "night", driver
        driver.click("summary.each_game")
        yield "night-games", driver


def visit_friends(opened):
    with opened() as driver:
        start_night(driver)
        yield "night-cuban", driver
        driver.click("game.longana", "tonight.here")
        yield "who-is-here", driver
        driver.click("people.new")
        driver.type("marta")
        yield "new-person", driver
        driver.click("notice.cancel", "setup.back")
        yield "night-longana", driver
        driver.click_text(FRIENDS[0])
        yield "pick-person", driver
        driver.click("notice.cancel", "setup.deal", "table.menu")
        yield "night-pause", driver
        driver.click("pause.main_menu")
        yield "menu-night", driver
        driver.click("menu.night_on")
        yield "night-unfinished", driver
        driver.click("setup.back")
        add_people(driver, [f"{name} {letter}." for name in FRIENDS for letter in "AB"])
        driver.click("people.title")
        yield "people", driver
        driver.click_text(FRIENDS[2])
        yield "person", driver
        driver.click("person.merge")
        driver.click_text("Cuca")
        yield "merging", driver
        driver.profile.tonight.end()


def _lists(opened):
    with opened(read_save(read_json(SAVES / "cuban.json"))) as driver:
        driver.click("table.menu", "pause.copy")
        driver.type("Nochebuena")
        yield "naming", driver
        driver.click("saves.save", "pause.main_menu", "menu.saves")
        yield "saves", driver
        turn_wheel(driver, 2)
        yield "saves-scrolled", driver
        driver.click("saves.copy", "saves.delete")
        yield "deleting", driver
        driver.click("notice.cancel", "saves.examples")
        yield "examples", driver
        driver.click("setup.done", "menu.statistics")
        yield "statistics", driver


def _files(opened):
    with opened() as driver:
        home = driver.folder / "home"
        for name in ("Fotos", "Música", "Partidos de Cuca", "Recetas"):
            (home / name).mkdir(exist_ok=True)
        for name in ("Año Nuevo", "Domingo", "El parque", "La revancha", "Nochebuena", "李明"):
            (home / f"{name}.json").write_bytes((SAVES / "cuban.json").read_bytes())
        driver.click("menu.saves", "saves.open_file")
        yield "open-file", driver
        click_file(driver, "Fotos")
        yield "open-file-empty", driver
        driver.click("files.up", "notice.cancel", "saves.export")
        yield "export", driver
        driver.type("Domingo")
        driver.key(pygame.K_RETURN)
        yield "export-replace", driver
        driver.click("files.replace")
        yield "exported", driver


def _endings(opened):
    endings = {
        "tranca": (Cuban(), lambda m: m.result and len(m.hands) > 4 and m.last_result.weighed),
        "capicua": (
            Cuban(target=5, capicua="double", score="all"),
            lambda m: m.result and m.last_result.capicua,
        ),
        "bonus": (
            Cuban(target=5, capicua="double", score="all", salida_bonus=20),
            lambda m: m.result and m.last_result.bonus,
        ),
        "blocked": (
            Longana(target=5),
            lambda m: m.result and m.last_result.weighed and max(m.view(0).position.counts) > 5,
        ),
    }
    for name, (rules, wanted) in endings.items():
        history = find(rules, wanted)
        seat, move = history[-1].view(0).position.turns[-1]
        with opened(saved(history[:-1], humans=(seat,))) as driver:
            driver.drag_play(move)
            driver.wait(2.2)
            yield f"{name}-call", driver
            driver.until_needed()
            yield f"{name}-count", driver
            driver.key(pygame.K_RETURN)
            driver.wait(2)
            yield f"{name}-game-over", driver


def _settings(opened):
    with opened() as driver:
        driver.click("menu.settings")
        yield "settings", driver
        driver.click("preference.play")
        yield "settings-play", driver
        driver.click("preference.aids")
        yield "settings-aids", driver
    with opened(read_save(read_json(SAVES / "cuban.json"))) as driver:
        driver.app.prefer("marking", "unmarked")
        for style in CHOICES["tiles"][1:]:
            driver.app.prefer("tiles", style)
            yield f"tiles-{style}", driver
    with opened(saved(find(Cuban(), lambda m: m.view(0).legal == (Pass(),)))) as driver:
        driver.app.prefer("passing", "by_hand")
        driver.wait(1, step=0.5)
        yield "knock", driver


def visit_backups(opened):
    with opened() as driver:
        driver.click("menu.settings", "data.title")
        yield "settings-files", driver
        driver.click("data.save")
        yield "save-everything", driver
        driver.type("Copia")
        driver.click("saves.save")
        yield "saved-everything", driver
        driver.click("notice.ok", "data.restore")
        yield "pick-backup", driver
        click_file(driver, "Copia.zip")
        yield "restoring", driver
        driver.click("data.restore_deed")
        yield "restored", driver


def _unsaved(opened):
    with opened(read_save(read_json(SAVES / "cuban.json"))) as driver, full_disk():
        driver.drag_play(driver.plays[0])
        driver.click("notice.ok", "table.menu", "menu.quit")
        yield "unsaved", driver


def _indexing(opened):
    with opened() as driver:
        driver.profile.indexer.progress = ScanProgress(12_350, 40_000)
        driver.app.rebuild()
        yield "menu-indexing", driver
        for page in ("saves", "statistics"):
            driver.click(f"menu.{page}")
            driver.profile.indexer.progress = ScanProgress(12_350, 40_000)
            driver.app.rebuild()
            yield f"{page}-indexing", driver
            driver.click("setup.done")
    (driver.folder / DATABASE).write_text("damaged")
    add_saves(driver.folder, 30, version=2)
    with opened() as driver:
        yield "database-recovered", driver
        driver.click("notice.ok")
        yield "later-files", driver
    add_saves(driver.folder / "spare", 30)
    for file in add_saves(driver.folder, 30):
        file.write_text("damaged")
    with opened() as driver:
        yield "many-damaged", driver
        driver.click("notice.no_copy")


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
