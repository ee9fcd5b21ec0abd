"""Photographs the tour: python -m tests.support.tour FOLDER [PART [WIDTHxHEIGHT LANGUAGE TEXT]]

A PART is one of this package's modules, such as `table`.
"""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pygame

from game.text.catalog import LANGUAGES
from tests.support.tour import VISITS, tour

SIZES = (("1024x640", "normal"), ("1280x720", "large"), ("1920x1080", "normal"))

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
pictures, part, viewing = Path(sys.argv[1]), sys.argv[2:3], sys.argv[3:]
pictures.mkdir(parents=True, exist_ok=True)
visits = import_module(f"tests.support.tour.{part[0]}").VISITS if part else VISITS
usual = [(size, language, text) for language in LANGUAGES for size, text in SIZES]
for size, language, text in [viewing] if viewing else usual:
    width, height = map(int, size.split("x"))
    with tempfile.TemporaryDirectory() as scratch:
        for title, shown in tour(Path(scratch), (width, height), language, text, visits):
            file = pictures / f"{language}-{width}-{text}-{title}.png"
            pygame.image.save(shown.window.surface, file)
