"""A visit to every screen. `python -m tests.support.tour FOLDER` photographs them all."""

from contextlib import closing, contextmanager, nullcontext
from unittest.mock import patch

from game.ui.paint.canvas import Canvas
from tests.support.driver import Driver
from tests.support.tour import learning, night, pages, table
from tests.support.widgets import only_folder

VISITS = (*learning.VISITS, *table.VISITS, *night.VISITS, *pages.VISITS)


def tour(folder, size, language, text="normal", visits=VISITS):
    """Yields (name, driver) with each screen drawn. Each visit has a data folder of its own."""
    for number, visit in enumerate(visits):

        def opened(save=None, data=folder / str(number), **options):
            driver = Driver(data, save, size, language=language, **options)
            driver.app.prefer("text", "large" if text == "largest" else text)
            driver.wait(0)
            return closing(driver)

        with only_folder(folder / str(number) / "home"):
            for name, driver in visit(opened):
                with _in_largest_text(driver) if text == "largest" else nullcontext():
                    driver.pixels()
                    yield name, driver


@contextmanager
def _in_largest_text(driver):
    """The visits press the places of large text, which is the layout behind the largest."""
    with patch.object(Canvas, "largest_text", True):
        driver.app.redraw()
        yield
    driver.app.redraw()
    driver.app.frame()
