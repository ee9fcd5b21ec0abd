"""The rules in words."""

import pytest

from game.engine.variants import GAMES
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.text import rulebook
from game.text.translator import Translator


@pytest.mark.parametrize("usual", [Cuban(first_opener="gorda"), Longana()], ids=GAMES)
def test_every_house_rule_changes_the_rules_page(usual):
    for rule, values in usual.choices.items():
        values = [value for value in values if value != "highest-double"]
        pages = {
            str(rulebook.parts(Translator("en"), usual.with_house_rules({rule: v}))) for v in values
        }
        assert len(pages) == len(values), rule


def test_a_drawn_hand_is_not_mentioned_where_the_salida_rotates():
    rules = Cuban(next_opener="rotate", after_draw="next")
    assert "nobody wins" not in rulebook.parts(Translator("en"), rules)["salida"]
