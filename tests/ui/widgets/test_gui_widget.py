"""What holds for all of pygame_gui's widgets."""

import pygame
import pytest
from pygame import FRect

from game.ui.scenes.common.choices import options_of
from game.ui.widgets.list_models import ListPosition, ListRows
from game.ui.widgets.theme import LABEL
from game.ui.window import Window
from tests.support.widgets import choose_text, click_row, scroller, turn_wheel

AWKWARD = ("<b>x", "%{x}", "pygame-gui.OK", "李明", "a\u200bb\x00", "Cuca😀", "😀")


def open_every_widget(bench, labels, **options):
    """The driver, and what has been chosen or typed."""
    done, position = [0], ListPosition(2)
    rows = ListRows(labels, lambda canvas, rect, text: canvas.label(text, LABEL, rect))

    def lay_out(controls):
        choices = options_of(dict(enumerate(labels)), done[-1], done.append)
        controls.drop_down(FRect(100, 100, 300, 42), choices)
        controls.field(labels[0], "hint", FRect(500, 200, 300, 42), done.append)
        controls.scroll_list(FRect(500, 300, 400, 200), position, rows)

    return bench(lay_out, **options), done


@pytest.mark.parametrize("name", AWKWARD, ids=ascii)
def test_a_name_is_only_ever_text_and_namesakes_stay_apart(bench, name):
    driver, done = open_every_widget(bench, [name] * 3)
    menu, field, _ = driver.app.controls.items
    assert driver.texts().count(name) >= 3
    driver.click_at(menu.rect.center)
    driver.click_at(menu.rows[2].center)
    click_row(driver, 1)
    assert (done, scroller(driver).position.selected) == ([0, 2], 1)
    driver.click_at(field.rect.move(100, 0).center)
    driver.type("!")
    kept = {"a\u200bb\x00": "ab", "Cuca😀": "Cuca", "😀": ""}.get(name, name)
    assert done[-1] == f"{kept}!"


def test_a_translation_key_that_is_typed_is_not_translated(bench):
    pictures = []
    for text in ("pygame-gui.OK", "OK"):
        driver = bench(
            lambda controls, text=text: controls.field(
                text, "", FRect(100, 100, 300, 42), print, selected=True
            )
        )
        pictures.append(driver.pixels())
    assert pictures[0] != pictures[1]


@pytest.mark.parametrize(("size", "density"), [((1024, 640), 1), ((2560, 1440), 2)])
def test_the_pointer_finds_them_at_any_size_and_density(bench, monkeypatch, size, density):
    monkeypatch.setattr(Window, "pixels_per_point", density)
    driver, done = open_every_widget(bench, ["a", "b", "c", "d"], size=size)
    menu, field, _ = driver.app.controls.items
    driver.click_at(menu.rect.center)
    driver.click_at(menu.rows[2].center)
    choose_text(driver, "d")
    driver.click_at(field.rect.center)
    driver.type("!")
    driver.drag(scroller(driver).knob.center, (900, 700))
    assert (done, scroller(driver).position.first) == ([0, 2, 3, "a!"], 2)


def test_the_knob_stands_out_from_its_track(bench):
    driver, _ = open_every_widget(bench, ["a", "b", "c", "d"])
    at = driver.app.canvas.pixel(scroller(driver).knob.center)
    assert driver.window.surface.get_at(at) == pygame.Color("#b2cecb")


def test_none_of_them_shows_a_stock_grey_or_is_drawn_while_idle(bench):
    driver, _ = open_every_widget(bench, ["a", "b", "c", "d"])
    turn_wheel(driver, 1)
    for widget in driver.app.controls.items:
        driver.click_at(widget.rect.center)
        driver.wait(10, step=0.1)
        assert driver.wait(3, step=0.1) == 0
        colours = pygame.surfarray.array3d(driver.window.surface).astype(int)
        greys = (colours.max(axis=2) - colours.min(axis=2) < 10) & (colours.max(axis=2) > 30)
        assert greys.sum() < 1000
        driver.app.controls.drop_focus()
