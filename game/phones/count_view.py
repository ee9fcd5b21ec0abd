"""The count at the end of a hand, as a phone is sent it."""

from game.engine.tiles import weight
from game.engine.view import View
from game.phones.reports import Message
from game.text import narration
from game.text.translator import Translator


def count_message(words: Translator, view: View) -> Message:
    """Describe the last finished hand. Its racks have been turned up for everyone."""
    result, won, rules = view.results[-1], view.game_result, view.rules
    calls = [narration.ending(result), *(["pollona"] if won and won.pollona else [])]
    lines = [
        narration.verdict(words, result),
        narration.the_count(words, result),
        narration.bonus(words, rules, result),
    ]
    racks = [
        {
            "seat": seat,
            "name": words.names[seat],
            "tiles": [[tile.high, tile.low] for tile in rack],
            "pips": weight(rack),
            "counted": seat in result.counted,
        }
        for seat, rack in enumerate(result.left)
    ]
    return {
        "id": f"{len(view.results)} {view.scores}",  # by which a page knows that it has read this
        "call": " ".join(words(f"word.{call}.said") for call in calls),
        "meaning": words(f"word.{calls[-1]}.meaning"),
        "award": narration.award(words, rules, result),
        "won": won and narration.game_won(words, rules, won),
        "lines": [line for line in lines if line],
        "racks": racks,
    }
