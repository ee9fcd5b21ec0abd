"""When the moves that nobody makes by hand are made."""

from game.play.session import Session
from game.storage.formats.preferences import ComputerPace, Preferences

# Seconds of stillness first. The same for every computer move, so the wait gives nothing away.
THINKING: dict[ComputerPace, float] = {"relaxed": 1.8, "normal": 0.9, "brisk": 0.55}
# A seat plans to be ready this long before its move is due.
TO_SPARE = 0.2
# Long enough to read why you have to pass.
FORCED_PASS: dict[ComputerPace, float] = {"relaxed": 3.6, "normal": 2.4, "brisk": 1.5}


def due(session: Session, preferences: Preferences, still_since: float) -> float | None:
    """When the game next moves by itself, or None if it is waiting for a person."""
    seat = session.to_act
    if session.first_look_for is not None:
        return None
    if session.must_pass and preferences.passing == "automatic":
        return still_since + FORCED_PASS[preferences.pace]
    if seat is None or seat in session.setup.humans:
        return None
    return still_since + THINKING[preferences.pace]


def keep_going(session: Session, preferences: Preferences, still_since: float, now: float) -> None:
    session.ask(seconds := THINKING[preferences.pace] - TO_SPARE)
    when = due(session, preferences, still_since)
    if when is not None and now >= when:
        session.step()
        session.ask(seconds)  # thinking overlaps the move's animation
