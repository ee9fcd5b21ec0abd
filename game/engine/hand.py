"""One hand, hidden tiles included."""

from dataclasses import dataclass, replace

from game.engine.actions import Action, ChooseOpener, Move, Pass, Turn
from game.engine.events import (
    Event,
    Events,
    HandEnded,
    Opens,
    Passed,
    Played,
    ZoneClosed,
    ZoneOpened,
)
from game.engine.opening import Opening, OpeningReason
from game.engine.outcome import HandResult
from game.engine.position import Position
from game.engine.refusals import IllegalActionError, Reason, illegal
from game.engine.rules import Rules
from game.engine.tiles import Deal, Rack, Tile


@dataclass(frozen=True, slots=True)
class Hand:
    """The whole state of one hand: the deal, the racks as they are now, and the position."""

    deal: Deal
    racks: tuple[Rack, ...]
    position: Position
    result: HandResult | None = None

    @classmethod
    def dealt(cls, rules: Rules, deal: Deal, last: HandResult | None, opener: int | None) -> "Hand":
        """Start a hand from this deal, which is checked against the rules.

        `opener` may be None where the rules name one, or leave the choice to the winners.
        """
        opening = checked_opening(rules, deal, last)
        if opener is None and len(opening.seats) == 1:
            (opener,) = opening.seats
        if opener is None and opening.why is not OpeningReason.WINNERS_CHOOSE:
            raise illegal(Reason.OPENER_UNCHOSEN, seats=opening.seats)
        if opener is not None and opener not in opening.seats:
            raise illegal(Reason.WRONG_OPENER, seat=opener, seats=opening.seats)
        # Sorted, so that the order in which tiles were dealt can never show or matter.
        racks = tuple(tuple(sorted(rack, reverse=True)) for rack in deal)
        return cls(deal, racks, Position(rules, opening, opener))

    def act(self, seat: int, action: Action) -> tuple["Hand", Events]:
        if isinstance(action, ChooseOpener):
            return self._choose(seat, action.opener)
        rack = self.racks[seat] if seat == self.position.turn else ()
        if why := self.position.refusal(seat, rack, action):
            raise IllegalActionError(why)
        return self._move(seat, action)

    def _choose(self, seat: int, opener: int) -> tuple["Hand", Events]:
        choosers = self.position.choosers
        if seat not in choosers:
            raise illegal(Reason.NOTHING_TO_CHOOSE, seat=seat)
        if opener not in choosers:
            raise illegal(Reason.WRONG_OPENER, seat=opener, seats=choosers)
        position = replace(self.position, opener=opener)
        return replace(self, position=position), (Opens(opener, position.opening),)

    def _move(self, seat: int, move: Move) -> tuple["Hand", Events]:
        before, racks, result = self.position, self.racks, None
        rules, opener = before.rules, before.opener
        assert opener is not None
        board = before.after(seat, move)
        events: list[Event]
        if isinstance(move, Pass):
            events = [Passed(seat)]
        else:
            events = [Played(seat, move.tile, move.arm)]
            rest = tuple(tile for tile in racks[seat] if tile != move.tile)
            racks = (*racks[:seat], rest, *racks[seat + 1 :])
            ends = set(board.ends)
            if not rest:
                result = rules.domino(racks, opener, seat, move.tile, before.board)
            elif all(ends.isdisjoint(tile) for rack in racks for tile in rack):
                result = rules.tranca(racks, opener)
        events += map(ZoneOpened, board.open_zones - before.board.open_zones)
        events += map(ZoneClosed, before.board.open_zones - board.open_zones)
        turns = (*before.turns, Turn(seat, move))
        if result:
            result = replace(result, bonus=rules.bonus(turns))
            events.append(HandEnded(result))
        position = Position(rules, before.opening, opener, board, turns, over=result is not None)
        return Hand(self.deal, racks, position, result), tuple(events)


def checked_opening(rules: Rules, deal: Deal, last: HandResult | None) -> Opening:
    """Return who may open with this deal. Raises `IllegalActionError` if it can't be played."""
    _check_deal(rules, deal)
    if why := rules.thrown_in(deal, last):
        raise IllegalActionError(why)
    return rules.opening(deal, last)


def _check_deal(rules: Rules, deal: Deal) -> None:
    if len(deal) != rules.seats:
        raise illegal(Reason.RACK_COUNT, count=len(deal), needed=rules.seats)
    in_set = set(rules.tiles)
    seen: set[Tile] = set()
    for seat, rack in enumerate(deal):
        if len(rack) != rules.rack_size:
            raise illegal(Reason.RACK_SIZE, seat=seat, count=len(rack), needed=rules.rack_size)
        for tile in rack:
            if tile not in in_set:
                raise illegal(Reason.NOT_IN_SET, tile=tile, top=rules.tiles[-1])
            if tile in seen:
                raise illegal(Reason.DEALT_TWICE, tile=tile)
            seen.add(tile)
