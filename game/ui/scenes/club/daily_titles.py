"""The titles of a table at which a day's deal is played or reviewed."""

from dataclasses import replace

from game.storage.formats.series import DAILY_HANDS
from game.text.translator import Translator
from game.ui.table.state import TableState


def with_daily_titles(state: TableState, words: Translator) -> TableState:
    subtitle = words("daily.hand_of", number=state.view.hand_number, hands=DAILY_HANDS)
    return replace(state, title=words("daily.short"), subtitle=subtitle)
