"""The languages on offer, and their phrases."""

import locale
import os
import sys
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from game.resources import ASSETS

LANGUAGES = ("en", "es")


@cache
def phrases(language: str) -> Mapping[str, str]:
    """Return a language's phrases by dotted key, from all the files in its folder."""
    files = sorted((ASSETS / "text" / language).glob("*.toml"))
    return {key: phrase for file in files for key, phrase in _flatten(_read(file), "")}


@cache
def language_name(language: str) -> str:
    """Return what a language calls itself."""
    return str(_read(ASSETS / "text" / language / "general.toml")["language"])


def system_language(desktop_languages: Sequence[str] = ()) -> str:
    """Return the first language on offer that the environment asks for.

    If the environment names none, the desktop's languages are used. The last resort is English.
    """
    variables = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, variables)), None)
    wanted = setting.split(":") if setting else desktop_languages or [_locale_language()]
    return next((code for part in wanted if (code := part[:2]) in LANGUAGES), "en")


def _locale_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""


def _read(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text("utf-8"))


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
