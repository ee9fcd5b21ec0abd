"""The coach's reasons and reads, in words."""

from collections.abc import Iterable, Sequence

from game.coach.advice import Grade
from game.coach.causes import who_passes
from game.coach.facts import Fact
from game.coach.planning import departs_from_plan
from game.coach.reads import Read
from game.coach.reasons import Explanation
from game.engine.actions import Play
from game.engine.position import Position
from game.engine.tiles import Rack, doubles
from game.engine.view import View
from game.text.moves import move
from game.text.translator import Translator


def why(words: Translator, told: Explanation) -> str:
    """Give the reason for the best move: something to see at the table, and what follows from it.

    For a close call, it says what each of the two moves is good for.
    """
    view, best, other = told.advice.view, told.advice.best, told.other
    if other is None:
        return words("why.only")
    if told.fact is None or told.fact.kind == "out":
        return words("why.out" if told.fact else "why.either")
    sentences = [_fact(words, view, told.fact, best, other)]
    is_off_plan = departs_from_plan(view, best) == other
    if told.grade is Grade.WORSE:
        sentences += [_what_follows(words, told), words("why.beats_plan") if is_off_plan else ""]
    elif told.other_fact:
        sentences.append(_fact(words, view, told.other_fact, other, best, is_plans=is_off_plan))
    return " ".join(filter(None, sentences))


def figures(words: Translator, told: Explanation) -> str:
    """Give the figures behind a reason and any maxim that it outweighs, or "" if it has neither."""
    view, cause, sentences = told.advice.view, told.cause, []
    if cause and told.other:
        best = name_of(words, view, told.advice.best, told.other)
        moves = {"move": best, "rival": name_of(words, view, told.other, told.advice.best)}
        if cause.kind == "pips_left":
            said = words("cause.pips", best=round(cause.best), other=round(cause.other), **moves)
        else:
            what = words(f"cause.{_kind(told)}", who=who_passes(view, cause.kind))
            chances = {"best": f"{cause.best:.0%}", "other": f"{cause.other:.0%}"}
            said = words("cause.chances", what=what, **moves, **chances)
        sentences.append(said)
    if told.broken_maxim and told.grade is Grade.WORSE:
        maxim = words(f"maxim.{told.broken_maxim.replace(' ', '_')}")
        sentences.append(words("maxim.broken", maxim=maxim))
    return " ".join(sentences)


def read_text(words: Translator, position: Position, read: Read) -> str:
    """Say what a play gives away: "Toño covered the 4 and left the 9 showing, so probably…"."""
    key = "read.holds" if read.holds else "read.lacks"
    return words(key, seen=_what_was_seen(words, position, read), number=read.number)


def clue(words: Translator, told: Explanation) -> str:
    """Give the read that bears on a move, less what its reason has said already, or else ""."""
    position, read = told.advice.view.position, told.read
    if read is None:
        return ""
    if any(fact and fact.read == read for fact in (told.fact, told.other_fact)):
        return words("read.clue", seen=_what_was_seen(words, position, read))
    return read_text(words, position, read)


def reads_by_seat(words: Translator, position: Position, found: Sequence[Read]) -> tuple[str, ...]:
    """Return each seat's most telling read in words, or "" for a seat that has none."""
    first = {read.seat: read for read in reversed(found)}
    seats = range(position.rules.seats)
    return tuple(read_text(words, position, first[n]) if n in first else "" for n in seats)


def lit_tiles(position: Position, found: Iterable[Read | None]) -> tuple[str, ...]:
    """Return the tiles of the plays behind these reads, named as a table's `rings` are."""
    return tuple(dict.fromkeys(str(read.play_in(position).tile) for read in found if read))


def read_outcome(words: Translator, read: Read, rack: Rack) -> str:
    """Say whether a read was true of the rack that its seat really had."""
    held, was = read.tiles_in(rack), "right" if read.is_true_of(rack) else "wrong"
    return words(f"read.{was}_{'held' if held else 'none'}", seat=read.seat, tiles=held)


def name_of(words: Translator, view: View, play: Play, rival: Play) -> str:
    """Name a move by its tile alone, unless its rival lays the same one."""
    if play.tile == rival.tile:
        return move(words, view.position, play)
    return words("move.lead", tile=play.tile)


def _what_was_seen(words: Translator, position: Position, read: Read) -> str:
    play, ends = read.play_in(position), position.boards[read.step].ends
    left = next((end for arm, end in enumerate(ends) if arm != play.arm), None)
    return words(f"read.{read.tell}", seat=read.seat, number=read.number, tile=play.tile, left=left)


def _fact(
    words: Translator, view: View, fact: Fact, play: Play, rival: Play, *, is_plans: bool = False
) -> str:
    name = name_of(words, view, play, rival)
    kind = "plans_string" if is_plans and fact.kind == "string" else fact.kind
    return words.sentence(words(f"why.{kind}", move=name, **fact.blanks))


def _what_follows(words: Translator, told: Explanation) -> str:
    assert told.fact is not None, "nothing can follow from nothing"
    if told.fact.kind == "shuts_out":
        return words("so.must_pass", who=told.fact.blanks["seat"])
    if told.cause is None:
        return ""
    return words(f"so.{_kind(told)}", who=who_passes(told.advice.view, told.cause.kind))


def _kind(told: Explanation) -> str:
    """Return the kind of the cause, as it is put in this game and with this rack."""
    assert told.cause is not None, "there is no cause"
    view, kind = told.advice.view, told.cause.kind
    if kind == "double_dies" and doubles(view.rack) == [told.advice.best.tile]:
        return "that_double_dies"
    if kind == "i_pass" and view.rules.zone_of(0) is not None:
        return "i_open_my_zone"
    return "i_go_out" if kind == "we_go_out" and not view.rules.has_partners else kind
