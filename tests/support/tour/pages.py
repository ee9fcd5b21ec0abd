"""The tour's visits to the pages and their dialogs."""

from dataclasses import replace

import pygame

from game.ai.regulars.listing import name_of
from game.engine.actions import Pass
from game.engine.setup import HUMAN, Regular, Seat, Setup
from game.engine.tiles import Tile
from game.engine.variants.cuban import Cuban
from game.saves.scan import ScanProgress
from game.storage.formats.preferences import CHOICES
from game.storage.formats.save import read_save
from game.storage.json_files import read_json
from game.ui.widgets.drop_down import DropDown
from tests.support.club import visit_daily, visit_ladders
from tests.support.data_folders import DATABASE, add_saves, full_disk, play_hands
from tests.support.friends import FRIENDS, add_people
from tests.support.games import find, saved
from tests.support.paths import SAVES
from tests.support.progress import visit_progress
from tests.support.widgets import click_file, scroller, turn_wheel, widgets


def _menus(opened):
    with opened(new=True) as driver:
        yield "home-new", driver
        driver.click("club.who")
        yield "first-name", driver
    with opened() as driver:
        yield "home", driver
        driver.click("rules")
        yield "help", driver
        for tab in ("game.longana", "help.keys", "help.words", "help.about"):
            driver.click(tab)
            yield f"help-{tab.partition('.')[2]}", driver
        driver.click_at(scroller(driver).places[2].center)
        yield "licence", driver
        for _ in range(3):
            driver.key(pygame.K_ESCAPE)
        driver.click("set-up longana")
        yield "play-longana", driver
        driver.click("game.cuban")
        yield "play-cuban", driver
        driver.click("setup.rules")
        yield "house-rules", driver
        driver.click_at(widgets(driver, DropDown)[0].rect.center)
        driver.key(pygame.K_UP)
        yield "house-rules-drop-down", driver
        driver.app.controls.drop_focus()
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
        driver.click("set-up cuban")
        driver.click_text("Nena")
        yield "regulars", driver
        driver.click_text("Ofelia")
        yield "play-regular", driver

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


def _people(opened):
    with opened() as driver:
        add_people(driver, [f"{name} {letter}".strip() for letter in " AB" for name in FRIENDS])
        driver.click("club.who")
        yield "who-is-playing", driver
        driver.click_text(FRIENDS[2])
        yield "home-named", driver
        driver.click("menu.record", "record.change")
        yield "person", driver
        driver.click("person.merge")
        driver.click_text("Cuca")
        yield "merging", driver


def _lists(opened):
    for example in ("longana", "cuban") * 3:
        with opened(read_save(read_json(SAVES / f"{example}.json"))) as driver:
            play_hands(driver.hot_seat, 1)
    with opened(read_save(read_json(SAVES / "cuban.json"))) as driver:
        driver.click("table.menu", "pause.copy")
        driver.type("Nochebuena")
        yield "naming", driver
        driver.click("saves.save", "pause.main_menu", "saved games")
        yield "saves", driver
        turn_wheel(driver, 2)
        yield "saves-scrolled", driver
        driver.click("saves.copy", "saves.delete")
        yield "deleting", driver
        driver.click("notice.cancel", "saves.examples")
        yield "examples", driver
        driver.click("record.figures")
        yield "figures", driver


def _files(opened):
    with opened() as driver:
        home = driver.folder / "home"
        for name in ("Fotos", "Música", "Partidos de Cuca", "Recetas"):
            (home / name).mkdir(exist_ok=True)
        for name in ("Año Nuevo", "Domingo", "El parque", "La revancha", "Nochebuena", "李明"):
            (home / f"{name}.json").write_bytes((SAVES / "cuban.json").read_bytes())
        driver.click("saved games", "saves.open_file")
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


def _settings(opened):
    with opened() as driver:
        driver.click("menu.settings")
        yield "settings", driver
        for section in ("looks", "play", "aids"):
            driver.click(f"preference.{section}")
            yield f"settings-{section}", driver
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
        yield "home-indexing", driver
        for page in ("saved games", "figures"):
            driver.click(page)
            driver.profile.indexer.progress = ScanProgress(12_350, 40_000)
            driver.app.rebuild()
            yield f"{page.replace(' ', '-')}-indexing", driver
            driver.click("setup.back")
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


VISITS = (
    visit_progress,
    _menus,
    _regulars,
    _people,
    _lists,
    visit_ladders,
    visit_daily,
    _files,
    _settings,
    visit_backups,
    _unsaved,
    _indexing,
)
