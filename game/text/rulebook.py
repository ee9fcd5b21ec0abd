"""The rules of a game in a few short parts, as a table with its house rules plays them."""

from collections.abc import Callable

from game.engine.rules import Rules, RuleValue
from game.engine.variants.cuban import DRAWS, Cuban
from game.engine.variants.longana import Longana
from game.text.translator import Translator

RulebookParts = dict[str, list[str]]  # sentences, by the name of their heading under `book`


def parts(words: Translator, rules: Rules) -> dict[str, str]:
    """Return the text of each part, by the name of its heading under `book`."""
    write = _RULEBOOKS.get(rules.game, _in_one_part)
    return {name: " ".join(sentences) for name, sentences in write(words, rules).items()}


def rule_key(rule: str, value: RuleValue) -> str:
    """Return the key of the phrase that names this value of a house rule.

    With `_note` added, it is the key of the phrase that explains it.
    """
    return f"rule.{rule}.{str(value).lower()}"


def _in_one_part(words: Translator, rules: Rules) -> RulebookParts:
    """Return the rules of a game with no rulebook here, from `book.GAME` and `book.GAME_text`."""
    return {rules.game: [words(f"book.{rules.game}_text"), _target(words, rules)]}


def _cuban(words: Translator, rules: Rules) -> RulebookParts:
    house = rules.house_rules() | _simplest_equivalents(rules)

    def note(rule: str) -> str:
        return _note(words, rule, house[rule])

    def note_if_on(rule: str) -> list[str]:
        return [note(rule)] if house[rule] else []

    def note_if_off(rule: str) -> list[str]:
        return [] if house[rule] else [note(rule)]

    later_openers = [note("next_opener")]
    if house["next_opener"] != "rotate":
        later_openers.append(note("after_draw"))
    capicua = [note("capicua"), *note_if_on("capicua_strict"), *note_if_off("capicua_doubles")]
    who_wins_a_tranca = note("tranca_count") if rules.has_partners else words("book.lightest")
    return {
        "deal": [note("highest"), note("teams"), *note_if_on("five_doubles")],
        "salida": [note("first_opener"), note("must_lead_double"), *later_openers],
        "matching": [words("book.matching_text")],
        "domino": [words("book.domino_text"), *capicua],
        "tranca": [words("book.tranca_text"), who_wins_a_tranca, note("tranca_tie")],
        "score": [
            note("score"),
            *note_if_on("salida_bonus"),
            _target(words, rules),
            note("pollona"),
        ],
    }


def _simplest_equivalents(rules: Rules) -> dict[str, RuleValue]:
    """Return simpler values for the Cuban house rules that come to the same at this table.

    Some do when there are no partners, or no tiles asleep.
    """
    house = rules.house_rules()
    simpler: dict[str, RuleValue] = {}
    if house["first_opener"] in DRAWS:
        simpler["must_lead_double"] = False
        if not rules.has_partners:
            simpler["first_opener"] = "draw"
    elif not rules.asleep:
        simpler["first_opener"] = "highest-double"
    if not rules.has_partners and house["next_opener"] == "winning-team":
        simpler["next_opener"] = "winner"
    return simpler


def _longana(words: Translator, rules: Rules) -> RulebookParts:
    fixed = ("opening", "zone", "passing", "doubles", "first")
    blocked = _note(words, "blocked", rules.house_rules()["blocked"])
    ending = [words("book.ending_text"), blocked, words("book.our_ruling"), _target(words, rules)]
    return {name: [words(f"book.{name}_text")] for name in fixed} | {"ending": ending}


def _note(words: Translator, rule: str, value: RuleValue) -> str:
    return words(f"{rule_key(rule, value)}_note")


def _target(words: Translator, rules: Rules) -> str:
    return words("book.target", count=rules.target)


_RULEBOOKS: dict[str, Callable[[Translator, Rules], RulebookParts]] = {
    Cuban.game: _cuban,
    Longana.game: _longana,
}
