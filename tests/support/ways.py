"""The ways from Home to the places that many tests go to, which `Driver.click` knows by name."""

from game.engine.variants import GAMES

_WAYS = {
    "saved games": ("menu.record", "record.games"),
    "figures": ("menu.record", "record.figures"),
    "rules": ("menu.learn", "menu.rules"),
}


def presses(key):
    """The phrases of the buttons on the way with that name, or else the phrase itself."""
    verb, _, game = key.partition(" ")
    if game in GAMES:
        page = {
            "deal": "menu.play",
            "set-up": "menu.play",
            "learn": "menu.learn",
            "club": "club.title",
        }
        return page[verb], f"game.{game}", *(["setup.deal"] if verb == "deal" else [])
    return _WAYS.get(key, (key,))
