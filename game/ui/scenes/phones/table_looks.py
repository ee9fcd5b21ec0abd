"""The colours and portraits of the laptop's table, in the forms that a phone's page takes."""

import io
from base64 import b64encode
from functools import lru_cache

import pygame
from pygame import Surface

from game.phones.looks import TableLooks
from game.ui.players import Players

_SIDE = 128  # pixels


@lru_cache(maxsize=1)
def table_looks(players: Players) -> TableLooks:
    seats = range(players.setup.rules.seats)
    colours = tuple(f"#{bytes(players.colour(seat)).hex()}" for seat in seats)
    return TableLooks(colours, tuple(_portrait(players, seat) for seat in seats))


def _portrait(players: Players, seat: int) -> str:
    """Return a portrait in base 64. The page rounds it off, so it can be a small JPEG."""
    picture = Surface((_SIDE, _SIDE))
    picture.fill(colour := players.colour(seat))
    picture.blit(players.portrait(seat, _SIDE, colour))
    pygame.image.save(picture, file := io.BytesIO(), ".jpg")
    return b64encode(file.getvalue()).decode()
