"""When the moves that nobody makes by hand are made."""

from game.play.session import Session

# Seconds of stillness first. The same for every computer move, so the wait gives nothing away.
THINKING = 0.9
# Long enough to read why you have to pass.
FORCED_PASS = 2.4


def due(session: Session, still_since: float) -> float | None:
    """When the game next moves by itself, or None if it is waiting for a person."""
    seat = session.to_act
    if session.must_pass:
        return still_since + FORCED_PASS
    return None if seat is None or seat in session.setup.humans else still_since + THINKING


def keep_going(session: Session, still_since: float, now: float) -> None:
    session.ask()  # thinking overlaps the last move's animation
    when = due(session, still_since)
    if when is not None and now >= when:
        session.step()
