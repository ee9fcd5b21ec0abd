"""Text that can be read, keys that reach everything, and names of every kind."""

from itertools import cycle

import numpy as np
import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.text.catalog import LANGUAGES
from game.ui.paint import shapes, text_sprites, tile_faces
from game.ui.paint.canvas import Canvas
from game.ui.paint.tile_sprites import sprite
from game.ui.scene import Scene
from tests.support.games import find, saved
from tests.support.tour import tour

YOUR_TURN = find(Cuban(), lambda match: match.view(0).legal[1:])


def luminance(colours):
    share = np.asarray(colours) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrast(ink, ground):
    """As WCAG 2 defines it."""
    one, other = luminance(ink) + 0.05, luminance(ground) + 0.05
    return np.maximum(one / other, other / one)


def screens(kind=Scene):
    """Every scene that isn't just a base for others."""
    for child in kind.__subclasses__():
        if child.__name__.endswith("Scene") and child.__name__ != "TableScene":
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


# Large text shrinks as far as usual text does, so one size in each language covers both.
@pytest.mark.parametrize(("language", "text"), list(zip(LANGUAGES, cycle(("normal", "large")))))
def test_every_screen_in_the_smallest_window(tmp_path, monkeypatch, language, text):
    """No text is cut short or faint, and Tab reaches every control."""
    cut, faint, paragraph, place = [], [], text_sprites.render_paragraph, Canvas._place

    def measured(text, style, scale, room, centred):
        drawn = paragraph(text, style, scale, room, centred)
        if drawn.get_height() > room[1] + 1:
            cut.append(text)
        return drawn

    def compared(canvas, drawn, area):
        inked = pygame.surfarray.array_alpha(drawn) > 128
        if inked.any() and canvas.surface.get_rect().contains(area):
            ink = pygame.surfarray.array3d(drawn)[inked].max(axis=0)
            behind = pygame.Surface(area.size)
            behind.fblits((sprite, (x - area.x, y - area.y)) for sprite, (x, y) in canvas._blits)
            ground = pygame.surfarray.array3d(behind)[inked]
            faint.append((np.percentile(contrast(ink, ground[::7]), 10), tuple(area)))
        return place(canvas, drawn, area)

    text_sprites.render_line.cache_clear()
    monkeypatch.setattr(text_sprites, "cut_short", lambda text, *_: cut.append(text) or text)
    monkeypatch.setattr(text_sprites, "render_paragraph", measured)
    visited, faults = set(), []
    for name, driver in tour(tmp_path, (1024, 640), language, text):
        visited.add(driver.scene)
        kept = driver.pixels()
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "_place", compared)
            assert driver.pixels(afresh=True) == kept, f"{name} shows something stale"
        faults += [(name, ratio, area) for ratio, area in faint if ratio < 4.5]
        assert faint
        faint.clear()
        if not driver.app.controls.typing:
            assert keyboard_reaches_everything(driver), name
    assert visited == set(screens())
    assert (cut, faults) == ([], [])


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
    assert set(shown or names) <= set(driver.texts())
    assert all(text_sprites.drawable(name) == name for name in shown or names)
    driver.drag_play(driver.plays[0])
    assert driver.saved.setup.names == names
    driver.click("table.menu", "pause.players", "notice.cancel", "pause.main_menu", "menu.saves")
    assert any((shown or names)[1] in text for text in driver.texts())
