"""The regulars' own turns at the deal of a day, which a person's result is set against."""

from collections.abc import Sequence
from datetime import date

from game.ai.levels import decide
from game.ai.regulars.listing import name_of
from game.club.conditions import conditions_of
from game.club.daily_deals import hosts_of
from game.club.queries import RegularsAttempt
from game.engine.match import Match
from game.engine.notation import parse_move
from game.engine.setup import Regular, Seat, Setup
from game.play.session import Session
from game.storage.formats.save import SavedGame
from game.storage.formats.series import DAILY_RULES, DailyGame


def table_of(day: date, player: Seat) -> Setup:
    return Setup(DAILY_RULES, (player, *(Seat(name_of(host), host) for host in hosts_of(day))))


def contenders_of(day: date) -> list[Regular]:
    """Return those who take the player's seat in turn: all who aren't in the other three."""
    return [regular for regular in Regular if regular not in hosts_of(day)]


def play_day(day: date, regular: Regular) -> RegularsAttempt:
    """Play the day's hands. Each seat decides from its own view, with the seeds a person meets."""
    session = _session(day, regular)
    while not session.is_over:
        session.deal()
        while (seat := session.to_act) is not None:
            player = Regular(session.setup.seats[seat].player)
            session.act(seat, decide(player, session.view(seat), session.move_seed))
    moves = tuple(
        " ".join(str(turn.move) for turn in hand.position.turns)
        for hand in session.saved.match.hands
    )
    return RegularsAttempt(regular, session.saved.margins, moves)


def replayed(day: date, attempt: RegularsAttempt) -> SavedGame:
    """Return the game as the regular played it."""
    session = _session(day, attempt.regular)
    for moves in attempt.moves:
        session.deal()
        for move in moves.split():
            assert session.to_act is not None, "there are moves after the end of the hand"
            session.act(session.to_act, parse_move(move))
    return session.saved


def averages(attempts: Sequence[RegularsAttempt]) -> list[int]:
    """Return each hand's average margin, in whole points so that anyone can check the sum."""
    by_hand = zip(*(attempt.margins for attempt in attempts), strict=True)
    return [round(sum(margins) / len(margins)) for margins in by_hand]


def strongest(attempts: Sequence[RegularsAttempt]) -> RegularsAttempt:
    return max(attempts, key=lambda each: list(Regular).index(each.regular))


def _session(day: date, regular: Regular) -> Session:
    setup = table_of(day, Seat(name_of(regular), regular))
    game = DailyGame(regular, day)
    saved = SavedGame(setup, (Match.new(DAILY_RULES),), club=game)
    return Session(saved, conditions=conditions_of(game))
