"""Translation: looking up a phrase in the player's language, and filling in its blanks."""

import json
from collections.abc import Iterable, Mapping, Sequence
from string import Formatter
from typing import Any, Protocol

from game.engine.refusals import Refusal
from game.text.catalog import phrases
from game.text.names import LONGEST_NAME, distinct, shorten, showable

SPARE_NAMES = ("Ana", "Toño", "Caridad", "Ramón")
# Someone who played alone and gave no name was saved as this, in the language then in use.
# They are listed here so that starting the program needn't read every language's phrases.
UNNAMED = frozenset({"You", "Tú"})


class FileTrouble(Protocol):
    """What `game.storage` reports about a file."""

    key: str
    details: Mapping[str, object]
    hand: int | None
    move: int | None
    seat: int | None
    names: tuple[str, ...]
    note: tuple[str, Mapping[str, object]] | None


class Translator(Formatter):
    """Gives phrases in one language, with one table's names.

    The seat `you`, if any, is spoken to rather than about. A phrase may have a `_you` form, used
    when its `seat` is you, and a `_one` form, used when its `count` is 1. The formats that blanks
    may ask for are listed at the top of assets/text/en/general.toml.
    """

    def __init__(
        self,
        language: str,
        names: Sequence[str] = (),
        you: int | None = None,
        longest: int = LONGEST_NAME,
        earlier: Sequence[tuple[int, "Translator"]] = (),
    ) -> None:
        """Take the names, which are cut to `longest` letters within phrases.

        If seats have changed hands, `earlier` has the words for the turns before each change.
        """
        self._earlier = earlier
        self.language = language
        self.you = you
        self._phrases = phrases(language)
        self._said: dict[tuple[str, str], str] = {}
        names = [
            self._phrases["seat.you"] if seat == you and name in UNNAMED else name
            for seat, name in enumerate(names)
        ]
        self.full_names = distinct(names, SPARE_NAMES, LONGEST_NAME)
        self.names = distinct(names, SPARE_NAMES, longest)

    def __call__(self, key: str, /, **args: object) -> str:
        if self.you is not None and args.get("seat") == self.you and f"{key}_you" in self._phrases:
            key += "_you"
        if args.get("count") == 1 and f"{key}_one" in self._phrases:
            key += "_one"
        # The table says the same things on every frame, and formatting them is slow.
        asked = (key, repr(args))
        if asked not in self._said:
            if len(self._said) > 500:
                self._said.clear()
            self._said[asked] = self.vformat(self._phrases[key], (), args)
        return self._said[asked]

    def at_turn(self, turn: int) -> "Translator":
        """Return the words with the names of those who sat there at that turn of the hand."""
        return next((words for until, words in self._earlier if turn < until), self)

    def refusal(self, why: Refusal) -> str:
        return self(f"refusal.{why.reason}", **why.args)

    def file_error(self, error: FileTrouble) -> str:
        """A file's error in words: the place in the file, if there is one, and the cause."""
        cause = Translator(self.language, error.names)(error.key, **error.details)
        if error.note:
            key, blanks = error.note
            cause += f" ({self(key, **blanks)})"
        if error.seat is not None:
            return self("place.seat", number=error.seat, cause=cause)
        if error.hand is None:
            return cause
        place = "place.hand" if error.move is None else "place.move"
        return self(place, hand=error.hand, move=error.move, cause=cause)

    def sentence(self, text: str) -> str:
        """A clause with a capital, unless it starts with a name, which stays as it was typed."""
        return text if text.startswith(self.names) else text[:1].upper() + text[1:]

    def format_field(self, value: Any, format_spec: str) -> str:
        match format_spec:
            case "name":
                return self.names[int(value)]
            case "full":
                return self.full_names[int(value)]
            case "names":
                return self._list("list.and", (self.names[seat] for seat in value))
            case "either":
                return self._list("list.or", (self.names[seat] for seat in value))
            case "numbered":
                return self._list("list.or", (f"{seat} ({self.names[seat]})" for seat in value))
            case "or":
                return self._list("list.or", map(str, value))
            case "each":
                return self._list("list.and", (self("list.number", number=n) for n in value))
            case "any":
                return self._list("list.or", (self("list.any_item", number=n) for n in value))
            case "nor":
                several = (self("list.nor_item", number=number) for number in value)
                return self._list("list.nor", several if len(value) > 1 else map(str, value))
            case "when":
                return self("when", date=value, month=self("months").split()[value.month - 1])
            case "day":
                return self("day", date=value, month=self("months").split()[value.month - 1])
            case "json":
                return _quoted(value)
            case "json_or":
                return self._list("list.or", map(_quoted, value))
            case "whom":
                people = [self.names[seat] for seat in value if seat != self.you]
                if self.you in value:
                    people.insert(0, self("list.you"))
                return self._list("list.and", people)
        return format(value, format_spec)

    def _list(self, key: str, items: Iterable[str]) -> str:
        *rest, last = items
        return self(key, rest=", ".join(rest), last=last) if rest else last


def _quoted(value: object) -> str:
    """A value from a file as JSON, cut short and with unsafe characters escaped."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    written = shorten(json.dumps(value, ensure_ascii=False), 40)
    return "".join(letter if showable(letter) else f"\\u{ord(letter):04x}" for letter in written)
