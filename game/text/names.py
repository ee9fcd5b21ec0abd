"""Players' names, made safe to show. A save keeps them as they were written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

LONGEST_NAME = 24


def showable(character: str) -> bool:
    """Return whether a character is safe to show.

    Controls, zero-width marks and the like aren't, as they crash fonts or drive terminals.
    """
    selector = "\ufe00" <= character <= "\ufe0f"
    return character.isprintable() and not selector


def clean(text: str) -> str:
    """Return the text with single spaces, and without the characters that can't be shown."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(filter(showable, spaced)).strip()


def shorten(text: str, longest: int) -> str:
    """Cut the text to `longest` letters. A number that tells two namesakes apart is kept."""
    if len(text) <= longest:
        return text
    number = text[-2:] if re.search(r" [2-9]$", text) else ""
    return text[: longest - 1 - len(number)].rstrip() + "…" + number


def distinct(names: Sequence[str], spare: Sequence[str], longest: int) -> tuple[str, ...]:
    """Make names fit to show: an empty one takes its seat's `spare`, and a repeat gets a number."""
    pairs = zip(names, spare, strict=False)
    return numbered(shorten(clean(name), longest) or fallback for name, fallback in pairs)


def numbered(names: Iterable[str]) -> tuple[str, ...]:
    """Return the names with repeats numbered: Ana, Ana 2, Ana 3. Letter case is ignored."""
    taken: dict[str, str] = {}
    for name in names:
        candidate, number = name, 1
        while candidate.casefold() in taken:
            number += 1
            candidate = f"{name} {number}"
        taken[candidate.casefold()] = candidate
    return tuple(taken.values())
