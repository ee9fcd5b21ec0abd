"""Facts about a move that the player could have seen, which a reason is tied to."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.coach import counting
from game.coach.planning import longest_string
from game.engine.actions import Play
from game.engine.tiles import Tile, weight
from game.engine.view import View


class Fact(NamedTuple):
    """One thing that is true of a move. Its phrase is `why.KIND`."""

    kind: str
    blanks: dict[str, object]


def comparisons(view: View, play: Play, rival: Play) -> Iterator[Fact]:
    """Yield facts of degree: ways in which `play` has more of a good thing than `rival`."""
    ours, theirs = _MoveFacts(view, play), _MoveFacts(view, rival)
    if view.rules.zone_of(ours.seat) is None:
        if (count := ours.fitting(ours.kept)) > (other := theirs.fitting(theirs.kept)):
            yield _fact("more_replies", count=count, other=other)
        if (count := ours.fitting(ours.unseen)) < (other := theirs.fitting(theirs.unseen)):
            yield _fact("narrows", count=count, other=other)
    if play.tile.pips > rival.tile.pips:
        yield _fact("heavier", tile=rival.tile)


def facts_of(view: View, play: Play) -> list[Fact]:
    """Return every fact that is true of the move, the most important first."""
    move = _MoveFacts(view, play)
    of_the_game = move.on_the_line() if view.rules.zone_of(move.seat) is None else move.in_zones()
    return [*move.ending(), *of_the_game, *move.shedding()]


def _fact(kind: str, **blanks: object) -> Fact:
    return Fact(kind, blanks)


class _MoveFacts:
    """The table as one move would leave it, and the facts that follow from that."""

    def __init__(self, view: View, play: Play) -> None:
        assert view.seat is not None, "a spectator has no moves"
        self.view, self.seat, self.play = view, view.seat, play
        self.ends = view.position.after(view.seat, play).ends
        self.kept = tuple(tile for tile in view.rack if tile != play.tile)
        self.unseen = counting.unseen(view)
        self.passed = counting.passed_on(view.position)

    def ending(self) -> Iterator[Fact]:
        if not self.kept:
            yield _fact("out")
        elif all(set(self.ends).isdisjoint(tile) for tile in (*self.kept, *self.maybe_held())):
            yield _fact("closes", count=weight(self.kept))

    def fitting(self, tiles: Sequence[Tile]) -> int:
        """Return how many of these tiles match an end after the move."""
        return sum(not set(self.ends).isdisjoint(tile) for tile in tiles)

    def maybe_held(self) -> list[Tile]:
        """Return the unseen tiles, less those that everyone else's passes show to be asleep."""
        others = [numbers for seat, numbers in enumerate(self.passed) if seat != self.seat]
        return [tile for tile in self.unseen if any(passed.isdisjoint(tile) for passed in others)]

    def on_the_line(self) -> Iterator[Fact]:
        rules, showing = self.view.rules, sorted(set(self.ends))
        ends_differ = len(showing) > 1
        covered = set(self.view.position.board.ends) - set(showing)
        shown = counting.times_exposed(self.view.position)
        rivals = [
            seat for seat in rules.seats_from(self.seat) if seat in rules.opponents_of(self.seat)
        ]
        held = {number: sum(number in tile for tile in self.kept) for number in showing}

        if self.passed[rivals[0]].issuperset(showing):
            kind = "shuts_out" if ends_differ else "squares"
            yield _fact(kind, seat=rivals[0], first=showing[0], number=showing[-1])
        for number in showing:
            if held[number] and not any(number in tile for tile in self.unseen):
                yield _fact("door", number=number)
        for rival in rivals:
            for number in self.passed[rival].intersection(showing):
                yield _fact("keeps_up", seat=rival, number=number)
        for partner in set(rules.team_of(self.seat)) - {self.seat}:
            for number in covered & self.passed[partner]:
                yield _fact("relieves", seat=partner, number=number)
            for number in set(showing) - self.passed[partner]:
                if shown[partner][number] > 1:
                    yield _fact("feeds", seat=partner, number=number)
                elif partner == self.view.position.opener and number in self.view.position.laid[0]:
                    yield _fact("salida", seat=partner, number=number)
        for rival in rivals:
            for number in covered - self.passed[rival]:
                if shown[rival][number] > 1:
                    yield _fact("kills", seat=rival, number=number)
        if held[longest := max(showing, key=held.__getitem__)] > 2:
            yield _fact("long_suit", number=longest, count=held[longest])
        if all(held.values()) and ends_differ:
            yield _fact("answers", first=showing[0], number=showing[1])
        if held[longest]:
            yield _fact("answer" if ends_differ else "both_ends", number=longest)

    def in_zones(self) -> Iterator[Fact]:
        arm, position = self.play.arm, self.view.position
        left = len(longest_string(self.kept, self.ends[self.seat]))
        if arm is None:
            if left:
                yield _fact("leads_string", count=left)
            return
        before = len(longest_string(self.view.rack, position.board.ends[self.seat]))
        if arm != self.seat and 0 < left == before:
            yield _fact("spare", count=left)
        if arm == self.seat and 0 < left == before - 1:
            yield _fact("string", count=before)
        if arm != self.seat and self.ends[arm] in self.passed[arm]:
            yield _fact("stranded", seat=arm, number=self.ends[arm])
        if left:
            yield _fact("follows", number=self.ends[self.seat])

    def shedding(self) -> Iterator[Fact]:
        tile = self.play.tile
        if tile.is_double:
            yield _fact("double", number=tile.high)
        if all(other.tile.pips <= tile.pips for other in self.view.plays):
            yield _fact("heavy", count=tile.pips)
        if all(any(number in other for other in self.kept) for number in tile):
            yield _fact("variety")
