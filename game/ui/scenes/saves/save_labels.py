"""The words that describe a saved game, on the main menu and in the list."""

from game.saves.saved_games import SavedGameEntry
from game.storage.formats.series import DailyGame
from game.text import narration
from game.text.translator import Translator
from game.ui.players import Players


def standing_of(game: SavedGameEntry, words: Translator) -> str:
    """Say which game it is, and how far it has got."""
    if isinstance(game.club, DailyGame):
        name = words("daily.of", date=game.club.day)
    else:
        name = words(f"game.{game.setup.rules.game}")
        name = words("ladder.saved", game=name) if game.club else name
    key = "menu.over" if game.over else "menu.standing"
    return words(key, game=name, hand=game.hand)


def score_of(game: SavedGameEntry, words: Translator) -> str:
    names = narration.side_names(Players(words.language, game.setup).words, game.setup.rules, 16)
    return ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))
