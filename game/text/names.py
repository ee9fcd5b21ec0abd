"""Players' names, made safe to show. A save keeps them as they were written."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import cycle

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


def abbreviated(names: Sequence[str], longest: int) -> tuple[str, ...]:
    """Shorten names to `longest` letters, keeping the part of each that tells it from the rest.

    So María del Carmen Pérez and María del Carmen López become "María Pérez" and "María López",
    or with less room "M. Pérez" and "M. López", and then "Pérez" and "López".
    """
    return tuple(_told_apart(name, names, longest) for name in names)


def _told_apart(name: str, names: Sequence[str], longest: int) -> str:
    if len(name) <= longest:
        return name
    first, *rest = name.split()
    start = first[: longest - 1].casefold()
    alike = [other for other in names if other != name and other.casefold().startswith(start)]
    if not alike:
        return _first_words(name, longest)
    shared = {word for other in alike for word in other.casefold().split()}
    if first.casefold() not in shared:  # as Maximiliano and Maximiliana
        return first if len(first) <= longest else _without_middle(first, longest)
    telling = next((word for word in rest if word.casefold() not in shared), None)
    if telling is None or telling.isdigit():
        return shorten(name, longest)
    forms = (f"{first} {telling}", f"{first[0]}. {telling}", telling)
    return next((form for form in forms if len(form) <= longest), shorten(telling, longest))


def _first_words(name: str, longest: int) -> str:
    """Return the whole words that fit, not ending on one such as "del", or else cut the first."""
    words = name[: longest + 1].split(" ")[:-1]
    while len(words) > 1 and words[-1].islower():
        words.pop()
    return " ".join(words) or shorten(name, longest)


def _without_middle(word: str, longest: int) -> str:
    end = max(1, longest // 3)
    return f"{word[: longest - 1 - end]}…{word[-end:]}"


def distinct(names: Sequence[str], spare: Sequence[str], longest: int) -> tuple[str, ...]:
    """Make names fit to show: an empty one takes its seat's `spare`, and a repeat gets a number."""
    short = abbreviated([clean(name) for name in names], longest)
    return numbered(name or fallback for name, fallback in zip(short, cycle(spare)))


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
