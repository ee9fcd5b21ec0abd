"""The picture of a night that is saved for the family's chat."""

import io
from collections.abc import Sequence
from math import ceil
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.night.moments import Moment
from game.storage.formats.preferences import Preferences
from game.storage.json_files import write_bytes
from game.ui.paint import art, portraits
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GOLD, SIDES, WALL
from game.ui.scenes.night.story import PLAYER_HEIGHT, Story
from game.ui.widgets.boxes import FILL, column, grid, inset, row
from game.ui.widgets.theme import GAP, MESSAGE, PAGE_TITLE

SUFFIX = ".png"

_WIDTH, _MARGIN = 1280, 220  # the words keep to a column that a phone's screen can show
_BANNER, _TITLE, _DATE, _SHEET = 370, 60, 36, 400
_FANLIGHT, _LOGO, _FIGURE = (640, 320), (252, 72), 290
_MOMENT, _MOST_FIGURES = 94, 3
_MAHOGANY = (110, 58, 31)


def keepsake(story: Story, moments: Sequence[Moment]) -> Surface:
    """Draw the winners under a fanlight, and below them the whole summary."""
    rows = ceil(len(story.scores) / 3)
    heights = [_BANNER, _TITLE, _DATE, rows * (PLAYER_HEIGHT + GAP), _SHEET, _LOGO[1]]
    whole = Surface((_WIDTH, sum(heights) + 16 * len(heights)))
    canvas = Canvas(whole, Preferences())
    banner, title, date, players, sheet, logo = column(inset(canvas.rect, _MARGIN, 0), heights, 16)
    art.draw_stand_in(canvas, WALL)
    _draw_winners(canvas, banner, story)
    canvas.label(story.title, PAGE_TITLE._replace(colour=GOLD), title, "center")
    canvas.label(story.dateline, MESSAGE, date, "center")
    for player, cell in zip(story.scores, grid(players, 3, rows), strict=False):
        story.draw_player(canvas, cell, player)
    tables, *told = row(sheet, [350, FILL] if moments else 1, gap=16)
    story.draw_tables(canvas, tables)
    for area in told:
        for moment, card in zip(moments, column(area, [_MOMENT] * len(moments)), strict=True):
            story.draw_moment(canvas, card, moment)
    canvas.picture(art.render_whole("logo", _LOGO), logo.center)
    canvas.finish()
    return whole.subsurface(whole.get_rect().inflate(-2 * (_MARGIN - 30), 0))


def save_picture(picture: Surface, path: Path) -> None:
    """Write a picture, on the disk's thread. Raises `FileError`."""
    pygame.image.save(picture, file := io.BytesIO(), SUFFIX)
    write_bytes(path, file.getvalue())


def _draw_winners(canvas: Canvas, rect: FRect, story: Story) -> None:
    edge = FRect(0, rect.bottom - 22, _WIDTH, 22)
    fanlight = art.render_whole("fanlight", _FANLIGHT)
    canvas.picture(fanlight, (rect.centerx, edge.top - fanlight.height / 2))
    winners = (story.best or story.scores)[:_MOST_FIGURES]
    for number, winner in enumerate(winners):
        face, laughing = story.face_of(winner.who), portraits.Expression.LAUGHING
        x = rect.centerx + (number - (len(winners) - 1) / 2) * _FIGURE * 0.85
        figure = portraits.figure(face, _FIGURE, laughing, SIDES[number])
        canvas.picture(figure, (x, edge.top - _FIGURE / 2))
    canvas.fill(edge, _MAHOGANY)
