"""The files of the phone's page, by their path on the server."""

import json
from base64 import b64encode
from importlib.resources import files as files_of
from typing import NamedTuple

from game.phones.requests import SAYINGS
from game.resources import ASSETS
from game.storage.formats.preferences import CHOICES
from game.text.catalog import LANGUAGES, language_name, phrases

_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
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
    files["/logo.svg"] = PageFile((ASSETS / "art" / "logo.svg").read_bytes(), _TYPES[".svg"])
    lettering = files_of("fontpkg_oleo_script") / "files" / "OleoScript-Regular.ttf"
    files["/lettering.ttf"] = PageFile(lettering.read_bytes(), "font/ttf")
    catalogue = {"usual": language, "languages": {each: _phrases(each) for each in LANGUAGES}}
    files["/phrases.js"] = _module(catalogue)
    # Safari plays a video from a server only in ranges, which a data URL spares this one.
    video = b64encode((ASSETS / "phone" / "awake.mp4").read_bytes()).decode()
    files["/video.js"] = _module(f"data:video/mp4;base64,{video}")
    return files


def _module(value: object) -> PageFile:
    source = f"export default {json.dumps(value, ensure_ascii=False)};\n"
    return PageFile(source.encode(), _TYPES[".js"])


def _phrases(language: str) -> dict[str, object]:
    """Return the page's own words. Those about the game come ready-made in each view."""
    every = phrases(language)
    own = {key.removeprefix(_SECTION): every[key] for key in every if key.startswith(_SECTION)}
    return own | {
        "language_name": language_name(language),
        "sayings": {word: every[f"word.{word}.said"] for word in SAYINGS},
        "meanings": {word: every[f"word.{word}.meaning"] for word in SAYINGS},
        "styles": {style: every[f"preference.tiles.{style}"] for style in CHOICES["tiles"]},
    }
