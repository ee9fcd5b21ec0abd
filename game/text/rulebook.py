"""The rules in six short parts, as this table plays them."""

from game.engine.rules import Rules
from game.text.translator import Translator


def parts(words: Translator, rules: Rules) -> dict[str, str]:
    """The text of each part, by the name of its heading under `book`."""
    house = rules.house_rules()

    def note(rule: str, value: object = None) -> str:
        return words(f"rule.{rule}.{str(house[rule] if value is None else value).lower()}_note")

    target = words("book.target", count=rules.target)
    if rules.has_zones:
        fixed = ("opening", "zone", "passing", "doubles", "first")
        ending = " ".join((words("book.ending_text"), note("blocked"), target))
        return {name: words(f"book.{name}_text") for name in fixed} | {"ending": ending}

    # Without partners or sleeping tiles, some house rules come to the same as others.
    first = house["first_opener"]
    drawn = first in ("draw", "draw-teams")
    first_note = note("first_opener", first if rules.asleep or drawn else "highest-double")
    alone = not rules.has_partners
    if alone and drawn:
        first_note = note("first_opener", "draw")
    later = "winner" if alone and house["next_opener"] == "winning-team" else None
    said = {
        "deal": (
            note("highest"),
            note("teams"),
            note("five_doubles") * bool(house["five_doubles"]),
        ),
        "salida": (
            first_note,
            note("must_lead_double", False if drawn else None),
            note("next_opener", later),
        ),
        "matching": (words("book.matching_text"),),
        "domino": (
            words("book.domino_text"),
            note("capicua"),
            note("capicua_strict") * bool(house["capicua_strict"]),
        ),
        "tranca": (
            words("book.tranca_text"),
            words("book.lightest") if alone else note("tranca_count"),
            note("tranca_tie"),
        ),
        "score": (note("score"), target, note("pollona")),
    }
    return {name: " ".join(filter(None, sentences)) for name, sentences in said.items()}
