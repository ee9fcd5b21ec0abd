"""Reading one hand of a save: its deal, its opener and its moves, with what people leave out.

The engine says what is legal. Whatever was left out is filled in only where it has one legal
reading, and is otherwise refused with the choices.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple, cast

from game.engine.actions import Move, Pass, Play
from game.engine.hand import Hand
from game.engine.match import Match
from game.engine.notation import WrittenPlay
from game.engine.opening import OpeningReason
from game.engine.outcome import End
from game.engine.refusals import IllegalActionError, Reason, illegal
from game.engine.setup import Setup
from game.engine.tiles import Deal, Rack, Tile
from game.storage import validation
from game.storage.errors import Fault, FileError
from game.storage.formats.setup import seats_called

_LEFT, _RIGHT = ("left", "l", "izq"), ("right", "r", "der")
_UNKNOWN_TILE_MARKS = set("?x*_ -|:/,[]()")
_NUMBERS = range(10)


class EndByNumber(NamedTuple):
    """An @2 to @9 in a Cuban file, which makes every @N in that file the number covered."""

    number: int
    hand: int
    move: int


def first_end_by_number(setup: Setup, entries: list[object]) -> EndByNumber | None:
    """Return the first move of these hands to show that their @N are numbers rather than ends."""
    if not _has_ends(setup):
        return None
    for hand, entry in enumerate(entries, 1):
        plays = _written_plays(entry)
        next(plays, None)  # the salida covers nothing, so its place is ignored
        for move, play in plays:
            if play.arm is not None and play.arm in _NUMBERS[2:]:
                return EndByNumber(play.arm, hand, move)
    return None


def _has_ends(setup: Setup) -> bool:
    return setup.rules.owner_of(0) is None


def _written_plays(entry: object) -> Iterator[tuple[int, WrittenPlay]]:
    """Yield a hand's plays with their move numbers. What is malformed is left for `read_hand`."""
    moves = entry.get("moves") if isinstance(entry, dict) else None
    for number, move in enumerate(moves if isinstance(moves, list) else (), 1):
        try:
            written = validation.move(move)
        except FileError:
            continue
        if isinstance(written, WrittenPlay):
            yield number, written


def read_hand(
    match: Match, setup: Setup, entry: object, by_number: EndByNumber | None
) -> list[Match]:
    """Return every state of the hand that follows `match`, from its deal on.

    Raises `FileError` if the hand is malformed or against the rules.
    """
    move = None
    try:
        hand = validation.typed(entry, dict, "hands[]")
        deal, moves = _read_deal(hand, setup), validation.required(hand, "moves", list)
        dealt, _ = match.deal(deal, _read_opener(match, setup, hand, deal))
        reader = _MoveReader(dealt, setup, by_number)
        for move, written in enumerate(moves, 1):  # noqa: B007 - it locates a refusal
            reader.read(written)
    except (FileError, IllegalActionError) as error:
        fault = error if isinstance(error, FileError) else FileError(error.refusal)
        fault.move = fault.move or move
        raise fault from None
    return reader.states


# The deal


def _read_deal(hand: dict[str, Any], setup: Setup) -> Deal:
    racks = validation.required(hand, "deal", list)
    for seat, rack in enumerate(racks[: setup.rules.seats]):
        if _is_unknown(rack) or (isinstance(rack, list) and any(map(_is_unknown, rack))):
            raise FileError(Fault.UNKNOWN_RACK, seat=seat)
    return tuple(map(_read_rack, racks))


def _read_rack(rack: object) -> Rack:
    return tuple(map(validation.tile, validation.typed(rack, list, "deal[]")))


def _is_unknown(value: object) -> bool:
    """Return whether this stands for tiles that the writer didn't see.

    They may be written as null, [], "?", "x-x" and so on.
    """
    if isinstance(value, str):
        return _UNKNOWN_TILE_MARKS.issuperset(value.lower())
    return value is None or value == []


# The opener


def _read_opener(match: Match, setup: Setup, hand: dict[str, Any], deal: Deal) -> int | None:
    """Return the seat that opens, or None if the winners have still to choose it."""
    opening, written = match.opening_with(deal), hand.get("opener")
    holder = _holder_of_first_tile(hand["moves"], deal, needed=written is None)
    choices = tuple(seat for seat in opening.seats if seat == holder) or opening.seats
    if written is not None:
        return _written_opener(written, setup, opening.seats, choices)
    if holder is not None:
        return holder
    if len(choices) == 1:
        return choices[0]
    if opening.why is OpeningReason.WINNERS_CHOOSE and not hand["moves"]:
        return None
    raise FileError(Fault.NO_OPENER, seats=choices)


def _written_opener(
    written: object, setup: Setup, allowed: tuple[int, ...], choices: tuple[int, ...]
) -> int:
    """Return the seat meant by a number or a name.

    `choices` are the `allowed` that suit the moves too.
    """
    meant = seats_called(written, setup) if isinstance(written, str) else set()
    if (number := validation.whole_number(written)) is not None and number in range(
        len(setup.seats)
    ):
        meant.add(number)
    if not meant:
        raise FileError(Fault.NOT_AN_OPENER, value=written, seats=choices)
    fitting = sorted(meant.intersection(choices) or meant.intersection(allowed))
    if not fitting:
        raise illegal(Reason.WRONG_OPENER, seat=min(meant), seats=choices)
    if len(fitting) > 1:
        raise FileError(Fault.AMBIGUOUS_OPENER, value=written, seats=choices)
    return fitting[0]


def _holder_of_first_tile(moves: list[object], deal: Deal, *, needed: bool) -> int | None:
    """Return who was dealt the first tile written.

    If that is `needed`, a bad tile is refused here.
    """
    for number, entry in enumerate(moves, 1):
        try:
            written = validation.move(entry)
            if isinstance(written, WrittenPlay):
                return _holder(written, deal)
        except FileError as error:
            error.move = number
            if needed:
                raise
            break
    return None


def _holder(written: WrittenPlay, deal: Deal) -> int:
    for seat, rack in enumerate(deal):
        if written.tile in rack:
            return seat
    raise FileError(Fault.NOT_DEALT, tile=written.tile)


# The moves


class _MoveReader:
    """Plays a hand's written moves one by one, and keeps every state."""

    def __init__(self, dealt: Match, setup: Setup, by_number: EndByNumber | None) -> None:
        self.states = [dealt]
        self._setup = setup
        self._by_number = by_number
        self._left_arm = 0  # that starts on the half of the salida that was written first

    def read(self, entry: object) -> None:
        try:
            self._play(self._parse(entry))
        except (FileError, IllegalActionError) as error:
            fault = error if isinstance(error, FileError) else FileError(error.refusal)
            if _has_ends(self._setup):
                self._explain_ends(fault)
            raise fault from None

    def _explain_ends(self, fault: FileError) -> None:
        """Spell the moves that a refusal offers as this file must, and say what its @N mean."""
        ends = self._hand.position.board.ends
        offered = cast("tuple[Move, ...]", fault.details.get("moves", ()))
        places = [(m.tile, m.arm) for m in offered if isinstance(m, Play) and m.arm is not None]
        if not self._by_number:
            if places or fault.key == f"refusal.{Reason.NO_MATCH}":
                fault.note = "fault.ends_shown", {"first": ends[0], "second": ends[1]}
            return
        if places:
            spelt = dict.fromkeys(f"{tile}@{ends[arm]}" for tile, arm in places)
            fault.details = {**fault.details, "moves": tuple(spelt)}
        if places or fault.key == f"fault.{Fault.CANNOT_COVER}":
            fault.note = "fault.ends_by_number", self._by_number._asdict()

    def _play(self, written: WrittenPlay | Pass) -> None:
        if isinstance(written, Pass):
            result = self.states[-1].last_result
            if not (result and result.end is End.TRANCA):
                self._act(written)
            return
        if self._by_number and written.arm in _NUMBERS:
            written = written._replace(arm=None, covers=written.arm)
        if written.arm is not None:
            with suppress(IllegalActionError):  # most moves are legal just as they stand
                self._act(Play(written.tile, written.arm))
                return
        self._add_passes_before(written.tile)
        if self._hand.position.board.salida is None:
            self._act(Play(written.tile))
            self._left_arm = self._hand.position.board.ends.index(written.halves[0])
        else:
            self._act(self._placed(written))

    @property
    def _hand(self) -> Hand:
        return self.states[-1].hands[-1]

    def _add_passes_before(self, tile: Tile) -> None:
        """Make the forced passes that were left out, up to the next seat that can play."""
        holders_turn = None
        while self._legal() == (Pass(),):
            if tile in self._rack_on_turn():
                holders_turn = len(self.states)
            self._act(Pass())
        if holders_turn is not None and tile not in self._rack_on_turn():
            del self.states[holders_turn:]  # so that the engine says why its holder can't play it

    def _parse(self, entry: object) -> WrittenPlay | Pass:
        try:
            return validation.move(entry)
        except FileError:
            if legal := self._legal():
                seat = self.states[-1].turn
                raise FileError(Fault.BAD_MOVE_OF, value=entry, seat=seat, moves=legal) from None
            raise

    def _placed(self, written: WrittenPlay) -> Play:
        """Return the play that is meant, or one that the engine refuses for the right reason."""
        position, unplaced = self._hand.position, Play(written.tile)
        legal = [m for m in self._legal() if isinstance(m, Play) and m.tile == written.tile]
        if written.place is None:
            meant = {position.canonical(play) for play in legal}
            return meant.pop() if len(meant) == 1 else unplaced
        if written.covers is not None and _has_ends(self._setup):
            ends = position.board.ends
            if written.covers in written.tile and written.covers in ends:
                return Play(written.tile, ends.index(written.covers))
            if legal:
                # No move is offered. This may be the file's only @2 to @9, and then writing
                # another in its place could change what the moves before it mean.
                raise FileError(
                    Fault.CANNOT_COVER, tile=written.tile, number=written.covers, ends=ends
                )
            return unplaced
        arms = {written.arm} if written.arm is not None else self._arms_called(written.place)
        if len(arms) == 1:
            return Play(written.tile, arms.pop())
        if legal and not arms:
            raise FileError(Fault.NOT_A_PLACE, value=written.place, moves=legal)
        meant = {play for play in legal if play.arm in arms}  # among the zones of namesakes
        return meant.pop() if len(meant) == 1 else unplaced

    def _arms_called(self, place: str) -> set[int]:
        rules = self._setup.rules
        if not _has_ends(self._setup):
            zones = map(rules.zone_of, seats_called(place, self._setup))
            return {zone for zone in zones if zone is not None}
        if validation.keyword(place) in _LEFT:
            return {self._left_arm}
        return {1 - self._left_arm} if validation.keyword(place) in _RIGHT else set()

    def _legal(self) -> tuple[Move, ...]:
        position = self._hand.position
        return () if position.turn is None else position.legal(position.turn, self._rack_on_turn())

    def _rack_on_turn(self) -> Rack:
        seat = self._hand.position.turn
        return () if seat is None else self._hand.racks[seat]

    def _act(self, move: Move) -> None:
        # With nobody on turn any seat will do: the engine says why there is no move to make.
        match = self.states[-1]
        self.states.append(match.act(match.turn or 0, move)[0])
