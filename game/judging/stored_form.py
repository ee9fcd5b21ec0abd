"""The judge's questions as keys, and its answers as JSON, for the database."""

import hashlib
import json
from typing import Any

from game.ai.difference import Difference
from game.coach.advice import Advice, DealWorth, RatedMove
from game.coach.facts import Fact
from game.coach.reasons import Reason
from game.engine.actions import Play
from game.engine.notation import parse_move, parse_tile
from game.engine.position import Position
from game.engine.tiles import Tile
from game.judging.questions import FinishedDeal, Judged, Worths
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
    reason = answer.advice.reason
    return json.dumps({"moves": moves, "reason": reason and _write_reason(reason)})


def read_answer(question: Decision | FinishedDeal, text: str) -> Judged | Worths | None:
    """Read a stored answer. Return None if it makes no sense, and must be worked out again."""
    try:
        stored = json.loads(text)
        if isinstance(question, FinishedDeal):
            return tuple(DealWorth(*map(float, side)) for side in stored) or None
        moves = (RatedMove(_play(play), *map(float, rest)) for play, *rest in stored["moves"])
        reason = _read_reason(stored["reason"]) if stored["reason"] else None
        advice = Advice(question.view, tuple(moves), reason)
        advice.of(question.played)
    except (ValueError, KeyError, TypeError, AttributeError, StopIteration):
        return None
    return Judged(question.step, question.played, advice)


def _start_of(position: Position) -> object:
    rules, opening = position.rules, position.opening
    how_it_opens = (opening.why, opening.lead, opening.shown, opening.without_double)
    return rules.game, rules.seats, rules.house_rules(), position.opener, how_it_opens


def _write_reason(reason: Reason) -> dict[str, Any]:
    written = {"other": str(reason.other), "cause": reason.cause, "maxim": reason.broken_maxim}
    if reason.fact is None:
        return written
    blanks = reason.fact.blanks.items()
    plain = {name: str(value) if isinstance(value, Tile) else value for name, value in blanks}
    return written | {"fact": (reason.fact.kind, plain)}


def _read_reason(stored: dict[str, Any]) -> Reason:
    fact = None
    if "fact" in stored:
        kind, plain = stored["fact"]
        tiles = {name: parse_tile(value) for name, value in plain.items() if isinstance(value, str)}
        fact = Fact(kind, plain | tiles)
    cause = Difference(*stored["cause"]) if stored["cause"] else None
    return Reason(_play(stored["other"]), cause, fact, stored["maxim"])


def _play(text: str) -> Play:
    if isinstance(move := parse_move(text), Play):
        return move
    raise ValueError(f"not a tile to lay: {text!r}")
