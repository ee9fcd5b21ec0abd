"""The conditions that the club's games are played under."""

from functools import partial

from game.club.daily_deals import deal_next_of_day
from game.play.session import FREE_PLAY, Conditions
from game.storage.formats.series import ClubGame, DailyGame


def conditions_of(game: ClubGame | None) -> Conditions:
    """Allow no aids in a club game. Everyone meets a day's deal with the same tiles and replies."""
    if isinstance(game, DailyGame):
        deals = partial(deal_next_of_day, day=game.day)
        return Conditions(allows_aids=False, fixed_deals=deals, fixed_seed=game.day.isoformat())
    return Conditions(allows_aids=False) if game else FREE_PLAY
