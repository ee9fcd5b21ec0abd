"""Facts that a player could see at the table, and that speak for one move over another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from game.coach import counting
from game.coach.planning import longest_string
from game.coach.reads import Read
from game.engine.actions import Play
from game.engine.tiles import Tile, weight
from game.engine.view import View

_FEW = 3  # tiles still out, which a player would count
_NEAR_THE_TARGET = 50  # points
_MUCH_HEAVIER = 5  # pips


class Fact(NamedTuple):
    """One thing that is true of a move and not of its rival. Its phrase is `why.KIND`."""

    kind: str
    blanks: dict[str, object]
    read: Read | None = None  # that it rests on


def facts_for(view: View, play: Play, rival: Play, reads: Sequence[Read] = ()) -> list[Fact]:
    """Return every fact that speaks for `play` over `rival`."""
    contrast = _Contrast(view, play, rival, reads)
    has_zones = view.rules.zone_of(contrast.seat) is not None
    of_the_game = contrast.in_zones() if has_zones else contrast.on_the_line()
    return [*contrast.of_the_ending(), *of_the_game, *contrast.of_the_rack()]


def _fact(kind: str, read: Read | None = None, **blanks: object) -> Fact:
    return Fact(kind, blanks, read)


def _count(tiles: Sequence[Tile], number: int) -> int:
    return sum(number in tile for tile in tiles)


class _Outlook:
    """The table and the rack as one move would leave them."""

    def __init__(self, view: View, seat: int, play: Play) -> None:
        self.seat, self.play, self.tile = seat, play, play.tile
        self.position = replace(view.position, board=view.position.after(seat, play))
        self.ends = self.position.board.ends
        self.kept = tuple(tile for tile in view.rack if tile != play.tile)

    @cached_property
    def string(self) -> tuple[Tile, ...]:
        return longest_string(self.kept, self.ends[self.seat])

    def held(self, number: int) -> int:
        return _count(self.kept, number)

    def playable(self, seat: int, tiles: Sequence[Tile]) -> int:
        """Return how many of these tiles that seat could lay."""
        return len({play.tile for play in self.position.plays(seat, tuple(tiles))})

    def fitting(self, tiles: Sequence[Tile]) -> int:
        """Return how many of these tiles match an end, whoever may reach it."""
        return sum(not set(self.ends).isdisjoint(tile) for tile in tiles)


class _Contrast:
    """Two moves side by side, and the facts that tell the first from the second."""

    def __init__(self, view: View, play: Play, rival: Play, reads: Sequence[Read]) -> None:
        assert view.seat is not None, "a spectator has no moves"
        self.view, self.seat, self.reads = view, view.seat, reads
        self.ours, self.theirs = _Outlook(view, view.seat, play), _Outlook(view, view.seat, rival)
        self.passed = counting.passed_on(view.position)
        self.out = counting.in_other_racks(view)
        _, *others = view.rules.seats_from(view.seat)
        self.opponents = [seat for seat in others if seat in view.rules.opponents_of(view.seat)]
        self.partners = [seat for seat in others if seat not in self.opponents]
        # The numbers that only this move leaves showing, and those that only its rival does.
        self.shows = sorted(set(self.ours.ends) - set(self.theirs.ends))
        self.avoids = sorted(set(self.theirs.ends) - set(self.ours.ends))

    # In both games

    def of_the_ending(self) -> Iterator[Fact]:
        view, ours, theirs = self.view, self.ours, self.theirs
        if not ours.kept:
            yield _fact("out")
            return
        fit, rivals_fit = (each.fitting((*each.kept, *self.out)) for each in (ours, theirs))
        if rivals_fit and not fit:
            yield _fact("closes", count=weight(ours.kept))
        if fit and not rivals_fit:
            yield _fact("stays_open", count=weight(theirs.kept))
        for seat in (*self.opponents, *self.partners):
            if view.position.counts[seat] == 1:
                tiles = counting.might_hold(view, seat)
                count, other = ours.playable(seat, tiles), theirs.playable(seat, tiles)
                if seat in self.partners and count > other:
                    yield _fact("helps_out", seat=seat, count=count, other=other)
                elif seat in self.opponents and count < other:
                    kind = "hinders_out" if count else "stops_out"
                    yield _fact(kind, seat=seat, count=count, other=other)
        yield from self._of_the_score()

    def _of_the_score(self) -> Iterator[Fact]:
        view, left, rivals_left = self.view, weight(self.ours.kept), weight(self.theirs.kept)
        best_score = max(view.scores[view.rules.side_of(seat)] for seat in self.opponents)
        need = view.rules.target - best_score
        if need <= rivals_left < left:
            yield _fact("must_win", count=need)
        elif left < need <= _NEAR_THE_TARGET and left + _MUCH_HEAVIER <= rivals_left:
            yield _fact("score", count=need, pips=rivals_left - left)

    def of_the_rack(self) -> Iterator[Fact]:
        ours, theirs = self.ours, self.theirs
        if ours.tile.is_double and not theirs.tile.is_double:
            out = _count(self.out, ours.tile.high)
            kind = "lone_double" if 0 < out <= _FEW else "double"
            yield _fact(kind, number=ours.tile.high, count=out)
        for number in sorted(set(theirs.tile)):
            if ours.held(number) == 1 and not theirs.held(number) and not theirs.tile.is_double:
                yield _fact("keeps_last", number=number)
            has_double = Tile(number, number) in theirs.kept and Tile(number, number) in ours.kept
            if has_double and ours.held(number) > theirs.held(number) == 1:
                yield _fact("guards_double", number=number)
        count, other = (each.playable(self.seat, each.kept) for each in (ours, theirs))
        if count > other:
            yield _fact("more_replies" if other else "a_reply", count=count, other=other)
        if (shed := ours.tile.pips - theirs.tile.pips) > 0:
            yield _fact("much_heavier" if shed >= _MUCH_HEAVIER else "heavier", count=shed)
        if ours.tile != theirs.tile:
            yield _fact("saves", first=theirs.tile.high, number=theirs.tile.low)

    # In the Cuban game

    def on_the_line(self) -> Iterator[Fact]:
        if self.ours.play.arm is None:
            yield from self._of_the_salida()
        else:
            yield from self._of_own_numbers()
            yield from self._of_opponents()
            yield from self._of_the_partner()
        count, other = self.ours.fitting(self.out), self.theirs.fitting(self.out)
        if 0 < count < other:
            yield _fact("chokes" if count <= _FEW else "narrows", count=count, other=other)
        elif count > other:
            yield _fact("unchokes" if other <= _FEW else "widens", count=count, other=other)
        for number in self.shows:
            yield _fact("leaves", number=number)

    def _of_the_salida(self) -> Iterator[Fact]:
        rack = self.view.rack
        number, rivals = (
            max(each.tile, key=lambda half: _count(rack, half)) for each in (self.ours, self.theirs)
        )
        count, is_double = _count(rack, number), self.ours.tile.is_double
        beats_it = (count, is_double) > (_count(rack, rivals), self.theirs.tile.is_double)
        if count > 2 and beats_it:
            yield _fact("leads_double" if is_double else "leads_long", number=number, count=count)

    def _of_own_numbers(self) -> Iterator[Fact]:
        ours, theirs, position = self.ours, self.theirs, self.view.position
        for number in sorted(set(ours.ends)):
            held = ours.held(number)
            is_rivals_too = number in theirs.ends and theirs.held(number)
            if held and not _count(self.out, number) and not is_rivals_too:
                yield _fact("door", number=number, count=held)
            if held and set(ours.ends) == {number} != set(theirs.ends):
                led_it = position.opener == self.seat and number in position.laid[0]
                yield _fact("squares_salida" if led_it else "squares", number=number, count=held)
            if number in self.shows and Tile(number, number) in ours.kept:
                yield _fact("opens_double", number=number)
            if number in self.shows and held > max([1, *map(theirs.held, self.avoids)]):
                yield _fact("long_suit", number=number, count=held)
        if all(map(ours.held, ours.ends)) and not all(map(theirs.held, theirs.ends)):
            yield _fact("answers")

    def _of_opponents(self) -> Iterator[Fact]:
        following = self.opponents[0]
        lacks = self.passed[following]
        if lacks.issuperset(self.ours.ends) and not lacks.issuperset(self.theirs.ends):
            yield _fact("shuts_out", seat=following)
        for seat in self.opponents:
            for number in self.passed[seat].intersection(self.shows):
                yield _fact("keeps_up", seat=seat, number=number)
            for number, kind in self._favourites(seat):
                if number in self.avoids:
                    yield _fact(f"kills_{kind}", seat=seat, number=number)
        for read in self.reads:
            if read.seat in self.opponents and read.number in self._against(read):
                kind = "read_kills" if read.holds else "read_keeps_up"
                yield _fact(kind, read, seat=read.seat, number=read.number)

    def _of_the_partner(self) -> Iterator[Fact]:
        counts = self.view.position.counts
        for seat in self.partners:
            for number in self.passed[seat].intersection(self.avoids):
                yield _fact("relieves", seat=seat, number=number)
            for number, kind in self._favourites(seat):
                if number in self.shows:
                    is_ahead = counts[seat] < len(self.ours.kept)
                    yield _fact(
                        "seconds" if is_ahead else f"feeds_{kind}", seat=seat, number=number
                    )
        for read in self.reads:
            helpful = self.shows if read.holds else self.avoids
            if read.seat in self.partners and read.number in helpful:
                kind = "read_feeds" if read.holds else "read_relieves"
                yield _fact(kind, read, seat=read.seat, number=read.number)

    def _against(self, read: Read) -> list[int]:
        return self.avoids if read.holds else self.shows

    def _favourites(self, seat: int) -> Iterator[tuple[int, str]]:
        """Yield the numbers that a seat has repeated or led, and may still hold."""
        position, tiles = self.view.position, counting.might_hold(self.view, seat)
        for number, times in sorted(counting.times_exposed(position)[seat].items()):
            if not _count(tiles, number):
                continue
            if times > 1:
                yield number, "repeated"
            elif seat == position.opener and number in position.laid[0]:
                yield number, "led"

    # In Longana

    def in_zones(self) -> Iterator[Fact]:
        yield from self._of_the_string()
        ours, theirs = self.ours, self.theirs
        if ours.play.arm is None:
            return
        is_spare = ours.play.arm != self.seat and len(ours.string) > len(theirs.string)
        if theirs.tile.is_double and theirs.play.arm == self.seat and is_spare:
            yield _fact("keeps_double", number=theirs.tile.high)
        for number in self.shows:
            if Tile(number, number) in ours.kept:
                yield _fact("opens_double", number=number)
        if ours.play.arm != self.seat == theirs.play.arm and not ours.tile.is_double:
            yield _fact("visits")
        for seat in self.opponents:
            if ours.ends[seat] != theirs.ends[seat]:
                yield from self._of_a_zone(seat, ours.ends[seat], theirs.ends[seat])
        if ours.ends[self.seat] != theirs.ends[self.seat]:
            yield _fact("leaves_home", number=ours.ends[self.seat])
        count, other = ours.fitting(self.out), theirs.fitting(self.out)
        if 0 < count < other and count <= _FEW:
            yield _fact("chokes", count=count, other=other)
        elif count > other and other <= _FEW:
            yield _fact("unchokes", count=count, other=other)

    def _of_the_string(self) -> Iterator[Fact]:
        ours, theirs, arm = self.ours, self.theirs, self.ours.play.arm
        count, other = len(ours.string), len(theirs.string)
        if arm is not None:
            whole = len(longest_string(self.view.rack, self.view.position.board.ends[self.seat]))
            if arm != self.seat and 0 < count == whole > other:
                yield _fact("spare", count=count)
            rival_starts_one = theirs.play.arm == self.seat and other == count
            if arm == self.seat and 0 < count == whole - 1 and not rival_starts_one:
                yield _fact("string", count=whole)
        if count > other:
            yield _fact("longer_string" if other else "follows", count=count, other=other)
        loose, rivals_loose = (weight(each.kept) - weight(each.string) for each in (ours, theirs))
        if count and loose + _MUCH_HEAVIER <= rivals_loose:
            yield _fact("less_loose", count=loose, other=rivals_loose)

    def _of_a_zone(self, seat: int, number: int, rivals: int) -> Iterator[Fact]:
        """Yield the facts of another's zone, which the two moves leave on different numbers."""
        tiles = counting.might_hold(self.view, seat)
        count, other = _count(tiles, number), _count(tiles, rivals)
        if other and number in self.passed[seat]:
            yield _fact("stranded", seat=seat, number=number)
        elif count < other:
            yield _fact("scarce_zone", seat=seat, number=number, count=count)
        for read in self.reads:
            if read.seat == seat and read.number == (rivals if read.holds else number):
                kind = "read_spoils" if read.holds else "read_stranded"
                yield _fact(kind, read, seat=seat, number=read.number)
        yield _fact("leaves_zone", seat=seat, number=number)
