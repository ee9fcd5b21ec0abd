"""Pages and dialogs stay whole and even with whatever they may have to show, at either size."""

import pygame
import pytest

from game.engine.variants import GAMES
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.profile.setup_editor import SetupEditor
from game.storage.formats.preferences import CHOICES, Section, preferences_in
from game.text.catalog import LANGUAGES
from game.ui.paint.canvas import Tooltip
from game.ui.scenes.common.dialogs import NoticeScene
from game.ui.widgets.drop_down import DropDown
from game.ui.widgets.scrolling import ScrollBar
from tests.support.friends import start_night
from tests.support.games import find, saved
from tests.support.legibility import FLOORS, Proofreader
from tests.support.widgets import scroll_to, scroller, turn_wheel, widgets

LONG_NAMES = (
    "María del Carmen Álvarez",
    "Guillermo Montes de Oca",
    "Esperanza Domínguez Wong",
    "Wenceslao Manuel Gómez",
)
VIEWINGS = [(language, text) for language in LANGUAGES for text in FLOORS]


@pytest.fixture(params=VIEWINGS, ids="-".join)
def launch(request, launch_app):
    language, text = request.param

    def launched(**options):
        driver = launch_app(language=language, **options)
        driver.app.prefer("text", text)
        driver.wait(0)
        return driver

    return launched


@pytest.fixture
def read():
    """Gives all the text of the scene on top, scrolling to its end, and finds no fault in it."""

    def read_through(driver):
        bars, texts = widgets(driver, ScrollBar), set()
        if bars:
            turn_wheel(driver, -bars[0].length)
        while True:
            assert proofreader.faults(driver) == []
            texts |= proofreader.read
            if not bars or bars[0].length - 1 in bars[0].position.visible(bars[0].length):
                return texts
            turn_wheel(driver, bars[0].position.shown)

    with Proofreader().watching() as proofreader:
        read_through.faults = proofreader.faults
        yield read_through


def test_every_choice_of_every_setting(launch, read):
    driver = launch()
    driver.click("menu.settings")
    for section in Section:
        driver.click(f"preference.{section}")
        names = [name for name in preferences_in(section) if name not in ("text", "window")]
        for turn in range(max(len(CHOICES[name]) for name in names)):
            chosen = {name: CHOICES[name][turn % len(CHOICES[name])] for name in names}
            for name, value in chosen.items():
                driver.app.prefer(name, value)
            driver.wait(0)
            notes = {driver.phrase(f"preference.{name}.{chosen[name]}_note") for name in names}
            assert notes <= read(driver)


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_on_its_page_and_in_the_help(launch, read, game):
    driver = launch()
    editor = SetupEditor(driver.profile, game)
    choices = editor.setup.rules.choices
    for turn in range(max(map(len, choices.values()))):
        for rule, values in choices.items():
            editor.set_rule(rule, values[turn % len(values)])
        driver.click(f"set-up {game}")
        read(driver)
        driver.click("setup.rules")
        texts = read(driver)
        for tab in filter(driver.button, ("setup.scoring", "setup.playing")):
            driver.click(tab)
            texts |= read(driver)
        assert {driver.phrase(f"rule.{rule}.name") for rule in choices} <= texts
        driver.click("setup.done", "setup.back")
        driver.key(pygame.K_F1)
        driver.click(f"game.{game}")
        assert driver.phrase("book.score" if game == "cuban" else "book.ending") in read(driver)
        driver.key(pygame.K_ESCAPE)


def test_the_keys_and_the_words_to_their_ends(launch, read):
    driver = launch()
    driver.click("rules", "help.keys")
    assert {driver.phrase("key.pick_does"), driver.phrase("key.help_does")} <= read(driver)
    driver.click("help.words")
    assert driver.phrase("word.matar.meaning") in read(driver)


@pytest.mark.parametrize("rules", [Cuban(target=200), Longana(target=300)], ids=GAMES)
def test_long_names_spoil_nothing_at_the_table_and_are_whole_at_the_end(launch, read, rules):
    history = find(rules, lambda match: match.result and len(match.hands) > 10)
    for past in (history[:9], history):
        tally = (1,) * len(rules.sides)
        driver = launch(save=saved(past, humans=(0, 1), names=LONG_NAMES, tally=tally))
        driver.key(pygame.K_p)
        assert [fault for fault in read.faults(driver) if fault[0] != "shrunk"] == []
    driver.click("table.final_score")
    assert set(LONG_NAMES) <= set("\n".join(read(driver)).splitlines())


def test_long_names_are_not_cut_on_the_pages_of_a_night(launch):
    driver, names = launch(), (*LONG_NAMES, *(name[::-1] for name in LONG_NAMES[:3]))
    start_night(driver, names)
    faults = []
    with Proofreader().watching() as proofreader:
        for keys in (
            (),
            ("setup.deal", "table.menu", "phones.title"),
            ("pause.resume", "table.menu", "pause.players"),
            ("notice.cancel", "over.end"),
            ("over.end",),
            ("club.who",),
        ):
            driver.click(*keys)
            faults += [(driver.scene, *each) for each in proofreader.faults(driver)]
    faults = [each for each in faults if "shrunk" not in each]
    assert not faults, "\n".join(map(str, faults))


def test_a_notice_and_a_tooltip_grow_to_hold_their_text(launch, read):
    driver, long = launch(), "El doble nueve tiene cincuenta y cinco fichas. " * 6
    driver.app.push(NoticeScene(driver.app, 3 * long))
    driver.wait(0)
    tip = Tooltip(pygame.FRect(0, 0, 40, 40), " ".join(LONG_NAMES), long)
    assert 3 * long in read(driver)
    driver.app.controls.picture(lambda canvas: canvas.tooltips.append(tip))
    driver.app.controls.pointer = (20, 20)
    assert {tip.term, long} <= read(driver)


def test_the_size_of_the_text_can_be_changed_back_without_scrolling(launch_app):
    driver = launch_app()
    driver.click("menu.settings", "preference.text.large")
    assert scroller(driver).length > scroller(driver).position.shown
    driver.click("preference.text.normal")
    assert (driver.profile.preferences.text, widgets(driver, ScrollBar)) == ("normal", [])


def test_keys_scroll_a_page_and_the_wheel_leaves_an_open_list_where_it_is(launch_app):
    driver = launch_app()
    driver.click("menu.settings", "preference.text.large")
    driver.key(pygame.K_PAGEDOWN)
    assert driver.phrase("preference.volume.name") in driver.texts()
    scroll_to(driver, "preference.language.name")
    driver.click_at(widgets(driver, DropDown)[0].rect.center)
    turn_wheel(driver, 2)
    driver.key(pygame.K_PAGEDOWN)
    assert scroller(driver).position.first == 0


def test_a_saved_game_of_four_sides_fits_its_row(launch, read):
    driver = launch(save=saved(find(Longana(), lambda match: len(match.hands) > 2)))
    driver.click("table.menu", "pause.copy", "saves.save")
    assert driver.phrase("pause.copied") in read(driver)
    driver.click("pause.main_menu", "saved games")
    assert any("Ana, Toño, Caridad, Ramón" in text for text in read(driver))
