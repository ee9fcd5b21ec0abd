"""Nothing on the screen may depend on a tile that its viewer can't see."""

import pygame
import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.ui.table.table import Table
from tests.support.games import (
    TABLE_IDS,
    TABLES,
    find,
    random_game,
    saved,
    with_hidden_tiles_changed,
)
from tests.support.tables import state_of


def mid_hand(rules, seat):
    def wanted(match):
        view = match.view(seat)
        return len(view.position.turns) > 5 and len(view.legal) > 1

    return find(rules, wanted)[-1]


@pytest.mark.parametrize("rules", TABLES, ids=TABLE_IDS)
@pytest.mark.parametrize("humans", [(0,), (), (0, 1)], ids=["alone", "watching", "covered"])
def test_changing_hidden_tiles_changes_no_pixel(launch_app, rules, humans):
    def picture(match):
        driver = launch_app(save=saved([match], humans))
        driver.key(pygame.K_l)
        driver.key(pygame.K_RIGHT)
        driver.wait(0.5)
        return driver.pixels()

    match, viewer = mid_hand(rules, 0), 0 if humans == (0,) else None
    others = (with_hidden_tiles_changed(match, viewer, seed) for seed in range(99))
    # That the seat on turn must pass is about to be said aloud, so it is held the same.
    other = next(other for other in others if len(other.view(0).legal) > 1)
    assert other.hands[-1].racks != match.hands[-1].racks
    assert picture(other) == picture(match)


def test_changing_the_viewers_own_tiles_does_change_pixels(launch_app):
    match = mid_hand(Cuban(), 0)
    before = launch_app(save=saved([match])).pixels()
    assert launch_app(save=saved([with_hidden_tiles_changed(match, 1, 0)])).pixels() != before


@pytest.mark.parametrize("rules", [Cuban(), Longana()], ids=["cuban", "longana"])
def test_no_frame_of_a_deal_or_a_move_depends_on_hidden_tiles(launch_app, rules):
    driver = launch_app(size=(1024, 640))

    def film(match, happened):
        canvas, driver.now = driver.app.canvas, 0
        state = state_of(match.view(0), canvas.rect.size, canvas.scale)
        table = Table(state, lambda: driver.now)
        table.set(state, happened)
        for frame in range(12):
            driver.now = table.busy_until * frame / 11
            table.draw(driver.app.canvas)
            driver.app.canvas.finish()
            yield hash(pygame.image.tobytes(driver.window.surface, "RGB"))

    for _, (match, happened) in zip(range(4), random_game(rules, 5), strict=False):
        frames = list(film(match, happened))
        assert len(set(frames)) > 4
        assert list(film(with_hidden_tiles_changed(match, 0, 1), happened)) == frames
