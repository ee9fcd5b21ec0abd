"""Painting only what has changed must give the same picture as painting everything."""

import math
from unittest.mock import Mock

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.storage.formats.preferences import Preferences
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import SIDES, veiled
from game.ui.paint.dirty_rects import DirtyRectPainter
from game.ui.table.timeline import Step
from tests.support.games import setup_of

SIZE = (240, 120)
GROUND = (shapes.bar(SIZE, (9, 9, 9)), (0, 0))
SPRITES = [shapes.disc(30, veiled(colour, 0.6), None) for colour in SIDES[:3]]
PLACES = [(-10, -10), (0, 0), (12, 6), (110, 40), (205, 95), (220, 100)]
pictures = st.lists(st.tuples(st.sampled_from(SPRITES), st.sampled_from(PLACES)), max_size=7)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@given(st.lists(pictures, min_size=2, max_size=4), st.randoms(use_true_random=False))
def test_sprites_may_come_go_repeat_and_change_places_in_the_pile(series, rng):
    painter = DirtyRectPainter(surface := pygame.Surface(SIZE))
    for picture in series:
        for order in (picture, rng.sample(picture, len(picture)), picture[1:]):
            painter.show([GROUND, *order])
            (whole := pygame.Surface(SIZE)).fblits([GROUND, *order])
            assert pixels(surface) == pixels(whole)


def test_what_lies_between_two_changes_is_left_alone():
    painter = DirtyRectPainter(surface := pygame.Surface(SIZE))
    raised, middle = (SPRITES[0], (0, 0)), [(sprite, (110, 40)) for sprite in SPRITES]
    painter.show([GROUND, raised, *middle])
    surface.set_at((120, 60), "red")
    painter.show([GROUND, *middle, raised, (SPRITES[1], (205, 95))])
    assert surface.get_at((120, 60)) == pygame.Color("red")


def test_a_part_is_drawn_again_only_when_what_it_is_given_changes_and_keeps_its_tips():
    canvas = Canvas(pygame.Surface(SIZE), Preferences())
    draw = Mock(side_effect=lambda _, term: canvas.tooltips.append(Tooltip(canvas.rect, term, "")))

    def calls_after(term):
        canvas.tooltips.clear()
        canvas.part(draw, term)
        canvas.finish()
        assert [tip.term for tip in canvas.tooltips] == [term]
        return draw.call_count

    assert [calls_after(term) for term in ("paso", "paso", "tranca", "tranca")] == [1, 1, 2, 2]
    canvas.preferences = Preferences(text="large")
    assert calls_after("tranca") == 3


@pytest.mark.parametrize("rules", [Cuban(), Longana(seats=3)], ids=["cuban", "longana"])
def test_no_frame_of_a_hand_keeps_anything_stale(launch_app, rules):
    driver = launch_app(size=(1024, 640))
    driver.app.navigator.open_game(driver.profile.start(setup_of(rules)))
    steps = set()
    while driver.in_a_hand:
        table = driver.table
        if driver.plays and not table.busy:
            driver.send(pygame.WINDOWFOCUSLOST)
            driver.drag_play(driver.plays[0])
        elif driver.snapshot.dragged_tile:
            driver.move(
                (640 + 420 * math.cos(driver.now * 2), 320 + 200 * math.sin(driver.now * 3))
            )
        elif driver.rack and not table.busy:
            driver.lift(driver.at_tile(driver.rack[0]), (640, 400))
        driver.wait(0.2)
        steps.add(driver.snapshot.step)
        assert driver.pixels() == driver.pixels(afresh=True), driver.snapshot.step
    assert {Step.DEAL, Step.PLAY, Step.PASS, Step.TURN_UP, None} <= steps


def test_a_window_that_has_been_uncovered_is_painted_whole(launch_app):
    driver = launch_app()
    menu = driver.pixels()
    driver.window.surface.fill("black")
    driver.send(pygame.WINDOWEXPOSED)
    assert driver.pixels() == menu
