"""What happened in a hand, in words."""

from collections.abc import Sequence
from typing import assert_never

from game.engine import events
from game.engine.actions import Pass, Play, Turn
from game.engine.board import Board
from game.engine.opening import Opening
from game.engine.outcome import GameResult, HandResult, Verdict
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.tiles import weight
from game.text.names import abbreviated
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


def hand_so_far(
    words: Translator,
    position: Position,
    last: int = 0,
    *,
    passes: bool = False,
    ends: bool = False,
) -> list[tuple[int, str]]:
    """The hand's public history, or its `last` few lines, each with the seat it is about.

    With `passes` it says what each pass was on, and with `ends` which number each tile covered.
    """
    if position.opener is None:
        return []
    lines = [(position.opener, who_opens(words.at_turn(0), position.opener, position.opening))]
    for number in range(len(position.turns))[-last:]:
        board, turn, then = position.boards[number], position.turns[number], words.at_turn(number)
        if passes if isinstance(turn.move, Pass) else ends:
            lines.append((turn.seat, _in_detail(then, position.rules, board, turn)))
        else:
            lines.append((turn.seat, tell(then, position.rules, _event(turn))))
    return lines[-last:]


def who_laid(words: Translator, position: Position, turn: int) -> str:
    """Who made the play with this index in the hand's turns, and how long ago."""
    seat, move = position.turns[turn]
    ago = len(position.turns) - 1 - turn
    in_round = turn // position.rules.seats + 1
    when = words("memory.ago", round=in_round, count=ago) if ago else words("memory.just_now")
    assert isinstance(move, Play)
    key = "event.led" if move.arm is None else "event.played"
    return f"{words.at_turn(turn)(key, seat=seat, tile=move.tile)}\n{when}"


def passes_of(words: Translator, seat: int, numbers: Sequence[int]) -> str:
    """The numbers that a seat has passed on, as a sentence."""
    return words("memory.passed" if numbers else "memory.no_pass", seat=seat, numbers=numbers)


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
    if result.verdict is Verdict.LIGHTEST_PLAYER and len(tied) > 1:
        key = "verdict.partners_tie_with_you" if words.you in tied else "verdict.partners_tie"
        return words(key, seats=tied, count=best)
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


def tranca_margin(rules: Rules, result: HandResult) -> int | None:
    """Return by how many pips the winners were lighter, if that is what won the hand."""
    if result.verdict not in (Verdict.LIGHTEST_PLAYER, Verdict.LIGHTEST_TEAM):
        return None
    lightest, *rest = result.weighed
    beaten = next(group for group in rest if group[0] in rules.opponents_of(lightest[0]))
    return result.weight_of(beaten) - result.weight_of(lightest)


def last_round(position: Position) -> list[int]:
    """Return the indices of the turns since the seat on turn's last, and that too if a pass."""
    turns, seats = position.turns, position.rules.seats
    return [
        index
        for index in range(max(0, len(turns) - seats), len(turns))
        if index > len(turns) - seats or isinstance(turns[index].move, Pass)
    ]


def numbers_passed_on(rules: Rules, before: Board, seat: int) -> tuple[int, ...]:
    """Return what a pass on this board was on. With a zone, that is the number that it shows."""
    zone = rules.zone_of(seat)
    return before.numbers if zone is None else (before.ends[zone],)


def in_brief(words: Translator, position: Position, turn: int, *, passes: bool) -> str:
    """Put a turn into two or three words, to lie beside its player: "laid 7-3"."""
    seat, move = position.turns[turn]
    if isinstance(move, Play):
        return words("slip.laid", tile=move.tile)
    if not passes:
        return words("slip.passed")
    numbers = numbers_passed_on(position.rules, position.boards[turn], seat)
    return words("slip.passed_on", numbers=", ".join(map(str, numbers)), count=len(numbers))


def zone_state(words: Translator, board: Board, zone: int) -> str:
    """Say what a zone takes from anyone but its owner."""
    if zone not in board.open_zones:
        return words("zone.closed")
    ahead = board.ahead_of(zone)
    return words("zone.open_after", seat=ahead[-1]) if ahead else words("zone.open")


def game_won(words: Translator, rules: Rules, result: GameResult) -> str:
    side = rules.sides[result.side]
    if len(side) == 1:
        return words("game.won", seat=side[0])
    if words.you in side:
        return words("game.won_with", partner=next(seat for seat in side if seat != words.you))
    return words("game.won_by_team", seats=side)


def side_names(
    words: Translator, rules: Rules, longest: int | None = None, *, whole: bool = False
) -> list[str]:
    """A heading for each column of the score. Partners share `longest` letters evenly.

    Names are as short as in any phrase, unless they are wanted `whole`.
    """
    if words.you is not None and rules.has_partners:
        return [words("pad.us" if words.you in side else "pad.them") for side in rules.sides]
    if whole:
        return [" / ".join(words.full_names[seat] for seat in side) for side in rules.sides]
    if longest is None:
        return [words("pad.side", seats=side) for side in rules.sides]
    names = abbreviated(words.full_names, longest // len(rules.sides[0]))
    return ["/".join(names[seat] for seat in side) for side in rules.sides]


def _in_detail(words: Translator, rules: Rules, before: Board, turn: Turn) -> str:
    seat, move = turn
    if isinstance(move, Pass):
        return words("event.passed_on", seat=seat, numbers=numbers_passed_on(rules, before, seat))
    if move.arm is None:
        return tell(words, rules, _event(turn))
    owner = rules.owner_of(move.arm)
    if owner is None or owner == seat:
        key = "event.covered"
    else:
        key = "event.covered_in_yours" if owner == words.you else "event.covered_in_zone"
    return words(key, seat=seat, tile=move.tile, number=before.ends[move.arm], owner=owner)


def _event(turn: Turn) -> events.Event:
    if isinstance(turn.move, Pass):
        return events.Passed(turn.seat)
    return events.Played(turn.seat, turn.move.tile, turn.move.arm)
