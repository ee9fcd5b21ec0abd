"""Whose tiles may be on the screen when several people share it."""

from collections.abc import Iterable


class HotSeat:
    """It opens for one person at a time, and only when they ask."""

    def __init__(self) -> None:
        self.open_for: int | None = None
        self._to_look: list[int] = []

    @property
    def first_look_for(self) -> int | None:
        """The next person owed a first look at their tiles. The game waits for them."""
        return self._to_look[0] if self._to_look else None

    def owe_looks(self, seats: Iterable[int]) -> None:
        self._to_look, self.open_for = list(seats), None

    def still_owed(self) -> tuple[int, ...]:
        return tuple(self._to_look)

    def end_look(self) -> None:
        if self.open_for is not None and self.open_for == self.first_look_for:
            self.owe_looks(self._to_look[1:])

    def close_unless_for(self, to_act: int | None) -> None:
        if self.open_for != (to_act if self.first_look_for is None else self.first_look_for):
            self.open_for = None
