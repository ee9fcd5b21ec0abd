"""How a file of the first release differs when it is written again today."""

from dataclasses import asdict

# Each Cuban rule added since, with its usual value, after the rule that is written before it.
_LATER_RULES = {
    b'"next_opener": "winner", ': b'"after_draw": "same", ',
    b'"score": "opponents", ': b'"salida_bonus": 0, ',
    b'"capicua_strict": false, ': b'"capicua_doubles": true, ',
}


def with_later_rules(released):
    for before, added in _LATER_RULES.items():
        released = released.replace(before, before + added)
    return released


def without_ids(document):
    """A save or the settings, without the keys that came with people's ids."""
    later = ("person", "people", "computers", "counts_from", "played_at")
    if isinstance(document, dict):
        return {key: without_ids(value) for key, value in document.items() if key not in later}
    return [without_ids(each) for each in document] if isinstance(document, list) else document


def write_record(record):
    """A game's statistics, as the first release wrote them."""
    return {"format": "doble-nueve-record", "version": 1, **asdict(record)}
