"""Finding the text in a picture that can't be read, from the sprites that were really painted."""

from contextlib import ExitStack, contextmanager
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch
from weakref import WeakKeyDictionary

import numpy as np
import pygame

from game.ui import app as app_module
from game.ui.paint import text_sprites
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.table_scene import TableScene
from game.ui.widgets.drop_down import DropDown

FLOORS, LARGEST_FLOOR = {"normal": 13, "large": 18}, 28
LEAST_CONTRAST = 4.5
# Felt, paper and the shading of a button vary by less than this. An edge or a line varies by more.
_MOST_UNEVEN_GROUND = 70


def luminance(colours):
    share = np.asarray(colours) / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return linear @ [0.2126, 0.7152, 0.0722]


def contrast(ink, ground):
    """As WCAG 2 defines it."""
    one, other = luminance(ink) + 0.05, luminance(ground) + 0.05
    return np.maximum(one / other, other / one)


class Lettering(NamedTuple):
    """How one sprite of text was made. `pixels` is the size of its font, on the screen."""

    text: str
    ink: tuple
    pixels: float
    shrunk: bool
    cut: bool = False


class Written(NamedTuple):
    """A sprite of text in a picture. `box` is the part of the window that has its ink."""

    lettering: Lettering
    box: pygame.Rect
    alpha: np.ndarray


class Proofreader:
    """Watches text being made and painted, and then lists the faults of the last picture."""

    def __init__(self):
        self._made, self._sizes_tried, self._writing = WeakKeyDictionary(), [], None
        self.read = set()  # the texts of the last picture
        self._blits, self._scene_starts, self._pop_up_starts = [], 0, None

    def faults(self, driver):
        """Pairs of a fault and a text. Text under a dialog, pop-up or held tile is left out."""
        self._draw(driver)
        canvas, window = driver.app.canvas, driver.window.surface
        pop_up = self._blits[self._pop_up_starts :] if self._pop_up_starts else []
        hidden = [sprite.get_rect(topleft=corner) for sprite, corner in pop_up]
        if isinstance(driver.app.scene, TableScene) and (held := driver.snapshot.dragged_tile):
            hidden.append(canvas.pixels(driver.snapshot.rack_poses[held].rect.inflate(30, 50)))
        scene = self._written(self._blits[self._scene_starts : self._pop_up_starts])
        texts = [each for each in scene if each.box.collidelist(hidden) < 0] + self._written(pop_up)
        assert texts
        self.read = {each.lettering.text for each in texts}
        found = []
        for written in texts:
            floor = LARGEST_FLOOR if canvas.largest_text else FLOORS[canvas.preferences.text]
            faults = _faults_of(written, window, floor * canvas.scale)
            found += [(fault, written.lettering.text) for fault in faults]
        for one, other in combinations(texts, 2):
            if one.box.colliderect(other.box):
                found.append(("overlaps", f"{one.lettering.text} / {other.lettering.text}"))
        return found

    @contextmanager
    def watching(self):
        spies = {
            "_fonts": self._fonts,
            "_reduced": self._reduced,
            "cut_short": self._cut_short,
            "render_paragraph": self._render_paragraph,
        }
        text_sprites.render_line.cache_clear()
        text_sprites.render_paragraph.cache_clear()
        self._real = {name: getattr(text_sprites, name) for name in spies}
        with ExitStack() as patches:
            for name, spy in spies.items():
                patches.enter_context(patch.object(text_sprites, name, spy))
            yield self

    def _fonts(self, text, style, scale):
        self._writing, self._sizes_tried, self._was_cut = text, [], False
        for font in self._real["_fonts"](text, style, scale):
            self._sizes_tried.append(font.point_size)
            yield font

    def _cut_short(self, *args):
        self._was_cut = True
        return self._real["cut_short"](*args)

    def _reduced(self, drawn, zoom, colour):
        sprite, sizes = self._real["_reduced"](drawn, zoom, colour), self._sizes_tried
        self._made[sprite] = Lettering(
            self._writing, colour[:3], sizes[-1] / zoom, len(sizes) > 1, self._was_cut
        )
        return sprite

    def _render_paragraph(self, text, style, scale, room, centred):
        sprite = self._real["render_paragraph"](text, style, scale, room, centred)
        if sprite.get_height() > room[1] + 1:
            self._made[sprite] = self._made[sprite]._replace(cut=True)
        return sprite

    def _draw(self, driver):
        """Draw a frame, and note where the scene on top and any pop-up begin in it."""
        canvas, scene = driver.app.canvas, driver.app.scene
        draw_scene, draw_menu = scene.draw, DropDown.draw
        draw_tooltip, finish = app_module.draw_tooltip, Canvas.finish
        self._pop_up_starts = None

        def scene_drawn(canvas):
            self._scene_starts = len(canvas._blits)
            draw_scene(canvas)

        def menu_drawn(menu, canvas):
            if menu.is_open:
                self._pop_up_starts = len(canvas._blits)
            draw_menu(menu, canvas)

        def tooltip_drawn(canvas, *args):
            self._pop_up_starts = len(canvas._blits)
            draw_tooltip(canvas, *args)

        def finished():
            self._blits = canvas._blits
            if canvas.largest_text:  # which has started the picture again
                self._scene_starts, self._pop_up_starts = 0, None
            finish(canvas)

        with (
            patch.object(scene, "draw", scene_drawn),
            patch.object(DropDown, "draw", menu_drawn),
            patch.object(app_module, "draw_tooltip", tooltip_drawn),
            patch.object(canvas, "finish", finished),
        ):
            driver.app.redraw()
            driver.app._draw(driver.now)

    def _written(self, blits):
        found = []
        for sprite, corner in blits:
            if sprite in self._made and (inked := sprite.get_bounding_rect(64)):
                alpha = pygame.surfarray.array_alpha(sprite.subsurface(inked))
                found.append(Written(self._made[sprite], inked.move(corner), alpha))
        return found


def _faults_of(written, window, floor):
    lettering, box, alpha = written
    if lettering.pixels < floor - 0.01:
        yield "too small"
    if lettering.cut:
        yield "cut short"
    elif lettering.shrunk:
        yield "shrunk"
    if not window.get_rect().contains(box):
        yield "outside the window"
        return
    seen = pygame.surfarray.array3d(window.subsurface(box)).astype(np.int16)
    solid, ground = alpha > 200, seen[alpha == 0]
    if solid.any() and np.abs(seen[solid] - lettering.ink).max() > 64:
        yield "drawn over"
    elif len(ground) and np.ptp(ground, axis=0).max() > _MOST_UNEVEN_GROUND:
        yield "crossed by an edge"
    if len(ground) and np.percentile(contrast(lettering.ink, ground[::7]), 10) < LEAST_CONTRAST:
        yield "faint"
