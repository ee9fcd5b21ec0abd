"""The words that describe a saved game, on Home and in the list."""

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


def score_of(game: SavedGameEntry, words: Translator, *, briefly: bool = False) -> str:
    """Say the score. Given `briefly`, it has no names but "Us" and "Them"."""
    if briefly and not (game.setup.rules.has_partners and game.setup.you is not None):
        return "–".join(map(str, game.scores))
    names = narration.side_names(Players(words.language, game.setup).words, game.setup.rules, 16)
    return ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))


def note_on(game: SavedGameEntry, words: Translator) -> str:
    """Say in a short line what Continue would open."""
    return f"{standing_of(game, words)}  ·  {'–'.join(map(str, game.scores))}"
