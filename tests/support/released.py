"""How a file of the first release differs when it is written again today."""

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
