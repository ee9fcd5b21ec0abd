"""Players' names, made safe to show. A save keeps them as they were written."""

import unicodedata
from collections.abc import Sequence

LONGEST_NAME = 24


def showable(character: str) -> bool:
    """False for controls, zero-width marks and the like, which crash fonts or drive terminals."""
    selector = "\ufe00" <= character <= "\ufe0f"
    return character.isprintable() and not selector


def clean(text: str) -> str:
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(filter(showable, spaced)).strip()


def shorten(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1].rstrip() + "…"


def distinct(names: Sequence[str], spare: Sequence[str], longest: int) -> tuple[str, ...]:
    """Names fit to show: an empty one takes its seat's `spare`, and a repeat gets a number."""
    shown: list[str] = []
    for name, fallback in zip(names, spare, strict=False):
        base = candidate = shorten(clean(name), longest) or fallback
        number = 1
        while candidate in shown:
            number += 1
            candidate = f"{base} {number}"
        shown.append(candidate)
    return tuple(shown)
