"""Writing each hand's result to the statistics as it ends."""

from game.engine.events import Events, HandEnded
from game.play.session import Session
from game.profile.autosave import Autosave
from game.profile.statistics import Statistics
from game.storage.formats.save import SavedGame
from game.storage.formats.statistics import GameRecord, GameStatistic, HandStatistic


class StatisticsRecorder:
    """A session's listener that keeps its game's record, which has the same name as its save."""

    def __init__(self, session: Session, autosave: Autosave, statistics: Statistics) -> None:
        self._session, self._autosave, self._statistics = session, autosave, statistics

    def __call__(self, events: Events) -> None:
        setup = self._session.setup
        if setup.humans and any(isinstance(event, HandEnded) for event in events):
            record = self._statistics.record(
                self._autosave.claim_file().path.name, setup.rules.game
            )
            record.change(lambda earlier: _with_last_hand(earlier, self._session.saved))


def _with_last_hand(earlier: GameRecord, saved: SavedGame) -> GameRecord:
    """The record once the hand that has just ended is in it, for the people now seated."""
    setup, match = saved.setup, saved.match
    rules, number, hand, game = setup.rules, len(match.hands), match.last_result, match.result
    assert hand is not None, "no hand has just ended"
    hands = [line for line in earlier.hands if line.hand != number]
    result = []
    for seat in setup.humans:
        name, won = setup.names[seat], hand.winner in rules.team_of(seat)
        hands.append(HandStatistic(name, number, won, hand.capicua and hand.winner == seat))
        if game:
            against = sorted({setup.seats[other].player for other in rules.opponents_of(seat)})
            won_game = game.side == rules.side_of(seat)  # by a bonus, even if the hand was lost
            result.append(GameStatistic(name, won_game, game.pollona, tuple(against)))
    return GameRecord(rules.game, saved.assisted, tuple(hands), tuple(result))
