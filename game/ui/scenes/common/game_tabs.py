"""Choosing between the games, each of which is shown by its emblem."""

from collections.abc import Callable, Collection
from functools import partial

from pygame import FRect

from game.engine.variants import GAMES
from game.text.translator import Translator
from game.ui.paint.emblems import draw_emblem
from game.ui.widgets.boxes import column, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_HEIGHT

GAME_TABS_HEIGHT = BUTTON_HEIGHT + 4
_TAB_WIDTH = 270


def add_game_cards(
    controls: Controls, rect: FRect, words: Translator, chosen: str, choose: Callable[[str], None]
) -> None:
    """Add a card for each game, one under another, with a few words on what it is."""
    for game, card in zip(GAMES, column(rect, len(GAMES)), strict=True):
        note = words("setup.in_pairs" if GAMES[game]().has_partners else "setup.each_alone")
        _add_game(controls, card, words, game, chosen, choose, note)


def add_game_tabs(
    controls: Controls,
    rect: FRect,
    words: Translator,
    games: Collection[str],
    chosen: str,
    choose: Callable[[str], None],
) -> None:
    """Add a tab for each of these games, from the left of `rect`."""
    for game, tab in zip(games, row(rect, [_TAB_WIDTH] * len(games), gap=16), strict=True):
        _add_game(controls, tab, words, game, chosen, choose)


def _add_game(
    controls: Controls,
    rect: FRect,
    words: Translator,
    game: str,
    chosen: str,
    choose: Callable[[str], None],
    note: str = "",
) -> None:
    look = ButtonStyle.CHOSEN if game == chosen else ButtonStyle.PLAIN
    label, press, size = words(f"game.{game}"), partial(choose, game), 20 if note else 17
    controls.button(
        label, rect, press, look, size, note, lambda canvas, at: draw_emblem(canvas, game, at)
    )
