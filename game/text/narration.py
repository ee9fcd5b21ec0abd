"""What happened in a hand, in words."""

from typing import assert_never

from game.engine import events
from game.engine.actions import Pass, Turn
from game.engine.opening import Opening
from game.engine.outcome import GameResult, HandResult, Verdict
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.tiles import Rack, weight
from game.text.names import shorten
from game.text.translator import Translator


def tell(words: Translator, rules: Rules, event: events.Event) -> str:
    """One event, as a sentence."""
    match event:
        case events.DrewForOpening(_, seat):
            return words("event.drew", seat=seat)
        case events.ThrownIn(reason):
            return words(f"event.thrown_in.{reason}")
        case events.Dealt(number):
            return words("event.dealt", number=number)
        case events.Opens(seat, opening):
            return who_opens(words, seat, opening)
        case events.Played(seat, tile, None):
            return words("event.led", seat=seat, tile=tile)
        case events.Played(seat, tile, arm):
            owner = None if arm is None else rules.owner_of(arm)
            if owner is None or owner == seat:
                return words("event.played", seat=seat, tile=tile)
            key = "event.visited_yours" if owner == words.you else "event.visited"
            return words(key, seat=seat, tile=tile, owner=owner)
        case events.Passed(seat):
            return words("event.passed", seat=seat)
        case events.ZoneOpened(seat):
            return words("event.zone_opened", seat=seat)
        case events.ZoneClosed(seat):
            return words("event.zone_closed", seat=seat)
        case events.HandEnded(result):
            return verdict(words, result)
        case events.GameWon(result):
            return game_won(words, rules, result)
    assert_never(event)


def who_opens(words: Translator, seat: int, opening: Opening) -> str:
    skipped = opening.without_double
    if skipped == (words.you,):
        return words("opens.you_have_no_double", seat=seat)
    key = f"opens.{opening.why}"
    return words(key, seat=seat, tile=opening.shown, seats=skipped, count=len(skipped))


def hand_so_far(words: Translator, position: Position, last: int = 0) -> list[tuple[int, str]]:
    """The hand's public history, or its `last` few lines, each with the seat it is about."""
    if position.opener is None:
        return []
    lines = [(position.opener, who_opens(words, position.opener, position.opening))]
    turns = position.turns[-last:]
    lines += [(turn.seat, tell(words, position.rules, _event(turn))) for turn in turns]
    return lines[-last:]


def ending(result: HandResult) -> str:
    """The name of the hand's ending under `word`: "domino", "capicua" or "tranca"."""
    return "capicua" if result.capicua else result.end.value


def headline(words: Translator, result: HandResult) -> str:
    return words(f"word.{ending(result)}.said")


def verdict(words: Translator, result: HandResult) -> str:
    """Why the hand went as it did, with the counts that decided it."""
    if result.verdict in (Verdict.WENT_OUT, Verdict.VOID):
        key = "verdict.capicua" if result.capicua else f"verdict.{result.verdict}"
        return words(key, seat=result.winner)
    best, second = (result.weight_of(group) for group in result.weighed[:2])
    tied = [seat for group in result.weighed if result.weight_of(group) == best for seat in group]
    return words(
        f"verdict.{result.verdict}", seat=result.winner, seats=tied, count=best, other=second
    )


def award(words: Translator, rules: Rules, result: HandResult) -> str:
    if result.winner is None:
        return words("count.no_winner" if result.bonus else "count.none")
    return words("count.points", count=result.points, seats=rules.team_of(result.winner))


def bonus(words: Translator, rules: Rules, result: HandResult) -> str:
    """Who gets the salida's bonus, as a sentence. Empty if nobody does."""
    if not result.bonus:
        return ""
    return words("count.bonus", count=result.bonus, seats=rules.team_of(result.opener))


def pad_entries(rules: Rules, result: HandResult) -> list[str]:
    """What is written under each side for one hand: "36", "20+64" with a bonus, or nothing."""
    entries = []
    for side in rules.sides:
        terms = [result.bonus] if result.opener in side else []
        terms += [result.points] if result.winner in side else []
        entries.append("+".join(str(term) for term in terms if term))
    return entries


def net_points(rules: Rules, result: HandResult, seat: int) -> float:
    """What the hand gained that seat's side over the average other side."""
    others = list(rules.points_by_side(result))
    own = others.pop(rules.side_of(seat))
    return own - sum(others) / len(others)


def the_count(words: Translator, result: HandResult) -> str:
    """The points as a sum: "Toño 34 + Ramón 18 = 52". Empty if nobody scores."""
    if len(result.counted) == 1:
        return words("count.single", seat=result.counted[0], count=result.points)
    terms = [f"{words.names[seat]} {weight(result.left[seat])}" for seat in result.counted]
    written = " + ".join(terms)
    if result.multiplier > 1:
        written = f"({written}) × {result.multiplier}"
    return f"{written} = {result.points}" if terms else ""


def rack_sum(rack: Rack) -> str:
    """One rack's pips, tile by tile: "12 + 7 + 9 = 28"."""
    if len(rack) < 2:
        return str(weight(rack))
    return (
        " +\N{NO-BREAK SPACE}".join(str(tile.pips) for tile in rack)
        + f" =\N{NO-BREAK SPACE}{weight(rack)}"
    )


def game_won(words: Translator, rules: Rules, result: GameResult) -> str:
    side = rules.sides[result.side]
    if len(side) == 1:
        return words("game.won", seat=side[0])
    if words.you in side:
        return words("game.won_with", partner=next(seat for seat in side if seat != words.you))
    return words("game.won_by_team", seats=side)


def side_names(words: Translator, rules: Rules, longest: int | None = None) -> list[str]:
    """A heading for each column of the score. Partners share `longest` letters evenly."""
    if words.you is not None and rules.has_partners:
        return [words("pad.us" if words.you in side else "pad.them") for side in rules.sides]
    if longest is None:
        return [words("pad.side", seats=side) for side in rules.sides]
    return [
        "/".join(shorten(words.names[seat], longest // len(side)) for seat in side)
        for side in rules.sides
    ]


def _event(turn: Turn) -> events.Event:
    if isinstance(turn.move, Pass):
        return events.Passed(turn.seat)
    return events.Played(turn.seat, turn.move.tile, turn.move.arm)
