"""The club's standings and scores in words."""

from game.ai.regulars.listing import name_of
from game.club.challenges import Record, Standing
from game.club.daily import DayResult
from game.club.ladder import Ladder
from game.club.queries import Challenge, GameOutcome
from game.storage.formats.series import DAILY_HANDS
from game.text.translator import Translator

NOTHING = "–"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def games_won(words: Translator, record: Record) -> str:
    return words("stats.of", won=record.won, played=record.played) if record.played else NOTHING


def news(words: Translator, standing: Standing, today: DayResult) -> str:
    """Say in a line what is waiting at the club."""
    if challenge := standing.in_progress:
        table = words(
            "ladder.live", table=challenge.table, wins=challenge.wins, losses=challenge.losses
        )
    elif standing.highest_won == standing.ladder.top:
        table = words("ladder.yours")
    else:
        table = words("ladder.waiting", table=standing.next_table)
    return table if today.attempt else f"{table}  ·  {words('club.new_deal')}"


def state_of_challenge(words: Translator, ladder: Ladder, challenge: Challenge) -> str:
    if ladder.is_won(challenge):
        return words("ladder.won_top" if challenge.table == ladder.top else "ladder.won")
    if ladder.is_lost(challenge):
        return words("ladder.lost")
    so_far = words("ladder.so_far", wins=challenge.wins, losses=challenge.losses)
    is_void = challenge.games[-1].outcome == GameOutcome.VOID
    return f"{words('ladder.void')} {so_far}" if is_void else so_far


def score_of_day(result: DayResult) -> str:
    """Write a day's accuracy or, with its sign, the points that an earlier day was scored by."""
    assert result.score is not None, "the day has no score"
    return signed(result.score) if result.is_by_result else str(result.score)


def state_of_day(words: Translator, result: DayResult) -> str:
    if result.attempt is None:
        return words("daily.note")
    if result.score is not None:
        return words("daily.scored", score=score_of_day(result))
    return words("daily.begun", done=len(result.attempt.margins), hands=DAILY_HANDS)


def result_line(words: Translator, result: DayResult) -> str:
    """Return a line to send to a friend, which gives away no tile."""
    if found := result.accuracy:
        date, name = result.day, name_of(found.regular)
        return words("daily.accuracy_line", date=date, year=date.year, score=found.score, name=name)
    score, hands = signed(sum(result.gains)), ", ".join(map(signed, result.gains))
    return words("daily.line", date=result.day, year=result.day.year, score=score, hands=hands)
