"""Text that can be read, keys that reach everything, and names of every kind."""

import numpy as np
import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.text.catalog import LANGUAGES
from game.ui.paint import shapes, text_sprites, tile_faces
from game.ui.paint.tile_sprites import sprite
from game.ui.scene import Scene
from game.ui.scenes.common.table_scene import TableScene
from game.ui.widgets.gui_widget import font_pixels
from tests.support.games import find, saved
from tests.support.legibility import FLOORS, Proofreader, contrast
from tests.support.tour import tour

YOUR_TURN = find(Cuban(), lambda match: match.view(0).legal[1:])


def screens(kind=Scene):
    """Every scene that isn't just a base for others."""
    for child in kind.__subclasses__():
        if child.__name__.endswith("Scene") and child.__name__ not in (
            "TableScene",
            "ExerciseScene",
        ):
            yield child.__name__
        yield from screens(child)


def keyboard_reaches_everything(driver):
    controls = driver.app.controls
    usable = {place for place, item in enumerate(controls.items) if getattr(item, "press", True)}
    reached = set()
    for _ in usable:
        driver.send(pygame.KEYDOWN, key=pygame.K_TAB, mod=0, unicode="")
        reached.add(controls.focus)
    controls.drop_focus()
    return reached == usable


@pytest.mark.parametrize("text", FLOORS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_can_be_read(tmp_path, language, text):
    """All text is large, whole and clear enough, and on a page none of it has had to shrink."""
    visited, faults = set(), []
    with Proofreader().watching() as proofreader:
        for name, driver in tour(tmp_path, (1280, 720), language, text):
            visited.add(driver.scene)
            found = proofreader.faults(driver)
            if isinstance(driver.app.scene, TableScene):
                found = [(fault, words) for fault, words in found if fault != "shrunk"]
            faults += [(name, *each) for each in found]
    assert visited == set(screens())
    assert not faults, "\n".join(map(str, faults))


def test_every_screen_in_the_smallest_window(tmp_path):
    """No text is cut short, nothing stale shows, and Tab reaches every control."""
    with Proofreader().watching() as proofreader:
        for name, driver in tour(tmp_path, (1024, 640), "es", "large"):
            assert not dict(proofreader.faults(driver)).get("cut short"), name
            kept = driver.pixels()
            assert driver.pixels(afresh=True) == kept, f"{name} shows something stale"
            if not driver.app.controls.typing:
                assert keyboard_reaches_everything(driver), name


WORD, BOX = text_sprites.TextStyle(20), pygame.FRect(500, 300, 200, 40)
MISPRINTS = {
    "cut short": lambda canvas: canvas.label("Doble Nueve " * 4, WORD, BOX),
    "shrunk": lambda canvas: canvas.label("Doble Nueve " * 2, WORD, BOX),
    "outside the window": lambda canvas: canvas.text("Doble", WORD, (0, 300)),
    "overlaps": lambda canvas: [canvas.text(word, WORD, BOX.center) for word in ("Doble", "Nueve")],
    "drawn over": lambda canvas: canvas.fill(canvas.label("Doble", WORD, BOX), (0, 0, 0)),
    "crossed by an edge": lambda canvas: [
        canvas.rule(*BOX.midleft, 200, (255, 0, 0)),
        canvas.label("Doble", WORD, BOX),
    ],
    "faint": lambda canvas: canvas.label("Doble", WORD._replace(colour=(60, 90, 90)), BOX),
}


@pytest.mark.parametrize("fault", MISPRINTS)
def test_the_proofreader_finds_a_misprint(launch_app, fault):
    driver = launch_app()
    driver.app.controls.clear()
    driver.app.controls.picture(MISPRINTS[fault])
    with Proofreader().watching() as proofreader:
        assert fault in dict(proofreader.faults(driver))


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720), (1920, 1080)])
@pytest.mark.parametrize("text", FLOORS)
def test_text_is_raised_to_the_floor_and_shrinks_no_further(launch_app, text, size):
    driver = launch_app()
    driver.app.prefer("text", text)
    driver.resize(size)
    driver.app.controls.clear()
    driver.app.controls.label("Doble", text_sprites.TextStyle(6), BOX)
    driver.app.controls.label("Nueve " * 20, text_sprites.TextStyle(16), BOX.move(0, 50))
    driver.app.controls.paragraph("Tres " * 90, text_sprites.TextStyle(16), BOX.move(0, 100))
    with Proofreader().watching() as proofreader:
        faults = dict(proofreader.faults(driver))
    assert "cut short" in faults
    assert "too small" not in faults
    assert font_pixels(driver.app.canvas) >= FLOORS[text] * driver.app.canvas.scale


@pytest.mark.parametrize("dim", [False, True])
def test_the_numerals_on_tiles_stand_out(dim):
    pygame.font.init()
    for number in range(10):
        half = pygame.surfarray.array3d(sprite((number, 0), 120, True, dim, "numerals"))
        tile_faces.print_half(
            bare := shapes.clear((120, 120)), number, True, "numerals", second=False
        )
        inked = pygame.surfarray.array_alpha(bare)
        ink = np.median(half[:, :120][inked > 250], axis=0)
        assert contrast(ink, half[14, 60]) >= 4.5, number


def test_large_text_is_larger(launch_app):
    driver = launch_app()
    usual = driver.app.canvas.text_width("Hand 1", style := text_sprites.TextStyle(15))
    driver.click("menu.settings", "preference.text.large")
    assert driver.app.canvas.text_width("Hand 1", style) > 1.2 * usual


def test_a_tile_is_moved_along_the_rack_by_keys(launch_app):
    driver = launch_app(save=saved(YOUR_TURN))
    driver.key(pygame.K_RIGHT)
    tile = driver.snapshot.selection.tile
    for _ in range(11):
        driver.key(pygame.K_RIGHT, pygame.KMOD_SHIFT)
    driver.key(pygame.K_LEFT, pygame.KMOD_SHIFT)
    assert driver.rack[-2] == driver.snapshot.selection.tile == tile


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("José Ñ", "<b>x", "%{x}", "pygame-gui.OK"), None),
        (("李明", "Жора", "Ελένη", "さくら"), None),
        (("Cuca😀", "Cuca😎", "😀", "\u200b\x00"), ("Cuca", "Cuca 2", "Caridad", "Ramón")),
        (("x" * 500, "ana", "Ana", ""), ("x" * 23 + "…", "ana", "Ana 2", "Ramón")),
    ],
)
def test_odd_names_from_a_file_are_tidied_on_screen_and_saved_as_they_were(
    launch_app, names, shown
):
    driver = launch_app(save=saved(YOUR_TURN, names=names))
    words = driver.app.scene.words
    assert tuple(words.full_names) == (shown or names)
    assert set(words.names) <= set(driver.texts())
    assert all(text_sprites.drawable(name) == name for name in shown or names)
    driver.drag_play(driver.plays[0])
    assert driver.saved.setup.names == names
    driver.click("table.menu", "pause.players", "notice.cancel", "pause.main_menu", "saved games")
    assert any((shown or names)[1] in text for text in driver.texts())
