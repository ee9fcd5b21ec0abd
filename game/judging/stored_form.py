"""The judge's questions as keys, and its answers as JSON, for the database."""

import hashlib
import json
from typing import Any

from game.coach.advice import Advice, DealWorth, RatedMove
from game.engine.actions import Play
from game.engine.notation import parse_move
from game.engine.position import Position
from game.judging.questions import NO_ONE_CAUSE, FinishedDeal, Judged, Worths
from game.play.replay import Decision


def key_of(question: Decision | FinishedDeal) -> str:
    """Return a digest of all that the answer depends on.

    The digest of a choice has only what its seat could see.
    """
    if isinstance(question, FinishedDeal):
        facts: list[object] = [_start_of(question.position), question.deal]
    else:
        view = question.view
        hands = [
            (_start_of(hand), [str(turn.move) for turn in hand.turns])
            for hand in (*view.finished, view.position)
        ]
        left = [result.left for result in view.results]
        facts = [hands, left, view.scores, view.seat, view.rack, str(question.played)]
    return digest(facts)


def digest(facts: object) -> str:
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:24]


def write_answer(answer: Judged | Worths) -> str:
    if not isinstance(answer, Judged):
        return json.dumps(answer)
    moves = [(str(play), *figures) for play, *figures in answer.advice.moves]
    return json.dumps({"moves": moves, "kind": answer.kind})


def read_answer(question: Decision | FinishedDeal, text: str) -> Judged | Worths | None:
    """Read a stored answer. Return None if it makes no sense, and must be worked out again."""
    try:
        stored = json.loads(text)
        if isinstance(question, FinishedDeal):
            return tuple(DealWorth(*map(float, side)) for side in stored) or None
        moves = (RatedMove(_play(play), *map(float, rest)) for play, *rest in stored["moves"])
        advice = Advice(question.view, tuple(moves))
        kind = _kind(stored) if advice.of(question.played).is_worse else NO_ONE_CAUSE
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration):
        return None
    return Judged(question.step, question.played, advice, kind)


def _start_of(position: Position) -> object:
    rules, opening = position.rules, position.opening
    how_it_opens = (opening.why, opening.lead, opening.shown, opening.without_double)
    return rules.game, rules.seats, rules.house_rules(), position.opener, how_it_opens


def _kind(stored: dict[str, Any]) -> str:
    """Return the kind of a mistake. Earlier releases stored it within a whole reason."""
    cause = (stored.get("reason") or {}).get("cause")
    return str(cause[0] if cause else stored.get("kind", NO_ONE_CAUSE))


def _play(text: str) -> Play:
    if isinstance(move := parse_move(text), Play):
        return move
    raise ValueError(f"not a tile to lay: {text!r}")
