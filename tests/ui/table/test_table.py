"""The table widget: a state goes in, a picture and moves come out."""

from collections import Counter
from dataclasses import replace

import pygame
import pytest

from game.engine.variants.longana import Longana
from game.storage.formats.preferences import Preferences
from game.ui.inputs import Command, PointerDown, PointerMove
from game.ui.paint.canvas import Canvas
from game.ui.table.layers import stack
from game.ui.table.table import Table
from tests.support.games import find
from tests.support.tables import state_of

MATCH = find(Longana(), lambda m: len(m.view(0).position.turns) > 8 and m.view(0).plays)[-1]
STATE = state_of(MATCH.view(0), playable=True)


@pytest.fixture
def canvas():
    pygame.font.init()
    return Canvas(pygame.Surface((1280, 720)), Preferences())


def picture(table, canvas):
    table.draw(canvas)
    canvas.finish()
    return pygame.image.tobytes(canvas.surface, "RGB")


def test_it_has_nothing_to_assign_to():
    table = Table(STATE, lambda: 0)
    assert all(name.startswith("_") for name in vars(table))
    assert not any(getattr(member, "fset", None) for member in vars(Table).values())


def test_an_equal_state_is_no_change_and_revealed_racks_are_shown(canvas):
    table = Table(STATE, lambda: 0)
    before = picture(table, canvas)
    assert not table.set(state_of(MATCH.view(0), playable=True))
    assert table.set(replace(STATE, view=replace(STATE.view, racks=MATCH.hands[-1].racks)))
    assert picture(table, canvas) != before
    table.set(STATE)
    assert picture(table, canvas) == before


@pytest.mark.parametrize("playable", [True, False])
def test_a_move_comes_out_by_callback_unless_the_table_is_only_watched(playable):
    tried = []
    table = Table(replace(STATE, playable=playable), lambda: 0, on_play=tried.append)
    assert [table.handle(Command.CONFIRM) for _ in range(2)] == [playable] * 2
    assert tried == (STATE.view.plays[:1] if playable else [])
    assert table.selected_tile is None


def test_a_drag_redraws_only_the_layers_that_depend_on_the_rack(canvas, monkeypatch):
    def counted(layer):
        def draw(*args):
            drawn[layer.draw.__name__] += 1
            layer.draw(*args)

        return layer._replace(draw=draw)

    drawn, table = Counter(), Table(STATE, lambda: 0)
    monkeypatch.setattr(stack, "LAYERS", [counted(layer) for layer in stack.LAYERS])
    table.handle(PointerDown(STATE.regions.rack.move(10, 0).center))
    for x in (400, 401):
        drawn.clear()
        table.handle(PointerMove((x, 20)))
        picture(table, canvas)
    assert set(drawn) == {"draw_own_rack", "draw_dragged_tile"}
