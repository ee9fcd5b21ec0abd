"""The tiles on the table. Both games are a salida with arms growing from it."""

from dataclasses import dataclass

from game.engine.tiles import Tile


@dataclass(frozen=True, slots=True)
class Arm:
    """An end of the Cuban line, or a Longana zone. `end` is the number it needs next."""

    end: int
    tiles: tuple[Tile, ...] = ()


@dataclass(frozen=True, slots=True)
class Board:
    """The tiles laid so far: the salida and its arms, and which zones are open."""

    salida: Tile | None = None
    arms: tuple[Arm, ...] = ()
    # Longana only: whose zones are open, and which of them stand in the order of passes (L5).
    open_zones: frozenset[int] = frozenset()
    queue: tuple[int, ...] = ()

    @property
    def ends(self) -> tuple[int, ...]:
        return tuple(arm.end for arm in self.arms)

    @property
    def numbers(self) -> tuple[int, ...]:
        """The numbers that the ends need, each once, lowest first."""
        return tuple(sorted(set(self.ends)))

    @property
    def pass_orders(self) -> tuple[tuple[int, ...], ...]:
        """Each group of two or more zones that wait on the same number, first to pass first."""
        waiting = ([z for z in self.queue if self.arms[z].end == number] for number in self.numbers)
        return tuple(tuple(zones) for zones in waiting if len(zones) > 1)

    def with_tile(self, tile: Tile, arm: int) -> "Board":
        grown = Arm(tile.other(self.arms[arm].end), (*self.arms[arm].tiles, tile))
        arms = (*self.arms[:arm], grown, *self.arms[arm + 1 :])
        return Board(self.salida, arms, self.open_zones, self.queue)

    def ahead_of(self, zone: int) -> tuple[int, ...]:
        """Return the zones whose owners passed on this zone's number before its owner did."""
        if zone not in self.queue:
            return ()
        earlier = self.queue[: self.queue.index(zone)]
        return tuple(other for other in earlier if self.arms[other].end == self.arms[zone].end)
