"""A page that holds only the widget under test."""

import pytest

from game.ui.scenes.common.page import Page


class Bench(Page):
    """A page that is laid out by a function."""

    def __init__(self, app, lay_out):
        super().__init__(app)
        self._lay_out = lay_out

    def build(self, controls, canvas):
        self._lay_out(controls)


@pytest.fixture
def bench(launch_app):
    """Opens the program on a page that `lay_out(controls)` builds."""

    def opener(lay_out, **options):
        driver = launch_app(**options)
        driver.app.push(Bench(driver.app, lay_out))
        driver.app.frame()
        return driver

    return opener
