"""`doble-nueve players`: the regulars, weakest first."""

import json

from game.ai.regulars.listing import listings
from game.text.translator import Translator


def players(words: Translator, *, as_json: bool) -> int:
    if not as_json:
        print(words("regulars.listed"))
    for listing in listings().values():
        if as_json:
            print(json.dumps(listing._asdict()))
        else:
            style = words(f"player.{listing.player}_note")
            print(f"{listing.player:<10}{listing.name:<10}{listing.points:+5.1f}  {style}")
    return 0
