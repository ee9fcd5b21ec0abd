"""The reason for a best move, in words."""

from game.coach.advice import Advice
from game.coach.reasons import Reason
from game.engine.tiles import doubles
from game.text.moves import move
from game.text.translator import Translator

# For the kinds of consequence that are about another seat: its place after the mover.
_WHO_PASSES = {"next_passes": 1, "partner_passes": 2, "previous_passes": -1}


def why(words: Translator, advice: Advice) -> str:
    """Explain the best move in a few sentences.

    They give the fact to notice at the table, what follows from it, and any maxim that it
    outweighs.
    """
    if (reason := advice.reason) is None:
        return words("why.only" if len(advice.moves) == 1 else f"why.{advice.runner_up}")
    sentences = [_consequence(words, advice, reason)]
    if reason.fact:
        sentences.insert(0, words(f"why.{reason.fact.kind}", **reason.fact.blanks))
    if reason.broken_maxim:
        maxim = words(f"maxim.{reason.broken_maxim.replace(' ', '_')}")
        sentences.append(words("maxim.broken", maxim=maxim))
    return " ".join(sentences)


def _consequence(words: Translator, advice: Advice, reason: Reason) -> str:
    view, cause = advice.view, reason.cause
    assert view.seat is not None, "a spectator has no moves"
    other = words("move.lead", tile=reason.other.tile)
    if reason.other.tile == advice.best.tile:
        other = move(words, view.position, reason.other)
    if cause is None:
        return words("cause.none", move=other)
    if cause.kind == "pips_left":
        return words("cause.pips", best=round(cause.best), other=round(cause.other), move=other)
    chances = {"best": f"{cause.best:.0%}", "other": f"{cause.other:.0%}"}
    only_double = cause.kind == "double_dies" and list(doubles(view.rack)) == [advice.best.tile]
    if only_double or cause.kind == "that_double_dies":
        return words("cause.keep_the_double", tile=advice.best.tile, move=other, **chances)
    kind = cause.kind
    if kind == "i_pass" and view.rules.zone_of(view.seat) is not None:
        kind = "i_open_my_zone"
    elif kind == "we_go_out" and not view.rules.has_partners:
        kind = "i_go_out"
    who = (view.seat + _WHO_PASSES.get(kind, 0)) % view.rules.seats
    return words("cause.chances", what=words(f"cause.{kind}", who=who), move=other, **chances)
