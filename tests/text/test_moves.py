"""Moves in words."""

from game.engine.actions import Play
from game.engine.variants.longana import Longana
from game.text.moves import zone_guide
from game.text.translator import Translator
from tests.support.games import NAMES, random_hand


def turns(rules, hands):
    for seed in range(hands):
        yield from (match for match in random_hand(rules, seed) if match.turn is not None)


def test_the_zone_guide_agrees_with_the_engine_and_has_each_answer():
    words, said = Translator("en", NAMES), set()
    for match in turns(Longana(), 6):
        view = match.view(match.turn)
        for tile in view.rack if view.position.turns else ():
            for zone in range(4):
                allowed, reason = zone_guide(words, view.position, view.seat, tile, zone)
                assert (
                    allowed == (view.refusal(Play(tile, zone)) is None) == reason.startswith("Yes")
                )
                said.add(reason.split()[-1] if not reason[-1].isdigit() else "number")
    assert said == {"own", "open", "anywhere", "closed", "first", "number"}
