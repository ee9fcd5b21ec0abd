"""What a game's hands add to the statistics of the people seated at it."""

import time

from game.people.results import Report
from game.saves.summary import origin_of
from game.storage.formats.save import SavedGame
from game.storage.formats.statistics import GameRecord, GameStatistic, HandStatistic


def report_of_last_hand(saved: SavedGame, game_id: str) -> Report:
    """For a hand that has just ended."""
    record = record_of(saved, first_hand=len(saved.match.hands))
    return Report(game_id, origin_of(saved), time.time_ns(), record)


def record_of(saved: SavedGame, first_hand: int = 1) -> GameRecord:
    """The finished hands from that one on, and the game's result if it has one."""
    setup, match, rules = saved.setup, saved.match, saved.setup.rules
    hands = tuple(
        HandStatistic(
            setup.names[seat],
            number,
            won=hand.winner in rules.team_of(seat),
            capicua=hand.capicua and hand.winner == seat,
        )
        for number, hand in enumerate(match.results[first_hand - 1 :], first_hand)
        for seat in setup.humans
    )
    result = []
    if game := match.result:
        for seat in setup.humans:
            against = sorted({setup.seats[other].player for other in rules.opponents_of(seat)})
            won = game.side == rules.side_of(seat)  # by a bonus, even if the last hand was lost
            result.append(GameStatistic(setup.names[seat], won, game.pollona, tuple(against)))
    return GameRecord(rules.game, saved.assisted, hands, tuple(result))
