"""How each player looks. It follows from the public position, so a face tells no tile."""

from game.engine.actions import Pass, Play
from game.layout.chairs import Chair
from game.ui.paint.portraits import Expression, Gaze
from game.ui.paint.sitters import Mood
from game.ui.table.snapshot import Snapshot

_TOWARD_THE_TABLE = {Chair.LEFT: Gaze.RIGHT, Chair.RIGHT: Gaze.LEFT}
_IN_FRONT = 3  # tile units to either side of the salida


def moods_in(chair: Chair) -> list[Mood]:
    """Return every mood that someone in this chair can have."""
    if chair in _TOWARD_THE_TABLE:
        return [Mood(expression, _TOWARD_THE_TABLE[chair]) for expression in Expression]
    return [*map(Mood, Expression), Mood(gaze=Gaze.LEFT), Mood(gaze=Gaze.RIGHT)]


def mood_of(snapshot: Snapshot, seat: int) -> Mood:
    expression, chair = _expression(snapshot, seat), snapshot.chairs[seat]
    if chair in _TOWARD_THE_TABLE:
        return Mood(expression, _TOWARD_THE_TABLE[chair])
    return Mood(
        expression, _toward_the_play(snapshot) if expression is Expression.CALM else Gaze.AHEAD
    )


def _expression(snapshot: Snapshot, seat: int) -> Expression:
    """Gloat or wince at a result or a pass, and otherwise think or watch."""
    rules, turns = snapshot.view.rules, snapshot.view.position.turns
    if result := snapshot.decided:
        if result.winner is None:
            return Expression.DISMAYED
        if result.winner == seat:
            return Expression.LAUGHING
        return Expression.PLEASED if result.winner in rules.team_of(seat) else Expression.DISMAYED
    if snapshot.view.result:
        return Expression.CALM if snapshot.arriving else Expression.THINKING
    if len(turns) > 1 and turns[-1].move == Pass():
        (blocker, move), passer = turns[-2], turns[-1].seat
        if passer in rules.team_of(seat):
            return Expression.DISMAYED
        if isinstance(move, Play) and blocker == seat:
            return Expression.LAUGHING
        if rules.has_partners and seat != snapshot.turn:
            return Expression.PLEASED
    return Expression.THINKING if seat == snapshot.turn else Expression.CALM


def _toward_the_play(snapshot: Snapshot) -> Gaze:
    laid = snapshot.view.position.laid
    x = snapshot.layout.laid[laid[-1]].centre.x if laid else 0
    return Gaze.AHEAD if abs(x) < _IN_FRONT else Gaze.LEFT if x < 0 else Gaze.RIGHT
