"""The files of the phone's page, by their path on the server."""

import json
from typing import NamedTuple

from game.phones.requests import SAYINGS
from game.resources import ASSETS
from game.storage.formats.preferences import CHOICES
from game.text.catalog import LANGUAGES, language_name, phrases

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_SECTION = "phone_page."


class PageFile(NamedTuple):
    """A file's bytes and its content type."""

    body: bytes
    kind: str


def page_files(language: str) -> dict[str, PageFile]:
    """Return every file that is ever served, by its path. The page starts in that language."""
    files = {
        f"/{path.name}": PageFile(path.read_bytes(), _TYPES[path.suffix])
        for path in (ASSETS / "phone").iterdir()
        if path.suffix in _TYPES
    }
    files["/"] = files.pop("/index.html")
    catalogue = {"usual": language, "languages": {each: _phrases(each) for each in LANGUAGES}}
    module = f"export default {json.dumps(catalogue, ensure_ascii=False)};\n"
    files["/phrases.js"] = PageFile(module.encode(), _TYPES[".js"])
    return files


def _phrases(language: str) -> dict[str, object]:
    """Return the page's own words. Those about the game come ready-made in each view."""
    every = phrases(language)
    own = {key.removeprefix(_SECTION): every[key] for key in every if key.startswith(_SECTION)}
    return own | {
        "language_name": language_name(language),
        "sayings": {word: every[f"word.{word}.said"] for word in SAYINGS},
        "styles": {style: every[f"preference.tiles.{style}"] for style in CHOICES["tiles"]},
    }
