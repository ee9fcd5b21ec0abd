"""Working the drop-downs, lists and file dialogs of a `Driver`, as a player would."""

from contextlib import contextmanager
from unittest.mock import patch

import pygame

from game.saves import file_browser
from game.saves.file_browser import Shortcut, ShortcutKind
from game.ui.widgets.drop_down import DropDown
from game.ui.widgets.scrolling import ScrollBar, ScrollList


@contextmanager
def only_folder(home):
    """Make `home` the only place that the file dialogs can reach."""
    home.mkdir(parents=True, exist_ok=True)
    with patch.object(file_browser, "usual_places", lambda: [Shortcut(ShortcutKind.HOME, home)]):
        yield home


def widgets(driver, kind):
    return [item for item in driver.app.controls.items if isinstance(item, kind)]


def labels(widget):
    return [option.label for option in widget.options]


def choose(driver, key, nth=-1):
    """Choose the option with this phrase, from the `nth` control that offers it."""
    choose_text(driver, driver.phrase(key), nth)


def choose_text(driver, text, nth=-1):
    offering = [each for each in widgets(driver, DropDown) if text in labels(each)]
    if not offering:
        driver.click_text(text, nth)
    else:
        widget = offering[nth]
        driver.click_at(widget.rect.center)
        driver.click_at(widget.rows[labels(widget).index(text)].center)


def scroller(driver):
    """The list or scroll bar of the scene on top."""
    [found] = widgets(driver, ScrollBar)
    return found


def click_row(driver, index, clicks=1):
    at = scroller(driver).places[index].center
    driver.move(at)
    for click in range(1, clicks + 1):
        driver._mouse(pygame.MOUSEBUTTONDOWN, at, button=1, clicks=click)
        driver.release(at)
        driver.app.frame()


def click_file(driver, name, clicks=1):
    """In a file dialog, click the folder or file with this name."""
    names = [entry.path.name for entry in scroller(driver).rows.items]
    click_row(driver, names.index(name), clicks)


def turn_wheel(driver, notches):
    """Down the list, or up it if `notches` is negative."""
    driver.send(pygame.MOUSEWHEEL, x=0, y=-notches)
    driver.app.frame()


def scroll_to(driver, key):
    """Turn the wheel until this phrase is in sight."""
    turn_wheel(driver, -scroller(driver).length)
    for _ in range(scroller(driver).length):
        if driver.phrase(key) in driver.texts():
            return
        turn_wheel(driver, 1)
    raise AssertionError(f"scrolling never shows {key}")


def tab_to(driver, control):
    """Press Tab until the focus is on that control."""
    for _ in driver.app.controls.items:
        driver.key(pygame.K_TAB)
        if driver.app.controls.focused == control:
            return
    raise AssertionError(f"Tab never reaches {control}")


def spots_on(control):
    """The places on a control that do different things when they are clicked."""
    spots = [control.rect.center]
    if isinstance(control, DropDown):
        spots += [row.center for row in control.rows]
    if isinstance(control, ScrollBar):
        ends = control.bar.inflate(0, -20)
        spots += [control.knob.center, ends.midtop, ends.midbottom]
    if isinstance(control, ScrollList):
        spots += [place.center for place in control.places.values()]
    return spots
