"""The colours and portraits of the laptop's table, in the forms that a phone's page takes."""

import io
from base64 import b64encode
from functools import lru_cache

import pygame
from pygame import Surface

from game.phones.seat_view import TableLooks
from game.storage.formats.preferences import Preferences
from game.ui.paint.canvas import Canvas
from game.ui.players import Players

_SIDE = 128  # pixels


@lru_cache(maxsize=1)
def table_looks(players: Players) -> TableLooks:
    seats = range(players.setup.rules.seats)
    colours = tuple(f"#{bytes(players.colour(seat)).hex()}" for seat in seats)
    return TableLooks(colours, tuple(_portrait(players, seat) for seat in seats))


def _portrait(players: Players, seat: int) -> str:
    """Return a portrait as a data URL. The page rounds it off, so it can be a small JPEG."""
    canvas, colour = Canvas(Surface((_SIDE, _SIDE)), Preferences()), players.colour(seat)
    canvas.fill(canvas.rect, colour)
    players.draw_face(canvas, seat, canvas.rect.center, canvas.rect.width / 2, colour)
    canvas.finish()
    pygame.image.save(canvas.surface, file := io.BytesIO(), ".jpg")
    return f"data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"
